/** Which searches run, and in what shares. Turns are counted in effort, so results repeat. */
import type { Floor, Move } from "./floor.ts";
import { Knowledge } from "./knowledge.ts";
import type { Meter } from "./meter.ts";
import type { SolveOptions } from "./search.ts";
import type { Resumable } from "./turns.ts";
import { FEWEST_PUSHES, GREEDY, TwoWaySearch } from "./two_way.ts";

/** Somewhat under a millisecond. */
const TURN = 50_000;

export function runSearches(
  floor: Floor,
  mode: SolveOptions["mode"],
  meter: Meter,
): Move[] | "unsolvable" {
  const knowledge = new Knowledge(floor, meter);
  const searches: Resumable[] = [
    new TwoWaySearch(knowledge, mode === "optimal" ? FEWEST_PUSHES : GREEDY),
  ];
  for (;;) {
    for (const search of searches) {
      const verdict = search.advance(TURN);
      if (verdict) return verdict;
    }
  }
}
