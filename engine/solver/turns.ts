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
export function* within<Result>(
  effort: number,
  steps: Steps<Result>,
  meter: Meter,
): Steps<Result | "paused"> {
  for (let spent = 0; spent < effort;) {
    const before = meter.effort, step = steps.next();
    if (step.done) return step.value;
    spent += meter.effort - before;
    yield;
  }
  return "paused";
}
