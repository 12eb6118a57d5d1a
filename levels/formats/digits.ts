/** Reads the digit grids of programming courses: bare rows, lists, arrays and `data` lines. */
import type { Collection } from "./collection.ts";
import { Collector } from "./collector.ts";
import type { Format } from "./format.ts";
import { cleanLines } from "./lines.ts";

/** The square of each digit from 0 to 9. A digit with no meaning stays, and is reported. */
const PLAYER_IS_5 = " # .$@6*+9";
const PLAYER_IS_3 = " #$@.5*+89";

const SMALLEST_SIDE = 3;

interface DigitRow {
  digits: string;
  line: number;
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
function* findRuns(lines: string[]): Generator<DigitRow[]> {
  let run: DigitRow[] = [];
  for (const [index, line] of lines.entries()) {
    if (line === "") continue;
    const code = line.split(/\/[/*]/, 1)[0];
    const data = code.slice(code.indexOf("=") + 1).replace(/\b(?:data|line)\b/gi, "");
    const pieces = data.split(/[}\])]/);
    for (const [place, piece] of pieces.entries()) {
      const digits = digitsOf(piece);
      const closesArray = digits === "" && place < pieces.length - 1;
      if (digits) run.push({ digits, line: index + 1 });
      else if (run.length > 0 && (digits === undefined || closesArray)) {
        yield run;
        run = [];
      }
    }
  }
  yield run;
}

/** Some files space all their rows out, so only a wider gap than usual, after a wall, ends a grid. */
function splitRun(run: DigitRow[]): DigitRow[][] {
  const gaps = run.slice(1).map((row, index) => row.line - run[index].line);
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
export function readDigits(text: string): Collection {
  const collector = new Collector({});
  for (const run of findRuns(cleanLines(text))) {
    for (const grid of splitRun(run)) {
      const legend = grid.some((row) => /[58]/.test(row.digits)) ? PLAYER_IS_5 : PLAYER_IS_3;
      const rows = grid.map(({ digits, line }) => ({
        squares: digits.replace(/\d/g, (digit) => legend[Number(digit)]),
        line,
      }));
      collector.add({ recordings: [] }, rows[0].line, rows);
    }
  }
  return collector.collection;
}

export const digitGrids: Format = { extensions: ["txt"], read: readDigits };
