/** The text between boards: titles, `Key: value` lines, notes and recorded moves. */
import { MAX_LINE_LENGTH, MAX_NOTES_LENGTH } from "./collection.ts";
import { asNotes, oneLine } from "./lines.ts";

export type Entry =
  | { kind: "blank" }
  /** `quoted` lines come from a comment block, and are never anything but notes. */
  | { kind: "text"; text: string; quoted: boolean }
  | { kind: "property"; key: string; value: string; text: string }
  | { kind: "moves"; coded: string; title?: string };

export const BLANK: Entry = { kind: "blank" };
const PROPERTY = /^(\p{L}{2,10})\s*[:：](.*)$/su;
/** Each key that is understood, by the ways in which it is written. */
const KEYS = new Map([
  ...["collection", "set", "copyright", "game", "variant"].map((key) => [key, key] as const),
  ...["title", "name", "标题", "標題", "제목", "タイトル"].map((word) => [word, "title"] as const),
  ...["author", "作者", "작성자", "제작자"].map((word) => [word, "author"] as const),
]);
/** "by Ann Lee", and not "by pushing left". */
const BYLINE = /^by:? (\p{Lu}\S*(?: \p{Lu}\S*){0,3})$/u;
/** Rules, and the marks that part levels. */
const RULE = /^[-=_*#~+ \t]{3,}$|^[-=_*~+%^&|\\/<>.,:;·•—–─━═\s]+$/;
const MOVE_SIGNS = /^[lurd\d()[\]* ]+$/i;
/** A heading, and what follows it on its line: `Solution (pushes: 2): rRR`, `Solution (3/2) rRR`. */
const INLINE_MOVES = [
  /^([a-z ]{0,30}solution.{0,100}|moves|lurd)\s*[:=]([^:=]*)$/is,
  /^(solution ?(?:\([^()]{0,100}\)|[\d/]{3,40})) (.*)$/is,
];

/** Whether a heading says that the moves under it win. */
export function namesSolution(heading: string): boolean {
  return /\bsolution/i.test(heading);
}

/** Moves in a notation of their own, such as `r,R,R`, `r*3` or `right, up`. */
function isGarbledMoves(written: string): boolean {
  const text = written.replace(/\b(?:left|right|up|down)\b/gi, (word) => word[0]);
  return /^[^a-z]*[lurd←↑→↓]/i.test(text) && !/(?![lurdx])\p{L}/iu.test(text);
}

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
  const [, word = "", value] = PROPERTY.exec(text) ?? [];
  const key = KEYS.get(word.toLowerCase());
  if (key) return { kind: "property", key, value, text };
  const [, name] = BYLINE.exec(text) ?? [];
  if (name) return { kind: "property", key: "by", value: name, text };
  for (const pattern of INLINE_MOVES) {
    const [, title, coded] = pattern.exec(text) ?? [];
    if (!coded || /\b(?:by|author)\s*$/i.test(title)) continue;
    if (looksLikeMoves(coded) || (namesSolution(title) && isGarbledMoves(coded))) {
      return { kind: "moves", coded, title: oneLine(title) };
    }
  }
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
    const isAnnounced = last?.kind === "text" && !last.quoted && /^solution/i.test(last.text) &&
      entry.kind === "text" && !entry.quoted && isGarbledMoves(entry.text);
    if (continues) last.coded += last.coded.length < MAX_LINE_LENGTH ? line : "";
    else if (isAnnounced) entries.push({ kind: "moves", coded: entry.text });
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

/** Removes and returns a last line such as "Solution", which people need not set apart. */
export function takeSolutionHeading(entries: Entry[]): string | undefined {
  const last = entries.at(-1);
  if (last?.kind !== "text" || last.quoted || !/solution/i.test(last.text)) return undefined;
  entries.pop();
  return oneLine(last.text);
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
  // Later entries could only add to what is cut off.
  const lines = entries.slice(0, MAX_NOTES_LENGTH).flatMap((entry) => {
    if (entry.kind === "blank") return "";
    if (entry.kind === "moves") return entry.coded;
    return entry.kind === "property" && without.includes(entry.key) ? [] : entry.text;
  });
  return asNotes(lines);
}
