/** The level files that cost the most to read, of those that are small enough to be downloaded. */
import { MAX_FILE_BYTES, MAX_LEVELS, MAX_LINES } from "../levels/formats/collection.ts";

const TINY = "#####\n#@$.#\n#####\n\n";
const HALL = "######\n#@ $.#\n######\n\n";
const XML = "<SokobanLevels><LevelCollection>";
const XML_END = "</LevelCollection></SokobanLevels>";

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** As many of `unit` as fit between `before` and `after`, up to `most`. */
function filled(before: string, unit: string, after = "", most = Infinity): Uint8Array {
  const room = MAX_FILE_BYTES - utf8(before + after).length;
  return utf8(before + unit.repeat(Math.min(most, Math.floor(room / utf8(unit).length))) + after);
}

function room(width: number, height: number, floor: string): string[] {
  const wall = "#".repeat(width);
  const inner = Array.from({ length: height - 3 }, () => `#${floor.repeat(width - 2)}#`);
  return [wall, `#@$.${" ".repeat(width - 5)}#`, ...inner, wall];
}

function paragraph(rows: string[]): string {
  return `${rows.join("\n")}\n\n`;
}

function xmlLevel(rows: string[]): string {
  return `<Level Id="仓库">\n${rows.map((row) => `<L>${row}</L>\n`).join("")}</Level>\n`;
}

function numbered(count: number, make: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => make(index)).join("");
}

const ALMOST_ALL_LINES = MAX_LINES - 10;

export const WORST_FILES: Record<string, () => Uint8Array> = {
  "a huge author over 5,000 levels": () =>
    filled("Author: ", "仓", `\n\n${TINY.repeat(MAX_LEVELS)}`),
  "5,000 long titles and authors": () =>
    filled(
      "",
      `${TINY}Title: 仓${"t".repeat(490)}\nAuthor: 仓${"a".repeat(490)}\n\n`,
      "",
      MAX_LEVELS,
    ),
  "5,000 levels of 20 by 45": () => filled("仓\n", paragraph(room(20, 45, " ")), "", MAX_LEVELS),
  "5,000 bad levels": () => filled("", paragraph(room(20, 45, "$")), "", MAX_LEVELS),
  "5,000 levels in other letters": () =>
    filled("", paragraph(room(20, 45, " ")).replace("@$", "&B"), "", MAX_LEVELS),
  "120 boards of 200 by 200": () => filled("", paragraph(room(200, 200, " ")), "", 120),
  "120 boards full of boxes": () => filled("", paragraph(room(200, 200, "*")), "", 120),
  "120 boards with open walls": () =>
    filled("", paragraph(room(200, 200, " ").slice(0, -1)), "", 120),
  "120 run-length boards": () => filled("", "200#|#@$.195-#|197(#198-#|)200#\n\n", "", 120),
  "one board of 250,000 rows": () =>
    filled("#@$.#\n", "#------------------#\n", "", ALMOST_ALL_LINES),
  "blank lines": () => filled(TINY, "\n"),
  "one-character lines": () => filled(TINY, "x\n"),
  "250,000 lines of notes": () => filled(TINY, "; 仓 a short remark\n", "", ALMOST_ALL_LINES),
  "250,000 lines of fields": () => filled(TINY, "Author: 仓 and Ann\n", "", ALMOST_ALL_LINES),
  "250,000 lines of a comment": () =>
    filled(`${TINY}Comment:\n`, "; 仓 a short remark\n", "Comment-End:", ALMOST_ALL_LINES),
  "a huge line of walls": () => filled("@", "#-"),
  "a huge line of moves": () => filled(`${TINY}Solution\n`, "2r"),
  "a huge line of brackets": () => filled(`${TINY}Solution\nr`, "("),
  "lines of row ends": () => filled("", `${"#|".repeat(200)}${"@".repeat(400)}\n`),
  "250,000 solutions": () => filled(HALL, "Solution: rlrlrlrR\n", "", ALMOST_ALL_LINES),
  "the longest solutions": () => {
    const coded = `${HALL}Solution\n49990(rl)rR\n\n`.repeat(50);
    return filled(coded, `${HALL}Solution\n${"rl".repeat(49_990)}rR\n\n`);
  },
  "20 of the longest solutions on each level": () =>
    filled("", `${HALL}${numbered(20, (n) => `Solution\n${"rl".repeat(49_990 - n)}rR\n\n`)}`),
  "20 solutions on each of 5,000 levels": () =>
    filled("", `${HALL}${`Solution: ${"rl".repeat(18)}rR\n`.repeat(20)}\n`, "", MAX_LEVELS),
  "5,000 digit grids": () =>
    filled(
      "",
      `${"1".repeat(20)}\n1324${"0".repeat(15)}1\n${`1${"0".repeat(18)}1\n`.repeat(42)}${
        "1".repeat(20)
      }\n\n`,
      "",
      MAX_LEVELS,
    ),
  "a huge line of digits": () => filled("", "1,"),
  "a huge line of digit rows": () => filled("", "111]"),
  "Latin-1 notes": () =>
    filled(TINY, `${"e".repeat(99)}\n`).map((byte) => byte === 101 ? 233 : byte),
  "GBK notes": () =>
    filled(TINY, `${"abcdefgh".repeat(12)}\n`).map((byte) => byte > 96 ? byte + 96 : byte),
  "5,000 levels in XML": () => filled(XML, xmlLevel(room(14, 45, " ")), XML_END, MAX_LEVELS),
  "empty XML tags": () => filled(XML, "<a/>", XML_END),
  "nested XML tags": () => filled(XML, "<a>"),
  "XML attributes on one tag": () => utf8(`${XML}<a ${numbered(400_000, (n) => `a${n}="" `)}/>`),
  "XML attributes on every tag": () =>
    filled(XML, `<a ${numbered(30, (n) => `a${n}="" `)}/>`, XML_END),
  "XML character references": () => filled(`${XML}<Level><L>`, "&#35;", `</L></Level>${XML_END}`),
  "a huge XML attribute": () => filled(`${XML}<Level Id="`, "&lt;", `"/>${XML_END}`),
  "250,000 XML rows": () =>
    filled(`${XML}<Level>`, "<L>#-----------#</L>", `</Level>${XML_END}`, ALMOST_ALL_LINES),
};
