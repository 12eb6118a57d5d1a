/** Reads the digit grids of programming courses: bare rows, lists, arrays and `data` lines. */
import { type Collection, MAX_LEVELS, MAX_LINES } from "./collection.ts";
import { Collector, FileRefused } from "./collector.ts";
import { chooseLegends } from "./digit_legends.ts";
import type { Format } from "./format.ts";
import { legendRemark, translated } from "./legend.ts";
import { cleanLine, linesOf } from "./lines.ts";

/** Many times what the widest board's row takes, with its commas and spaces. */
const LONGEST_ROW = 10_000;
const SMALLEST_SIDE = 3;
/** What comes before a first row in `{"id": 1, "map": [[1, 1, 1]`. */
const KEY = /^.*:\s*(?=\[)/;

interface DigitRow {
  digits: string;
  line: number;
  /** Where it ends, which is on a later line in JSON that has a line for each number. */
  lastLine: number;
}

/** The digits of a row, "" for mere punctuation, and nothing for any other text. */
function digitsOf(piece: string): string | undefined {
  const cells = piece.split(/[\s,;"'{[(]+/).filter(Boolean);
  const digits = cells.join("");
  if (digits === "") return "";
  const isRow = digits.length >= SMALLEST_SIDE && !/\D/.test(digits) &&
    (cells.length === 1 || cells.length === digits.length);
  return isRow ? digits : undefined;
}

/** Runs of rows that no text or closing bracket interrupts. */
function* findRuns(text: string): Generator<DigitRow[]> {
  let run: DigitRow[] = [];
  let [line, rows] = [0, 0];
  /** The numbers since a line that ended in `[`, while each has had a line to itself. */
  let column: string | undefined;
  for (const typed of linesOf(text)) {
    line++;
    const code = typed.split(/\/[/*]/, 1)[0];
    if (column !== undefined && /^\d,?$/.test(code.trim())) {
      column += code.trim()[0];
      continue;
    }
    const cells = column ?? "";
    column = code.trimEnd().endsWith("[") ? "" : undefined;
    // One line may hold a whole file, so it is taken a bracket at a time.
    const pieces = (cells + code.slice(code.indexOf("=") + 1)).matchAll(/(?=.)([^}\])]*)(.?)/gs);
    for (const [, piece, bracket] of pieces) {
      const digits = piece.length > LONGEST_ROW
        ? undefined
        : digitsOf(cleanLine(piece).replace(KEY, "").replace(/\b(?:data|line)\b/gi, ""));
      const closesArray = digits === "" && bracket !== "";
      if (digits) {
        if (++rows > MAX_LINES) throw new FileRefused({ code: "too_many", what: "lines" });
        run.push({ digits, line: line - cells.length, lastLine: line });
      } else if (run.length > 0 && (digits === undefined || closesArray)) {
        yield run;
        run = [];
      }
    }
  }
  yield run;
}

/** Some files space all their rows out, so only a wider gap than usual, after a wall, ends a grid. */
function splitRun(run: DigitRow[]): DigitRow[][] {
  const gaps = run.slice(1).map((row, index) => row.line - run[index].lastLine);
  const usual = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const grids: DigitRow[][] = [];
  let grid: DigitRow[] = [];
  for (const [index, row] of run.entries()) {
    // From level 100 on, a level's number is as long as a row can be.
    const isNumber = row.digits.length === SMALLEST_SIDE &&
      run[index + 1]?.digits.length > SMALLEST_SIDE + 1;
    if (!isNumber) grid.push(row);
    const closed = grid.length >= SMALLEST_SIDE && /^[01]+$/.test(row.digits);
    if (isNumber || (closed && gaps[index] > usual) || index === run.length - 1) {
      if (grid.length >= SMALLEST_SIDE) grids.push(grid);
      grid = [];
    }
  }
  return grids;
}

/** Throws `FileRefused` past a limit. */
export function readDigits(text: string, allowance?: number): Collection {
  const grids = findRuns(text).flatMap(splitRun).take(MAX_LEVELS + 1).toArray();
  const digits = grids.map((grid) => grid.map((row) => row.digits));
  const legends = chooseLegends(text, digits);
  const collector = new Collector({}, allowance);
  for (const [index, grid] of grids.entries()) {
    const legend = legends[index];
    const rows = grid.map(({ digits, line }) => ({ squares: translated(digits, legend), line }));
    collector.add({ recordings: [] }, rows[0].line, rows);
  }
  for (const legend of new Set(legends)) {
    collector.remark(legendRemark(legend, digits.filter((_, i) => legends[i] === legend).flat()));
  }
  return collector.collection;
}

export const digitGrids: Format = { extensions: ["txt"], read: readDigits };
