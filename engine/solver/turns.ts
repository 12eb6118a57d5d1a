/** What a search must offer to be run in turns with others. */
import type { Move } from "./floor.ts";
import type { Meter } from "./meter.ts";

/** The pushes that win, a proof that none do, or nothing yet. */
export type Verdict = Move[] | "unsolvable" | undefined;

export interface Resumable {
  /** Goes on until the meter has counted about this much more effort. May throw `OutOfBudget`. */
  advance(effort: number): Verdict;
}

/** Work that pauses often. */
export type Steps<Result> = Generator<void, Result>;

/** Takes steps until they end, or have cost about this much effort. They can go on later. */
export function* within(effort: number, steps: Steps<unknown>, meter: Meter): Steps<void> {
  for (let spent = 0; spent < effort;) {
    const before = meter.effort;
    if (steps.next().done) return;
    spent += meter.effort - before;
    yield;
  }
}
