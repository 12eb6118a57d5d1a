/** Reads a board that was typed on a phone, or copied from one of the bot's own messages. */
import { mayBeRow } from "./board_lines.ts";
import type { ReadResult } from "./collection.ts";
import { linesOf } from "./lines.ts";
import { readText } from "./read.ts";

/** Enough for the largest board and a long solution, and little enough for the main thread. */
const ALLOWANCE = 60_000;

/** What smart punctuation and East Asian keyboards make of squares. NFKC undoes the rest. */
const KEYBOARD = { "—": "--", "–": "-", "−": "-", "ー": "-", "。": ".", "¥": "$", "₩": "$" };

/** The line in standard squares if it is a row. A title keeps its dashes and stars. */
function respelled(line: string, glyphs: [glyph: string, square: string][]): string {
  const swap = (text: string, [glyph, square]: [string, string]): string =>
    text.replaceAll(glyph, () => square);
  const visible = line.replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    // Discord copies an application's emoji as `:name:` or, with its id, as `<:name:123>`.
    .replace(/<(:\w+:)\d+>/g, "$1");
  const signs = glyphs.filter(([glyph]) => !/^[a-z]$/i.test(glyph));
  // Before NFKC, which makes a digit of ①, and after it, which makes ¥ of ￥.
  const row = signs.reduce(swap, signs.reduce(swap, visible).normalize("NFKC"));
  // A letter that marks a box is told from a typo or a word only by the row around it.
  const unmarked = glyphs.reduce(swap, row);
  if (/^[-\s$*.\u2800]*#[-#@+$*. ]*#[-\s$*.]*$/.test(unmarked) && !/[pP_-]/.test(row)) {
    return unmarked;
  }
  const isOutside = /^[-$*.]*-[-$*.]*$/.test(row);
  const isRow = row.includes("#") ? mayBeRow(row) : isOutside || /^[\d,\s]+$/.test(row);
  return isRow ? row : line;
}

/** `glyphs` gives the standard square for each of the other ways in which one may be drawn. */
export function readPaste(paste: string, glyphs: Record<string, string>): ReadResult {
  const swaps = Object.entries({ ...KEYBOARD, ...glyphs })
    .map(([glyph, square]): [string, string] => [glyph.replaceAll("\ufe0f", ""), square]);
  const lines = Array.from(linesOf(paste), (line) => respelled(line, swaps));
  return readText(lines.join("\n"), ALLOWANCE);
}
