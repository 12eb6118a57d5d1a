/** Undoes what editors, mail and chat do to the lines of a level file. */

const FENCE = /^\s*(?:`{3,}|~{3,})[a-z+]*\s*$/i;

/** Web pages and chat keep a board's shape with spaces that are not U+0020. */
export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ").replace(/[\ufeff\u200b]/g, "");
}

/** The lines of a file, without mail quoting, code fences or trailing space. None is dropped. */
export function cleanLines(text: string): string[] {
  return plainSpaces(text).split(/\r\n?|\n/).map((raw) => {
    const line = raw.replace(/^\s*>(?:[> ]*>)?/, "").trimEnd();
    return FENCE.test(line) ? "" : line;
  });
}

/** Titles and authors are one line, however they were written. */
export function oneLine(text: string | undefined): string | undefined {
  return text && plainSpaces(text).replace(/[\s\p{Cc}]+/gu, " ").trim() || undefined;
}
