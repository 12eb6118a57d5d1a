/** The text between boards: titles, `Key: value` lines, notes and recorded moves. */
import { oneLine } from "./lines.ts";

export type Entry =
  | { kind: "blank" }
  /** `quoted` lines come from a comment block, and are never anything but notes. */
  | { kind: "text"; text: string; quoted: boolean }
  | { kind: "property"; key: string; value: string; text: string }
  | { kind: "moves"; coded: string; title?: string };

const BLANK: Entry = { kind: "blank" };
const PROPERTY = /^(title|author|collection|set|copyright|game|variant)\s*:(.*)$/is;
const RULE = /^[-=_*#~+ \t]{3,}$|^[-_]+$/;
const MOVE_SIGNS = /^[lurd\d()[\]* ]+$/i;
const INLINE_MOVES = /^(solution|moves)\s*:(.*)$/is;

/** Takes the `;` off a comment line. */
function uncommented(line: string): string {
  return line.replace(/^\s*; ?/, "");
}

/**
 * Moves `Comment:` … `Comment-End:` blocks out of `lines`, so that nothing in them is taken for a
 * board, and returns their entries by line. A `Comment:` that is never closed is an ordinary note.
 */
export function liftCommentBlocks(lines: string[]): Map<number, Entry> {
  const lifted = new Map<number, Entry>();
  let start: number | undefined;
  for (const [end, line] of lines.entries()) {
    if (/^\s*comment\s*:/i.test(line)) start = end;
    if (start === undefined || !/^\s*comment[-_ ]?end\s*(?::|$)/i.test(line)) continue;
    const opening = lines[start].slice(lines[start].indexOf(":") + 1).trim();
    if (opening) lifted.set(start, { kind: "text", text: opening, quoted: true });
    for (let index = start + 1; index < end; index++) {
      lifted.set(index, { kind: "text", text: uncommented(lines[index]), quoted: true });
    }
    lines.fill("::", start, end + 1);
    start = undefined;
  }
  return lifted;
}

export function looksLikeMoves(line: string): boolean {
  return MOVE_SIGNS.test(line) && /[lurd]/i.test(line);
}

export function entryOf(line: string): Entry {
  const text = uncommented(line).trim();
  if (text === "" || RULE.test(text)) return BLANK;
  if (looksLikeMoves(line.trim())) return { kind: "moves", coded: text };
  const [, title, coded] = INLINE_MOVES.exec(text) ?? [];
  if (coded && looksLikeMoves(coded)) return { kind: "moves", coded, title };
  const [, key, value] = PROPERTY.exec(text) ?? [];
  if (key) return { kind: "property", key: key.toLowerCase(), value, text };
  return { kind: "text", text, quoted: false };
}

/** The entries of lines `from` to `to`. Wrapped moves become one entry, as do blank lines. */
export function entriesOf(
  lines: string[],
  from: number,
  to: number,
  lifted: Map<number, Entry>,
): Entry[] {
  const entries: Entry[] = [];
  for (let index = from; index < to; index++) {
    const line = lines[index].trim();
    if (line.startsWith("::") && !lifted.has(index)) continue;
    const entry = lifted.get(index) ?? entryOf(line);
    const last = entries.at(-1);
    // A wrap can leave a count or a bracket alone on a line, but a number alone may be a title.
    const continues = last?.kind === "moves" && MOVE_SIGNS.test(line) &&
      (/\D/.test(line) || (index + 1 < to && MOVE_SIGNS.test(lines[index + 1])));
    if (continues) last.coded += line;
    else if (entry !== BLANK || last !== BLANK) entries.push(entry);
  }
  return entries;
}

/** Removes and returns the title line at the end of `entries`, if there is one. */
export function takeTitle(entries: Entry[]): string | undefined {
  const index = entries.findLastIndex((entry) => entry !== BLANK);
  const entry = entries[index];
  if (entry?.kind !== "text" || entry.quoted) return undefined;
  const before = entries[index - 1];
  if (before && before.kind !== "blank" && before.kind !== "moves") return undefined;
  entries.length = index;
  return oneLine(entry.text);
}

/** The value of the first of `keys` that is given. */
export function property(entries: Entry[], ...keys: string[]): string | undefined {
  for (const key of keys) {
    for (const entry of entries) {
      const value = entry.kind === "property" && entry.key === key && oneLine(entry.value);
      if (value) return value;
    }
  }
  return undefined;
}

/** Everything but the properties in `without`. */
export function notesOf(entries: Entry[], without: string[]): string | undefined {
  const lines = entries.flatMap((entry) => {
    if (entry.kind === "blank") return "";
    if (entry.kind === "moves") return entry.coded;
    return entry.kind === "property" && without.includes(entry.key) ? [] : entry.text;
  });
  return lines.join("\n").trim() || undefined;
}
