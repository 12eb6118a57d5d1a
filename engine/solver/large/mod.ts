/**
 * The search for large levels. It finds solutions, and proves nothing when it finds none.
 *
 * An attempt that suits a level tends to solve it early, and one that does not seldom recovers. So
 * this makes many short attempts, from both ends, each with a packing order and habits of its own.
 */
import { type Floor, type Move, otherWay } from "../floor.ts";
import { Knowledge } from "../knowledge.ts";
import { isOutOfMemory, type Meter } from "../meter.ts";
import type { Resumable, Steps, Verdict } from "../turns.ts";
import { CorralTrial } from "./corral_trial.ts";
import { Dice } from "./dice.ts";
import { End } from "./end.ts";
import type { Lore } from "./fess.ts";
import { GoalSupply } from "./goal_supply.ts";
import { Knots } from "./knots.ts";
import { clashesOf } from "./obstacles.ts";
import { ROUND } from "./tactics.ts";
import { Trail } from "./trail.ts";

/**
 * Stands for the plans and remembered deadlocks, which have limits but are not metered tables. A
 * search with little memory ends before they have grown that far, and sets aside a third of it.
 */
const UNMETERED_BYTES = 48 * 2 ** 20;
/** Each attempt is this much more patient than the first, for each one before it. */
const PATIENCE_GROWTH = 0.0375;

/** Also for tests, which check that none of it rejects a position that can be won. */
export function* loreOf(
  floor: Floor,
  meter: Meter,
  { usable, bounds }: Knowledge = new Knowledge(floor, meter),
  trail: Trail = new Trail(floor, meter),
): Steps<Lore> {
  return {
    live: usable,
    bound: bounds[floor.way],
    clashes: yield* clashesOf(floor, usable, meter),
    corrals: new CorralTrial(floor, usable, meter),
    supply: new GoalSupply(floor, usable, meter),
    knots: new Knots(floor, usable, meter),
    trail,
  };
}

function* attemptAll(floor: Floor, meter: Meter, knowledge?: Knowledge): Steps<Move[] | undefined> {
  meter.bytesLeft -= Math.min(UNMETERED_BYTES, meter.bytesLeft / 3);
  knowledge ??= new Knowledge(floor, meter);
  const trail = new Trail(floor, meter), { opposite } = trail, dice = new Dice();
  const ends = {
    push: new End(yield* loreOf(floor, meter, knowledge, trail), dice, meter),
    pull: new End(yield* loreOf(opposite.floor, meter, knowledge, opposite), dice, meter),
  };
  for (let count = 0;; count++) {
    const { way, tactics } = ROUND[count % ROUND.length];
    const patience = tactics.patience * (1 + count * PATIENCE_GROWTH);
    const result = yield* ends[way].attempt(tactics, patience, ends[otherWay(way)]);
    if (result !== "gave up") return result;
  }
}

export class LargeSearch implements Resumable {
  /** It has nothing left to try, or no memory to try it in. */
  exhausted = false;
  readonly #meter: Meter;
  readonly #steps: Steps<Move[] | undefined>;

  /** Does no work until its first turn. */
  constructor(floor: Floor, meter: Meter, knowledge?: Knowledge) {
    this.#meter = meter;
    this.#steps = attemptAll(floor, meter, knowledge);
  }

  advance(effort: number): Verdict {
    const until = this.#meter.effort + effort;
    try {
      while (!this.exhausted && this.#meter.effort < until) {
        const step = this.#steps.next();
        if (step.value) return step.value;
        this.exhausted = step.done === true;
      }
    } catch (error) {
      // Another search may need far less, and can go on with what is left.
      if (!isOutOfMemory(error)) throw error;
      this.exhausted = true;
    }
    return undefined;
  }
}
