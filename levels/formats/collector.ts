/** Gathers the levels that a reader finds, and holds the file to its limits. */
import { type BoardProblem, normalise, parseBoard } from "../../engine/board.ts";
import { expandRunLength, type Expansion } from "../../engine/run_length.ts";
import {
  type Collection,
  type FileLevel,
  type FileProblem,
  type LeftOutCause,
  type LevelProblem,
  MAX_BOXES,
  MAX_EXPANDED,
  MAX_LEVELS,
  MAX_LINE_LENGTH,
  type Remark,
} from "./collection.ts";
import { rowOfGap } from "./gap.ts";

/** Ends the reading of a file, from however deep in a reader. */
export class FileRefused extends Error {
  constructor(readonly problem: FileProblem) {
    super(`The level file is refused (${problem.code})`);
  }
}

/** A row of XSB squares, and the line of the file that it came from. */
export interface Row {
  squares: string;
  line: number;
}

export type LevelDetails = Omit<FileLevel, "number" | "board">;

/** Hexoban draws its squares on one colour of a chessboard, which no closed square room can do. */
function isHexagonal(rows: Row[]): boolean {
  const colours = new Set<number>();
  for (const [y, { squares }] of rows.entries()) {
    for (let x = 0; x < squares.length && colours.size < 2; x++) {
      if (squares[x] !== " ") colours.add((x + y) % 2);
    }
  }
  return rows.length >= 3 && colours.size === 1;
}

export function textOf(rows: Row[]): string {
  return rows.map((row) => row.squares).join("\n");
}

function lineOf(problem: BoardProblem, rows: Row[], firstLine: number): number {
  if (!("row" in problem)) return firstLine;
  const row = problem.code === "open_wall"
    ? rowOfGap(normalise(textOf(rows)).split("\n"))
    : problem.row;
  return rows[rows.findIndex(({ squares }) => squares.trim()) + row].line;
}

export class Collector {
  readonly collection: Collection;
  readonly #leftOut = new Map<LeftOutCause, number[]>();
  #allowance: number;
  #boxes = 0;

  /** `allowance` is how many squares and moves the file may gain by being written out. */
  constructor(about: Omit<Collection, "levels" | "badLevels">, allowance = MAX_EXPANDED) {
    this.collection = { ...about, levels: [], badLevels: [] };
    this.#allowance = allowance;
  }

  /** Writes out run-length text, unless it would be longer than `limit`. */
  expandUpTo(coded: string, limit: number): Expansion {
    if (!/[\d()]/.test(coded) && coded.length <= limit) return { ok: true, text: coded };
    const result = expandRunLength(coded, limit);
    if (result.ok) this.#spend(Math.max(0, result.text.length - coded.length));
    return result;
  }

  /** Writes out the run-length form of rows. Gives nothing if it is malformed. */
  expand(coded: string): string | undefined {
    const result = this.expandUpTo(coded, MAX_LINE_LENGTH);
    if (result.ok) return result.text;
    if (result.problem === "too_long") throw new FileRefused({ code: "expands_too_far" });
    return undefined;
  }

  /** `line` is where the board starts. */
  add(details: LevelDetails, line: number, rows: Row[]): void {
    const text = textOf(rows);
    const result = parseBoard(text);
    if (result.ok) {
      // A ragged board takes more memory than its text does.
      this.#spend(Math.max(0, result.board.squares.length - text.length));
      this.#boxes += result.board.start.boxes.length;
      if (this.#boxes > MAX_BOXES) throw new FileRefused({ code: "too_many", what: "boxes" });
      this.collection.levels.push({ ...details, ...this.#place(details), board: result.board });
    } else if (result.problem.code === "open_wall" && isHexagonal(rows)) {
      this.reject(details, line, { code: "variant", name: "Hexoban" });
    } else {
      this.reject(details, lineOf(result.problem, rows, line), result.problem);
    }
  }

  reject(details: LevelDetails, line: number, problem: LevelProblem): void {
    this.collection.badLevels.push({ ...this.#place(details), line, problem });
  }

  remark(remark: Remark): void {
    (this.collection.remarks ??= []).push(remark);
  }

  /** Notes that a solution of the level that is added next was left out. */
  leaveOutSolution(cause: LeftOutCause): void {
    let levels = this.#leftOut.get(cause);
    if (!levels) {
      this.#leftOut.set(cause, levels = []);
      this.remark({ code: "solutions", cause, levels });
    }
    if (levels.at(-1) !== this.#nextNumber) levels.push(this.#nextNumber);
  }

  get #nextNumber(): number {
    return this.collection.levels.length + this.collection.badLevels.length + 1;
  }

  #place({ title, author }: LevelDetails): Pick<FileLevel, "number" | "title" | "author"> {
    const number = this.#nextNumber;
    if (number > MAX_LEVELS) throw new FileRefused({ code: "too_many_levels" });
    return { number, title, author: author ?? this.collection.author };
  }

  #spend(characters: number): void {
    this.#allowance -= characters;
    if (this.#allowance < 0) throw new FileRefused({ code: "expands_too_far" });
  }
}
