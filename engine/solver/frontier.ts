/** One half of a two-way search: best first, by pushes from the start or by pulls from the goals. */
import type { Bound } from "./bound.ts";
import { Corrals } from "./corral.ts";
import { LOST } from "./distances.ts";
import { type Move, otherWay, type Way } from "./floor.ts";
import { Freeze } from "./freeze.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Layout } from "./layout.ts";
import { ABSENT, PositionTable } from "./position_table.ts";
import { Queue } from "./queue.ts";
import { Reach } from "./reach.ts";

/** A position's priority is the sum of these numbers, each times its weight. */
export interface Weights {
  /** The moves made to get here. */
  cost: number;
  /** The bound on the moves that are left. */
  ahead: number;
  /** The bound on the moves that it takes to get here. */
  behind: number;
  /** How often the same move has led to a position with the same bound ahead. */
  repeats: number;
}

/** Each set of weights has a queue of all the waiting positions, and the queues take turns. */
export type Order = readonly Weights[];

// The fields of a position. Once it is expanded, its cost is stored inverted.
const PARENT = 0;
const MOVE = 1;
const COST = 2;
const FIELD_COUNT = 3;

const NO_MOVE = 0;
const MAX_REPEAT_COUNTS = 2 ** 18;
/** What it costs to try a move, beside the bounds, in the meter's units. */
const EFFORT_PER_MOVE = 12;

export class Frontier {
  readonly table: PositionTable;
  /** Only ways shorter than this are of interest. */
  limit = Infinity;
  readonly #knowledge: Knowledge;
  readonly #layout: Layout;
  readonly #way: Way;
  readonly #order: Order;
  /** The bound for `Weights.behind`, if the order has any use for it. */
  readonly #behind?: Bound;
  readonly #queues: Queue[];
  /** Counts for `Weights.repeats`. They only steer, so it does no harm that some are shared. */
  readonly #repeats: Int32Array;
  #expanded = 0;
  readonly #onReached: (entry: number) => void;
  readonly #reach: Reach;
  readonly #freeze: Freeze;
  readonly #corrals: Corrals;

  /** `onReached` is called, with the layout in place, for each new or shorter way to a position. */
  constructor(
    knowledge: Knowledge,
    layout: Layout,
    way: Way,
    order: Order,
    onReached: (entry: number) => void,
  ) {
    const { floor, meter, usable } = this.#knowledge = knowledge;
    this.#layout = layout;
    this.#way = way;
    this.#order = order;
    if (order.some(({ behind }) => behind)) this.#behind = knowledge.bounds[otherWay(way)];
    this.#onReached = onReached;
    this.table = new PositionTable(floor, layout, meter, FIELD_COUNT);
    this.#queues = order.map(() => new Queue(meter));
    const counts = Math.min(floor.next.length * 64, MAX_REPEAT_COUNTS);
    this.#repeats = meter.table(Int32Array, order.some(({ repeats }) => repeats) ? counts : 1);
    this.#reach = new Reach(floor, layout.blocked);
    this.#freeze = new Freeze(floor, usable, layout.blocked);
    this.#corrals = new Corrals(floor, usable, layout, this.#reach);
  }

  /** How many positions are still to be expanded. */
  get waiting(): number {
    return this.table.count - this.#expanded;
  }

  /** No waiting position has a lower priority by the first weights. */
  get lowest(): number {
    return this.#queues[0].lowest;
  }

  /** Starts from the layout. Its priority is the lowest that it could have. */
  addRoot(): void {
    const entry = this.table.add();
    for (const queue of this.#queues) queue.push(0, entry);
    this.#onReached(entry);
  }

  /** Starts from every position one move away from the layout, which itself is not stored. */
  addRootsAround(): void {
    this.#reach.flood(this.#layout.player);
    this.#branch(ABSENT, 0);
  }

  expandBest(): void {
    const queue = this.#queues[this.#expanded++ % this.#queues.length];
    let entry = queue.pop();
    while (this.table.get(entry, COST) < 0) entry = queue.pop();
    const cost = this.table.get(entry, COST);
    this.#knowledge.meter.expand();
    this.table.set(entry, COST, ~cost);
    this.table.load(entry);
    this.#reach.flood(this.#layout.player);
    if (this.#way === "push") this.#corrals.choose();
    this.#branch(entry, cost);
  }

  costOf(entry: number): number {
    const cost = this.table.get(entry, COST);
    return cost < 0 ? ~cost : cost;
  }

  /** The moves that led to a position, last first. */
  movesBack(entry: number): Move[] {
    const moves: Move[] = [];
    for (; entry !== ABSENT; entry = this.table.get(entry, PARENT)) {
      const move = this.table.get(entry, MOVE);
      if (move !== NO_MOVE) moves.push(move);
    }
    return moves;
  }

  #branch(parent: number, costSoFar: number): void {
    const { floor: { next, size }, meter, usable, bounds, groups } = this.#knowledge;
    const layout = this.#layout, reach = this.#reach, table = this.table;
    const { boxes, blocked, player } = layout;
    const pushing = this.#way === "push";
    const ahead = bounds[this.#way], behind = this.#behind, deadlocks = groups?.[this.#way];
    const cost = costSoFar + 1;
    let measured = false;
    meter.work(size + boxes.length * 4);

    for (let box = 0; box < boxes.length; box++) {
      const from = boxes[box];
      for (let move = from * 4; move < from * 4 + 4; move++) {
        const to = next[move];
        if (!usable[to] || blocked[to] || !reach.has(pushing ? next[move ^ 2] : to)) continue;
        const stance = to * 4 + (pushing ? (move & 3) ^ 2 : move & 3);
        if (pushing ? !this.#corrals.allows(move) : blocked[next[stance]]) continue;
        meter.work(EFFORT_PER_MOVE + layout.bits.length);

        layout.shift(box, to);
        layout.player = next[stance];
        let entry = table.find();
        const wanted = entry === ABSENT
          ? !(pushing && this.#freeze.isDeadlock(to)) && (deadlocks?.allows(layout, box) ?? true)
          : cost < table.get(entry, COST);
        layout.shift(box, from);
        if (!wanted) continue;

        // Many positions have no new move at all, so the bounds wait for the first.
        if (!measured) {
          layout.player = player;
          if (ahead.measure(layout) === LOST) return;
          behind?.measure(layout);
          measured = true;
        }
        const left = ahead.after(box, stance);
        if (left === LOST || cost + left >= this.limit) continue;

        layout.shift(box, to);
        layout.player = next[stance];
        if (entry === ABSENT) entry = table.add();
        table.set(entry, PARENT, parent);
        table.set(entry, MOVE, move);
        table.set(entry, COST, cost);
        this.#enqueue(entry, move, cost, left, behind?.after(box, stance) ?? 0);
        this.#onReached(entry);
        layout.shift(box, from);
      }
    }
  }

  #enqueue(entry: number, move: Move, cost: number, ahead: number, behind: number): void {
    const kind = (ahead * this.#knowledge.floor.next.length + move) >>> 0;
    const repeats = this.#repeats[kind % this.#repeats.length]++;
    for (let index = 0; index < this.#queues.length; index++) {
      const weights = this.#order[index];
      const priority = weights.cost * cost + weights.ahead * ahead + weights.behind * behind +
        weights.repeats * repeats;
      this.#queues[index].push(priority, entry);
    }
  }
}
