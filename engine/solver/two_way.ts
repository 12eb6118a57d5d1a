/** A search by pushes from the start and one by pulls from the goals, until they meet. */
import { type Move, reversed } from "./floor.ts";
import { Frontier, type Weights } from "./frontier.ts";
import type { Knowledge } from "./knowledge.ts";
import { Layout } from "./layout.ts";
import { ABSENT } from "./position_table.ts";
import { Reach } from "./reach.ts";
import type { Resumable, Verdict } from "./turns.ts";

/**
 * The order of BAE* (Sadhukhan, 2013): that of A*, plus the pushes known to be wasted so far. The
 * two halves' lowest priorities then add up to at most twice the length of any solution not found.
 */
export const FEWEST_PUSHES: Weights = { cost: 2, ahead: 1, behind: -1 };
export const GREEDY: Weights = { cost: 1, ahead: 2, behind: -1 };

export class TwoWaySearch implements Resumable {
  readonly #knowledge: Knowledge;
  readonly #optimal: boolean;
  readonly #forward: Frontier;
  readonly #backward: Frontier;
  #best?: Move[];
  #effort = 0;

  /** With any weights but `FEWEST_PUSHES`, the first meeting ends the search. */
  constructor(knowledge: Knowledge, weights: Weights) {
    const { floor, meter } = this.#knowledge = knowledge;
    this.#optimal = weights === FEWEST_PUSHES;
    const layout = new Layout(floor, floor.goals);
    const forward = this.#forward = new Frontier(knowledge, layout, "push", weights, (entry) => {
      this.#meet(entry, this.#backward.table.find());
    });
    const backward = this.#backward = new Frontier(knowledge, layout, "pull", weights, (entry) => {
      this.#meet(this.#forward.table.find(), entry);
    });

    // The player may finish in any part of the floor that the boxes on their goals leave.
    const reach = new Reach(floor, layout.blocked);
    const covered = layout.blocked.slice();
    for (let cell = covered.indexOf(0); cell >= 0; cell = covered.indexOf(0, cell)) {
      reach.flood(layout.player = cell);
      meter.work(reach.count + layout.bits.length);
      for (let index = 0; index < reach.count; index++) covered[reach.cells[index]] = 1;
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
      if (forward.queue.length === 0 || backward.queue.length === 0) {
        return this.#best ?? "unsolvable";
      }
      if (this.#best && (!this.#optimal || this.#isProved(this.#best))) return this.#best;
      (forward.queue.length <= backward.queue.length ? forward : backward).expandBest();
    }
    return undefined;
  }

  /** Each push changes one box's colour on a chequerboard, so a better solution is 2 shorter. */
  #isProved(best: Move[]): boolean {
    return this.#forward.queue.lowest + this.#backward.queue.lowest > 2 * (best.length - 2);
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
