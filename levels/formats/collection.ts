/** What a level file holds, whatever its format. */
import type { Board, BoardProblem } from "../../engine/board.ts";

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_LEVELS = 5000;
/** How many squares and moves a file may gain when its run-length form is written out. */
export const MAX_EXPANDED = MAX_FILE_BYTES;

/** Moves found in a file: a solution or a saved game. Only a replay tells whether they win. */
export interface Recording {
  title: string;
  /** Plain LURD letters, in any case. */
  moves: string;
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

export interface Collection {
  title?: string;
  author?: string;
  notes?: string;
  levels: FileLevel[];
  badLevels: BadLevel[];
}

/** Why a whole file is refused. */
export type FileProblem =
  | {
    code: "too_many_bytes" | "too_many_levels" | "expands_too_far" | "xml_entities" | "no_levels";
  }
  | { code: "bad_xml"; line: number; detail: string };

export type ReadResult = { ok: true; collection: Collection } | { ok: false; problem: FileProblem };
