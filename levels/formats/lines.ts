/** Undoes what editors, mail and chat do to the lines of a level file. */
import { MAX_LINE_LENGTH, MAX_LINES, MAX_NAME_LENGTH, MAX_NOTES_LENGTH } from "./collection.ts";
import { FileRefused } from "./collector.ts";

const FENCE = /^\s*(?:`{3,}|~{3,})[a-z+]*\s*$/i;

/** Web pages and chat keep a board's shape with spaces that are not U+0020. */
export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2000-\u200a\u202f\u2800\u3000\u3164]/g, " ")
    .replace(/[\ufeff\u200b\u2060]/g, "");
}

/** The lines of a text as they were typed. Throws `FileRefused` when there are too many. */
export function* linesOf(text: string): Generator<string> {
  let [start, count] = [0, 0];
  for (const { 0: ending, index } of text.matchAll(/\r\n?|\n/g)) {
    if (++count > MAX_LINES) throw new FileRefused({ code: "too_many", what: "lines" });
    yield text.slice(start, index);
    start = index + ending.length;
  }
  yield text.slice(start);
}

/** Without mail quoting, a code fence, trailing space, or the mark that ends a DOS file. */
export function cleanLine(typed: string): string {
  const line = plainSpaces(typed.slice(0, MAX_LINE_LENGTH)).replaceAll("\x1a", "")
    .replace(/^\s*>(?:[> ]*>)?/, "").trimEnd();
  return FENCE.test(line) ? "" : line;
}

/** The lines of a file, cleaned. None is dropped. */
export function cleanLines(text: string): string[] {
  return Array.from(linesOf(text), cleanLine);
}

function shortened(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Titles and authors are one short line, however they were written. */
export function oneLine(text: string | undefined): string | undefined {
  const start = text?.trim().slice(0, 10 * MAX_NAME_LENGTH) ?? "";
  const line = plainSpaces(start).replace(/[\s\p{Cc}]+/gu, " ").trim();
  return shortened(line, MAX_NAME_LENGTH) || undefined;
}

export function asNotes(lines: string[]): string | undefined {
  return shortened(lines.join("\n").trim(), MAX_NOTES_LENGTH) || undefined;
}
