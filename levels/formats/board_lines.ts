/** Tells the lines of a board from the text around it, and translates their spellings. */
import { MAX_SIDE, parseBoard } from "../../engine/board.ts";
import { MAX_LEVELS } from "./collection.ts";
import { type Collector, FileRefused, type Row, textOf } from "./collector.ts";

/** A run-length board far taller than any that is playable is a bomb, not a mistake. */
export const MAX_ROWS = 5 * MAX_SIDE;
const TAB_STOP = 8;
const LETTERS: Record<string, string> = { p: "@", P: "+", b: "$", B: "*", "-": " ", _: " " };

const STARS = /^[*.][*. ]*$/;
const STRAY = /[^#@+$*.pPbB_ \t\d()|-]/;
const ONE_STRAY = /^[-#@+$*.pPbB_ ]*[^#@+$*.pPbB_ -][-#@+$*.pPbB_ ]*$/u;
/** A wall that faces a piece or another wall. The `#` of "No. #2" is neither. */
const PART_OF_ROOM = /#[-_ ]*[@+$*.]|[@+$*.][-_ ]*#(?!\d)|#[-_ ]+#/;

/**
 * - `wall`: surely a row.
 * - `edge`: boxes or goals with no wall, or a wall with a stray character. A row if it touches one.
 * - `interior`: an empty row, or any other with stray characters. A row only between other rows.
 */
type LineKind = "wall" | "edge" | "interior" | "text";

/** Without a comment after the row, or the code span that chat lets a board open and close. */
function bare(line: string): string {
  const unquoted = line.replace(/^`{1,3}|`{1,3}$/g, "");
  const [row] = unquoted.split(/;|\/\/|::/, 1);
  return row.includes("#") && !STRAY.test(row) ? row.trimEnd() : unquoted;
}

/** A line that cannot be read as a row is a mistyped one, or a title that parts two boards. */
function kindOfUnreadable(line: string): LineKind {
  if (line.startsWith("#") && line.endsWith("#")) return "interior";
  if (!line.includes("#") || /^(?:; |::|#+ \w|\w+:)/.test(line)) return "text";
  const isTypo = line.length > 4 && ONE_STRAY.test(line);
  if (isTypo && /^[^;]*###/.test(line) && !/\d/.test(line)) return "edge";
  const isCodedBoard = /^[^;].*#\|\d*#/.test(line) && line.split(STRAY, 3).length === 2;
  if (isCodedBoard) return "wall";
  return isTypo || PART_OF_ROOM.test(line) ? "interior" : "text";
}

function kindOf(typed: string): LineKind {
  const line = bare(typed).trim();
  // `### 1 ###` is a heading, though it would also expand to a row.
  if (line === "" || /^#+ +\d+ +#+$/.test(line)) return "text";
  if (STRAY.test(line)) return kindOfUnreadable(line);
  // `#50 (3)` and `12` are titles: a count never ends a row.
  const coded = /[\d()]/.test(line);
  if (coded && !line.includes("|") && !/[-#*B_]\){0,9}$/.test(line)) return kindOfUnreadable(line);
  if (line.includes("#")) return "wall";
  if (/^[-_$*. ]+$/.test(line) && /[$*.]/.test(line)) return "edge";
  return "interior";
}

export function mayBeRow(line: string): boolean {
  return kindOf(line) !== "text";
}

/** Lines `from` up to but not including `to`, counted from 0. */
export interface Span {
  from: number;
  to: number;
}

/** Rules and banners are drawn with `#` too. A board has a player, or is tall enough for a room. */
function isBoard(lines: string[]): boolean {
  const isWall = (line: string): boolean => kindOf(line) === "wall";
  if (!lines.some(isWall)) return false;
  if (lines.some((line) => line.includes("@"))) return true;
  const rows = lines.filter(isWall);
  const mistyped = lines.filter((line) =>
    kindOf(line) !== "wall" && line.includes("#") &&
    (line.includes("$") || (ONE_STRAY.test(line) && /[+*.]|###/.test(line)))
  );
  return rows.length + mistyped.length >= 3 || rows.some((row) => /[#)]\||\d{3}[#(]/.test(row));
}

/** Whether rows end both before and after the player. */
function isOneLineBoard(line: string): boolean {
  const player = line.search(/[@+]/);
  return line.slice(0, player).includes("#|") && line.slice(player, -1).includes("#|");
}

/**
 * Parts boards that no blank line parts: at a dashed rule, or before a board written on one line.
 * A rule can also be an empty row, so there must be a player on each side.
 */
function parted(lines: string[], { from, to }: Span): Span[] {
  const hasPlayer = (index: number): boolean => /[@+]/.test(lines[index]);
  const spans: Span[] = [];
  let seenPlayer = false;
  let rule: Span | undefined;
  for (let index = from; index < to; index++) {
    if (seenPlayer && (/^\s*-{3,}$/.test(lines[index]) || STARS.test(lines[index]))) {
      rule = { from: rule?.to === index ? rule.from : index, to: index + 1 };
    }
    if (!hasPlayer(index)) continue;
    const isWholeBoard = isOneLineBoard(lines[index]);
    const border = rule ?? (seenPlayer && isWholeBoard ? { from: index, to: index } : undefined);
    if (border) {
      spans.push({ from, to: border.from });
      from = border.to;
    }
    seenPlayer = true;
    rule = undefined;
  }
  return [...spans, { from, to }];
}

/** Stars or dots under a board would be squares, unless the same line follows every board. */
function withoutSeparators(lines: string[], boards: Span[]): Span[] {
  const endings = boards.map(({ to }) => STARS.test(lines[to - 1]) ? lines[to - 1] : lines[to]);
  const [mark = ""] = endings;
  const marked = endings.filter((ending) => ending === mark).length;
  if (!STARS.test(mark) || marked < Math.max(2, boards.length - 1)) return boards;
  return boards.map(({ from, to }) => ({ from, to: lines[to - 1] === mark ? to - 1 : to }));
}

export function findBoards(lines: string[]): Span[] {
  const boards: Span[] = [];
  let open: Span | undefined;
  for (let index = 0; index <= lines.length; index++) {
    const kind = lines[index] ? kindOf(lines[index]) : "text";
    if (kind === "wall" || kind === "edge") {
      open = { from: open?.from ?? index, to: index + 1 };
    } else if (kind === "text" && open) {
      if (isBoard(lines.slice(open.from, open.to))) {
        for (const span of parted(lines, open)) boards.push(span);
      }
      if (boards.length > MAX_LEVELS) throw new FileRefused({ code: "too_many_levels" });
      open = undefined;
    }
  }
  return withoutSeparators(lines, boards);
}

function expandTabs(row: string): string {
  // A row this long is refused anyway, and need not grow eightfold first.
  if (row.length > 2 * MAX_SIDE) return row.replaceAll("\t", " ");
  return row.split("\t").reduce((left, right) =>
    left + " ".repeat(TAB_STOP - left.length % TAB_STOP) + right
  );
}

export function toXsb(row: string): string {
  return row.replace(/[-_pPbB]/g, (letter) => LETTERS[letter]);
}

/** The rows of a board with its digits taken as counts, or the line where they cannot be. */
function expandedRows(lines: string[], span: Span, collector: Collector): Row[] | number {
  const rows: Row[] = [];
  for (let index = span.from; index < span.to; index++) {
    const line = index + 1;
    const typed = expandTabs(bare(lines[index]));
    // A digit in a mistyped row is no count: the board's check should name the stray character.
    const plain = STRAY.test(typed) && !typed.includes("|") ? typed : collector.expand(typed);
    if (plain === undefined) return line;
    // Where floor is spelled out, the spaces before a line of several rows are only an indent.
    const indented = /\|./.test(plain) && !plain.trim().includes(" ");
    const joined = (indented && /[-_]/.test(plain) ? plain.trimStart() : plain).replace(/\|$/, "");
    const parts = joined.split("|", MAX_ROWS + 1);
    if (parts.length > 1 && rows.length + parts.length > MAX_ROWS) {
      throw new FileRefused({ code: "expands_too_far" });
    }
    for (const squares of parts) rows.push({ squares: toXsb(squares), line });
  }
  return rows;
}

function literalRows(lines: string[], { from, to }: Span): Row[] {
  return lines.slice(from, to)
    .map((line, index) => ({ squares: toXsb(expandTabs(bare(line))), line: from + index + 1 }));
}

/** Whether a board's walls are spelled out, so that a digit here and there may be a slip. */
function hasStrayDigit(rows: string[]): boolean {
  const withDigits = rows.filter((row) => /\d\D/.test(row)).length;
  return withDigits > 0 && withDigits <= rows.length / 2 && /^\D*###\D*$/.test(rows[0]) &&
    !rows.some((row) => row.includes("|"));
}

/** A top or bottom wall with a typo looks like a heading, until the board is open without it. */
function withMistypedWalls(lines: string[], span: Span): Span {
  const isWall = (line = ""): boolean =>
    /^\s*#\S*#$/.test(line) && line.includes("##") && ONE_STRAY.test(line);
  const wider = {
    from: span.from - (isWall(lines[span.from - 1]) ? 1 : 0),
    to: span.to + (isWall(lines[span.to]) ? 1 : 0),
  };
  if (wider.from === span.from && wider.to === span.to) return span;
  const result = parseBoard(textOf(literalRows(lines, span)));
  return !result.ok && result.problem.code === "open_wall" ? wider : span;
}

/** The rows of a board, or the line whose run-length form is malformed. */
export function readRows(lines: string[], span: Span, collector: Collector): Row[] | number {
  const whole = withMistypedWalls(lines, span);
  if (whole !== span) return literalRows(lines, whole);
  const typed = lines.slice(span.from, span.to).map(bare);
  if (!hasStrayDigit(typed)) return expandedRows(lines, span, collector);
  // Nobody writes a count of one. Other digits are counts if they make the board playable.
  const hasOne = typed.some((row) => /(?<!\d)1\D/.test(row));
  const rows = hasOne ? undefined : expandedRows(lines, span, collector);
  return Array.isArray(rows) && parseBoard(textOf(rows)).ok ? rows : literalRows(lines, span);
}
