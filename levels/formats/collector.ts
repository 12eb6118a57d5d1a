/** Gathers the levels that a reader finds, and holds the file to its limits. */
import { type BoardProblem, parseBoard } from "../../engine/board.ts";
import { expandRunLength } from "../../engine/run_length.ts";
import {
  type Collection,
  type FileLevel,
  type FileProblem,
  type LevelProblem,
  MAX_EXPANDED,
  MAX_LEVELS,
} from "./collection.ts";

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

function lineOf(problem: BoardProblem, rows: Row[], firstLine: number): number {
  if (!("row" in problem)) return firstLine;
  return rows[rows.findIndex((row) => row.squares.trim()) + problem.row].line;
}

export class Collector {
  readonly collection: Collection;
  #allowance = MAX_EXPANDED;

  constructor(about: Omit<Collection, "levels" | "badLevels">) {
    this.collection = { ...about, levels: [], badLevels: [] };
  }

  /** Writes out run-length text. Gives nothing if it is malformed. */
  expand(coded: string): string | undefined {
    if (!/[\d()]/.test(coded)) return coded;
    const result = expandRunLength(coded, this.#allowance);
    if (result.ok) {
      this.#spend(Math.max(0, result.text.length - coded.length));
      return result.text;
    }
    if (result.problem === "too_long") throw new FileRefused({ code: "expands_too_far" });
    return undefined;
  }

  /** `line` is where the board starts. */
  add(details: LevelDetails, line: number, rows: Row[]): void {
    const text = rows.map((row) => row.squares).join("\n");
    const result = parseBoard(text);
    if (result.ok) {
      // A ragged board takes more memory than its text does.
      this.#spend(Math.max(0, result.board.squares.length - text.length));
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

  #place({ title, author }: LevelDetails): Pick<FileLevel, "number" | "title" | "author"> {
    const number = this.collection.levels.length + this.collection.badLevels.length + 1;
    if (number > MAX_LEVELS) throw new FileRefused({ code: "too_many_levels" });
    return { number, title, author: author ?? this.collection.author };
  }

  #spend(characters: number): void {
    this.#allowance -= characters;
    if (this.#allowance < 0) throw new FileRefused({ code: "expands_too_far" });
  }
}
