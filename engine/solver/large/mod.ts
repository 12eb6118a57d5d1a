/** The search for large levels. It finds solutions, and proves nothing when it finds none. */
import type { Floor, Move } from "../floor.ts";
import { type Meter, OutOfBudget } from "../meter.ts";
import type { Resumable, Verdict } from "../turns.ts";
import { CorralTrial } from "./corral_trial.ts";
import { Fess, type Lore } from "./fess.ts";
import { GoalSupply } from "./goal_supply.ts";
import { Knots } from "./knots.ts";
import { clashesOf } from "./obstacles.ts";
import { planFrom } from "./plan.ts";
import { type Style, STYLES } from "./styles.ts";
import { ANY_SIDE, tripsAround } from "./trips.ts";
import { Unpacking } from "./unpacking.ts";

/**
 * Stands for the plans and remembered deadlocks, which have limits but are not metered tables. A
 * search with little memory ends before they have grown that far, and sets aside a third of it.
 */
const UNMETERED_BYTES = 48 * 2 ** 20;
/** The effort that a style gets before the next has a turn. */
const STYLE_TURN = 500_000;

type Steps = Generator<void, Move[] | undefined>;

/** Also for tests, which check that none of it rejects a position that can be won. */
export function* loreOf(floor: Floor, meter: Meter): Generator<void, Lore> {
  const { trips } = tripsAround(floor, meter);
  trips.explore(floor.goals, ANY_SIDE, "pull");
  const live = floor.isGoal.map((isGoal, cell) => trips.reaches(cell) ? 1 : isGoal);
  return {
    live,
    clashes: yield* clashesOf(floor, live, meter),
    corrals: new CorralTrial(floor, live, meter),
    supply: new GoalSupply(floor, live, meter),
    knots: new Knots(floor, live, meter),
  };
}

function* searchIn(style: Style, floor: Floor, lore: Lore, meter: Meter): Steps {
  const last = yield* new Unpacking(floor, style.wary, meter).run();
  const plan = yield* planFrom(floor, last, style.loose, meter);
  return yield* new Fess(floor, plan, style, lore, meter).run();
}

function* searchInAllStyles(floor: Floor, meter: Meter): Steps {
  meter.bytesLeft -= Math.min(UNMETERED_BYTES, meter.bytesLeft / 3);
  const lore = yield* loreOf(floor, meter);
  const searches = STYLES.map((style) => searchIn(style, floor, lore, meter));
  for (let search; (search = searches.shift());) {
    let step: IteratorResult<void, Move[] | undefined>;
    let spent = 0;
    do {
      const before = meter.effort;
      step = search.next();
      spent += meter.effort - before;
      if (step.value) return step.value;
      yield;
    } while (!step.done && spent < STYLE_TURN);
    if (!step.done) searches.push(search);
  }
}

export class LargeSearch implements Resumable {
  /** It has nothing left to try, or no memory to try it in. */
  exhausted = false;
  readonly #meter: Meter;
  readonly #steps: Steps;

  /** Does no work until its first turn. */
  constructor(floor: Floor, meter: Meter) {
    this.#meter = meter;
    this.#steps = searchInAllStyles(floor, meter);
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
      if (!(error instanceof OutOfBudget && error.limit === "memory")) throw error;
      this.exhausted = true;
    }
    return undefined;
  }
}
