/** What a level file holds, whatever its format. */
import type { Board } from "../../engine/board.ts";

/** Moves found in a file: a solution or a saved game. Only a replay tells whether they win. */
export interface Recording {
  title: string;
  /** Plain LURD letters, in any case. */
  moves: string;
}

export interface FileLevel {
  title?: string;
  author?: string;
  notes?: string;
  board: Board;
  recordings: Recording[];
}

export interface Collection {
  title?: string;
  author?: string;
  levels: FileLevel[];
}
