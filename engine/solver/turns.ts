/** What a search must offer to be run in turns with others. */
import type { Move } from "./floor.ts";

/** The pushes that win, a proof that none do, or nothing yet. */
export type Verdict = Move[] | "unsolvable" | undefined;

export interface Resumable {
  /** Goes on until the meter has counted about this much more effort. May throw `OutOfBudget`. */
  advance(effort: number): Verdict;
}
