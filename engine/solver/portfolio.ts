/** Which searches run, and in what shares. Turns are counted in effort, so results repeat. */
import type { Floor, Move } from "./floor.ts";
import { Knowledge } from "./knowledge.ts";
import { Knots } from "./large/knots.ts";
import { LargeSearch } from "./large/mod.ts";
import { Layout } from "./layout.ts";
import { isOutOfMemory, type Meter } from "./meter.ts";
import type { SolveOptions } from "./search.ts";
import { FEWEST_PUSHES, GREEDY, TwoWaySearch } from "./two_way.ts";

/** Somewhat under a millisecond. */
const TURN = 50_000;
/** The two-way search has this much effort to itself, since its solutions are the shorter. */
const HEAD_START = 2_000_000;
/** Looking for a jam takes each box all over the floor. Past these boxes times cells, it is skipped. */
const MAX_JAM_SIZE = 500_000;

/** The large search's part of the effort. It grows with the number of ways to place the boxes. */
function largeShare({ usable, floor }: Knowledge): number {
  const cells = usable.reduce((sum, cell) => sum + cell, 0);
  let bits = 0;
  for (let box = 0; box < floor.goals.length && box < cells; box++) {
    bits += Math.log2((cells - box) / (box + 1));
  }
  return bits < 24 ? 0.15 : bits < 36 ? 0.5 : bits < 48 ? 0.8 : 0.95;
}

/** A player's mistake may jam a few boxes and leave the rest more moves than could ever be tried. */
export function isJammed({ floor, usable, meter }: Knowledge): boolean {
  if (floor.goals.length * floor.size > MAX_JAM_SIZE) return false;
  return new Knots(floor, usable, meter).study(new Layout(floor), HEAD_START);
}

/** Finds a solution or a proof that there is none, with the two searches taking turns. */
function takeTurns(twoWay: TwoWaySearch, knowledge: Knowledge): Move[] | "unsolvable" {
  const { floor, meter } = knowledge, share = largeShare(knowledge);
  const large = new LargeSearch(floor, meter, knowledge), began = meter.effort;
  try {
    for (let largeEffort = 0;;) {
      const before = meter.effort;
      const isDue = !large.exhausted && largeEffort < (before - began) * share;
      const verdict = (isDue ? large : twoWay).advance(TURN);
      if (verdict) return verdict;
      if (isDue) largeEffort += meter.effort - before;
    }
  } catch (error) {
    // The two-way search fills memory much the sooner, and the other may do with what it leaves.
    const pushes = isOutOfMemory(error) && large.advance(Infinity);
    if (pushes) return pushes;
    throw error;
  }
}

export function runSearches(
  floor: Floor,
  mode: SolveOptions["mode"],
  meter: Meter,
): Move[] | "unsolvable" {
  const knowledge = new Knowledge(floor, meter);
  const twoWay = new TwoWaySearch(knowledge, mode === "optimal" ? FEWEST_PUSHES : GREEDY);
  while (mode === "optimal" || meter.effort < HEAD_START) {
    const verdict = twoWay.advance(TURN);
    if (verdict) return verdict;
  }
  return isJammed(knowledge) ? "unsolvable" : takeTurns(twoWay, knowledge);
}
