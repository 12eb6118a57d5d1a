/** Finds each attempt a packing order. Most are found at once, and the others need a long search. */
import type { Floor } from "../floor.ts";
import type { Meter } from "../meter.ts";
import { type Steps, within } from "../turns.ts";
import type { Dice } from "./dice.ts";
import { type Stage, Unpacking } from "./unpacking.ts";

/** The effort that goes on an order of the attempt's own. */
const QUICK_EFFORT = 300_000;

export class Planner {
  readonly #floor: Floor;
  readonly #meter: Meter;
  readonly #dice: Dice;
  /** The long searches, wary and not, which go on from one attempt to the next. */
  readonly #long = new Map<boolean, { unpacking: Unpacking; steps: Steps<Stage> }>();

  constructor(floor: Floor, meter: Meter, dice: Dice) {
    this.#floor = floor;
    this.#meter = meter;
    this.#dice = dice;
  }

  /** The best order for `leg`, which is the floor with another start or end, that this effort finds. */
  *lastStage(leg: Floor, wary: boolean, effort: number, loan: Meter): Steps<Stage> {
    const quick = new Unpacking(leg, wary, loan, this.#dice);
    yield* within(QUICK_EFFORT, quick.run(), this.#meter);
    if (quick.away === 0) return quick.best;
    if (!this.#long.has(wary)) {
      const unpacking = new Unpacking(this.#floor, wary, this.#meter, this.#dice);
      this.#long.set(wary, { unpacking, steps: unpacking.run() });
    }
    const { unpacking, steps } = this.#long.get(wary)!;
    yield* within(effort, steps, this.#meter);
    return unpacking.away < quick.away ? unpacking.best : quick.best;
  }
}
