/** A search by pushes from the start and one by pulls from the goals, until they meet. */
import { type Move, reversed } from "./floor.ts";
import { Frontier, type Order } from "./frontier.ts";
import type { Knowledge } from "./knowledge.ts";
import { Layout } from "./layout.ts";
import { ABSENT } from "./position_table.ts";
import { placesToStand } from "./reach.ts";
import type { Resumable, Verdict } from "./turns.ts";

/**
 * The order of BAE* (Sadhukhan, 2013): that of A*, plus the pushes known to be wasted so far. The
 * two halves' lowest priorities then add up to at most twice the length of any solution not found.
 */
export const FEWEST_PUSHES: Order = [{ cost: 2, ahead: 1, behind: -1, repeats: 0 }];

/** One queue heads for the far end. The other favours moves seldom tried, to get out of ruts. */
export const GREEDY: Order = [
  { cost: 1, ahead: 2, behind: 0, repeats: 0 },
  { cost: 0, ahead: 1, behind: 0, repeats: 2 },
];

export class TwoWaySearch implements Resumable {
  readonly #knowledge: Knowledge;
  readonly #optimal: boolean;
  readonly #forward: Frontier;
  readonly #backward: Frontier;
  #best?: Move[];
  #effort = 0;

  /** With any order but `FEWEST_PUSHES`, the first meeting ends the search. */
  constructor(knowledge: Knowledge, order: Order) {
    const { floor, meter } = this.#knowledge = knowledge;
    this.#optimal = order === FEWEST_PUSHES;
    const layout = new Layout(floor, floor.goals);
    const forward = this.#forward = new Frontier(knowledge, layout, "push", order, (entry) => {
      this.#meet(entry, this.#backward.table.find());
    });
    const backward = this.#backward = new Frontier(knowledge, layout, "pull", order, (entry) => {
      this.#meet(this.#forward.table.find(), entry);
    });

    // The player may finish in any part of the floor that the boxes on their goals leave.
    for (const place of placesToStand(floor, layout.blocked)) {
      layout.player = place;
      meter.work(layout.bits.length);
      backward.addRoot();
    }

    layout.place(floor.start.boxes, floor.start.player);
    if (floor.start.boxes.every((cell) => floor.isGoal[cell])) forward.addRootsAround();
    else forward.addRoot();
  }

  advance(effort: number): Verdict {
    const { meter } = this.#knowledge;
    const forward = this.#forward, backward = this.#backward;
    this.#knowledge.deepen(this.#effort);
    this.#effort += effort;
    for (const end = meter.effort + effort; meter.effort < end;) {
      if (forward.waiting === 0 || backward.waiting === 0) {
        return this.#best ?? "unsolvable";
      }
      if (this.#best && (!this.#optimal || this.#isProved(this.#best))) return this.#best;
      (forward.waiting <= backward.waiting ? forward : backward).expandBest();
    }
    return undefined;
  }

  /** Each push changes one box's colour on a chequerboard, so a better solution is 2 shorter. */
  #isProved(best: Move[]): boolean {
    return this.#forward.lowest + this.#backward.lowest > 2 * (best.length - 2);
  }

  #meet(ahead: number, behind: number): void {
    if (ahead === ABSENT || behind === ABSENT) return;
    const forward = this.#forward, backward = this.#backward;
    if (forward.costOf(ahead) + backward.costOf(behind) >= forward.limit) return;
    const rest = backward.movesBack(behind).map((pull) => reversed(this.#knowledge.floor, pull));
    this.#best = forward.movesBack(ahead).reverse().concat(rest);
    forward.limit = backward.limit = this.#best.length;
  }
}
