/** What a level file holds, whatever its format. */
import type { Board, BoardProblem } from "../../engine/board.ts";

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_LEVELS = 5000;
/** How many squares and moves a file may gain when its run-length form is written out. */
export const MAX_EXPANDED = MAX_FILE_BYTES;
/** Lines, rows of digits or XML elements. Each costs far more memory than its few bytes. */
export const MAX_LINES = 50 * MAX_LEVELS;
/** Boxes on all of a file's boards together. */
export const MAX_BOXES = 100 * MAX_LEVELS;
/** Solutions and saved games of one level. */
export const MAX_RECORDINGS = 20;

/** Longer texts are cut. A line still holds the longest game, or the largest board. */
export const MAX_LINE_LENGTH = 200_000;
export const MAX_NAME_LENGTH = 200;
export const MAX_NOTES_LENGTH = 20_000;

export type Square = "wall" | "floor" | "goal" | "box" | "boxOnGoal" | "player" | "playerOnGoal";

/** By their standard symbols. */
export const SQUARES: Readonly<Record<string, Square>> = {
  "#": "wall",
  " ": "floor",
  ".": "goal",
  "$": "box",
  "*": "boxOnGoal",
  "@": "player",
  "+": "playerOnGoal",
};

/** Moves found in a file: a solution or a saved game. Only a replay tells whether they win. */
export interface Recording {
  title: string;
  /** Plain LURD letters, in any case. */
  moves: string;
  /** In a saved game that marks its place: how many of the moves are played. The rest were undone. */
  position?: number;
}

interface Described {
  /** The level's place in its file, from 1. Bad levels count too. */
  number: number;
  title?: string;
  /** The level's own author, or else the collection's. */
  author?: string;
}

export interface FileLevel extends Described {
  notes?: string;
  board: Board;
  recordings: Recording[];
}

export type LevelProblem =
  | BoardProblem
  /** Hexoban, Trioban, Multiban and the like. */
  | { code: "variant"; name: string }
  | { code: "bad_run_length" };

export interface BadLevel extends Described {
  /** The line of the file, from 1, where the problem is. */
  line: number;
  problem: LevelProblem;
}

export type LeftOutCause = "unreadable" | "not_winning" | "over_limit" | "bad_saved_game";

/** Something that was guessed or left out. `levels` holds their numbers. */
export type Remark =
  | { code: "legend"; meanings: { symbol: string; square: Square }[] }
  | { code: "solutions"; cause: LeftOutCause; levels: number[] };

export interface Collection {
  title?: string;
  author?: string;
  notes?: string;
  levels: FileLevel[];
  badLevels: BadLevel[];
  remarks?: Remark[];
}

/** Why a whole file is refused. */
export type FileProblem =
  | {
    code: "too_many_bytes" | "too_many_levels" | "expands_too_far" | "xml_entities" | "no_levels";
  }
  | { code: "too_many"; what: "lines" | "elements" | "boxes" }
  /** XML that is not .slc. `root` names its outermost element. */
  | { code: "other_xml"; root: string }
  | { code: "bad_xml"; line: number; detail: string };

export type ReadResult = { ok: true; collection: Collection } | { ok: false; problem: FileProblem };
