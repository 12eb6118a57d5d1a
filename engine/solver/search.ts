/** What the solver is asked, and what it answers. */

export interface Budget {
  /** Milliseconds. `Infinity` leaves only the other limits, and makes the result repeatable. */
  timeMs: number;
  /** For the search's own tables. */
  memoryBytes?: number;
  /** Positions expanded. Unlike time, it gives the same result on every machine. */
  positions?: number;
}

export interface SolveOptions extends Budget {
  /** Any solution soon, or one with the fewest pushes. */
  mode: "fast" | "optimal";
}

export type SolveResult =
  /** `lurd` leads from the given position to a win, with capitals for pushes. */
  | { status: "solved"; lurd: string; pushes: number }
  | { status: "unsolvable" }
  | { status: "out_of_budget"; limit: "time" | "memory" | "positions" };
