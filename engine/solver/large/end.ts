/**
 * The attempts from one end of a level. Few begin afresh: most set out from somewhere along the way
 * that an earlier one went, and some make for a place that the other end has reached.
 */
import type { Position } from "../../board.ts";
import { endingAt, type Move } from "../floor.ts";
import { Loan } from "../loan.ts";
import type { Meter } from "../meter.ts";
import type { Steps } from "../turns.ts";
import type { Dice } from "./dice.ts";
import { Fess, type Lore } from "./fess.ts";
import { Patches } from "./patches.ts";
import { anyOrder, planFrom } from "./plan.ts";
import { Planner } from "./planner.ts";
import { drawStyle } from "./styles.ts";
import type { Tactics } from "./tactics.ts";

/** The shares of attempts that set out from a waypoint, and that make for one. */
const FROM_WAYPOINT = 0.7;
const TO_WAYPOINT = 0.45;
/** A waypoint is the most open of this many positions along a path. */
const WAYPOINT_CHOICES = 3;

/** A position that an earlier attempt passed through, and its entry in the trail. */
interface Waypoint extends Position {
  entry: number;
}

export class End {
  readonly #lore: Lore;
  readonly #dice: Dice;
  readonly #meter: Meter;
  readonly #planner: Planner;
  readonly #patches: Patches;
  /** The best position of each attempt so far, and how many of its boxes are off their goals. */
  readonly #peaks: { entry: number; loose: number }[] = [];

  constructor(lore: Lore, dice: Dice, meter: Meter) {
    const { floor, layout } = lore.trail;
    this.#lore = lore;
    this.#dice = dice;
    this.#meter = meter;
    this.#planner = new Planner(floor, meter, dice);
    this.#patches = new Patches(floor, layout.blocked);
  }

  /** Returns the winning pushes, or nothing if there is no trip left for any attempt to try. */
  *attempt(tactics: Tactics, patience: number, other: End): Steps<Move[] | "gave up" | undefined> {
    const { floor, roots } = this.#lore.trail, dice = this.#dice, style = drawStyle(dice);
    using loan = new Loan(this.#meter);
    // Far along a path is often lost already, and that is worse in a target than in a start.
    const start = dice.chance(FROM_WAYPOINT) ? this.#waypoint(0.3, 1) : undefined;
    let plan = anyOrder(floor);
    if (tactics.plans) {
      const target = dice.chance(TO_WAYPOINT) ? other.#waypoint(0.1, 0.6) : undefined;
      const leg = { ...target ? endingAt(floor, target) : floor, start: start ?? floor.start };
      const last = yield* this.#planner.lastStage(leg, style.wary, patience, loan);
      plan = yield* planFrom(floor, last, style.loose, loan);
    }
    const fess = new Fess(floor, plan, style, this.#lore, this.#meter, tactics);
    const pushes = yield* fess.run(start ? [start.entry] : roots, patience);
    if (pushes || (fess.exhausted && !start)) return pushes;
    this.#learnFrom(fess.best, patience / 2);
    return "gave up";
  }

  /** A position between these parts of the way to the better of two peaks drawn by lot. */
  #waypoint(earliest: number, latest: number): Waypoint | undefined {
    if (this.#peaks.length === 0) return undefined;
    const { trail } = this.#lore, { layout } = trail, dice = this.#dice;
    const one = dice.pick(this.#peaks), other = dice.pick(this.#peaks);
    const path = trail.pathTo((one.loose <= other.loose ? one : other).entry);
    const stretch = path.slice(path.length * earliest, Math.ceil(path.length * latest));
    let best: Waypoint | undefined, fewest = Infinity;
    for (let drawn = 0; drawn < WAYPOINT_CHOICES && stretch.length > 0; drawn++) {
      const entry = dice.pick(stretch);
      trail.load(entry);
      this.#patches.survey(layout.player);
      if (this.#patches.count >= fewest) continue;
      fewest = this.#patches.count;
      best = { entry, boxes: [...layout.boxes], player: layout.player };
    }
    return best;
  }

  /** Keeps an attempt's best position, and looks for a knot that shows where it went wrong. */
  #learnFrom(peak: number, effort: number): void {
    const { trail, knots } = this.#lore, { floor, layout } = trail, meter = this.#meter;
    trail.load(peak);
    const loose = layout.boxes.filter((box) => !floor.isGoal[box]).length;
    this.#peaks.push({ entry: peak, loose });
    // A knot may be too large to judge at the peak, so positions ever nearer the root get a turn.
    const path = trail.pathTo(peak), until = meter.effort + effort;
    for (let at = path.length - 1; at > 0 && meter.effort < until; at = (at - 1) >> 1) {
      if (trail.study(path[at], knots, effort)) return;
    }
  }
}
