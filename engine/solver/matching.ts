/**
 * The cheapest way to give every box a target of its own, by shortest augmenting paths (the
 * Hungarian method). After one box moves, one more path gives the new total.
 */
import { FAR, LOST } from "./distances.ts";
import type { Layout } from "./layout.ts";
import type { Meter } from "./meter.ts";
import type { Sides } from "./sides.ts";

const UNREACHED = 2 ** 29;
const NONE = -1;
/** Prices are kept from one position to the next as a good guess, but drift if never cleared. */
const USES_OF_PRICES = 64;

export class Matching {
  readonly #sides: Sides;
  readonly #costs: Uint16Array;
  readonly #meter: Meter;
  /** For each box: where its costs begin, and its target. */
  readonly #row: Int32Array;
  readonly #target: Int32Array;
  /** For each target: its box, its price, and the length and last box of the best path to it. */
  readonly #owner: Int32Array;
  readonly #price: Int32Array;
  readonly #length: Int32Array;
  readonly #via: Int32Array;
  /** All targets. The last path search settled those from `#unsettled` on. */
  readonly #order: Int32Array;
  #unsettled = 0;
  #total = 0;
  #uses = 0;

  /** `costs` has `count` distances for each stance, one to each target. */
  constructor(sides: Sides, costs: Uint16Array, count: number, meter: Meter) {
    this.#sides = sides;
    this.#costs = costs;
    this.#meter = meter;
    this.#row = new Int32Array(count);
    this.#target = new Int32Array(count);
    this.#owner = new Int32Array(count);
    this.#price = new Int32Array(count);
    this.#length = new Int32Array(count);
    this.#via = new Int32Array(count);
    this.#order = new Int32Array(count).map((_, index) => index);
  }

  measure({ boxes, player }: Layout): number {
    const row = this.#row, target = this.#target, owner = this.#owner, price = this.#price;
    const length = this.#length, order = this.#order, count = boxes.length;
    if (++this.#uses % USES_OF_PRICES === 0) price.fill(0);
    for (let box = 0; box < count; box++) owner[box] = target[box] = NONE;
    for (let box = 0; box < count; box++) {
      row[box] = this.#sides.stance(boxes[box], player) * count;
      let end = this.#pathFrom(box, row[box]);
      if (end === NONE) return LOST;
      for (let at = this.#unsettled + 1; at < count; at++) {
        price[order[at]] += length[order[at]] - length[end];
      }
      while (end !== NONE) {
        const taker = owner[end] = this.#via[end];
        const given = target[taker];
        target[taker] = end;
        end = given;
      }
    }
    let total = 0;
    for (let box = 0; box < count; box++) total += this.#costs[row[box] + target[box]];
    return this.#total = total;
  }

  after(box: number, stance: number): number {
    const freed = this.#target[box];
    this.#owner[freed] = NONE;
    const end = this.#pathFrom(box, stance * this.#row.length);
    this.#owner[freed] = box;
    if (end === NONE) return LOST;
    const before = this.#costs[this.#row[box] + freed] - this.#price[freed];
    return this.#total - before + this.#length[freed];
  }

  /** The total if the box keeps its target, or trades it with one other box. */
  guess(box: number, stance: number): number {
    const costs = this.#costs, row = this.#row, target = this.#target, count = row.length;
    const own = target[box], moved = stance * count;
    let least = UNREACHED;
    for (let other = 0; other < count; other++) {
      const traded = target[other];
      const cost = costs[moved + traded] + costs[row[other] + own] - costs[row[other] + traded];
      if (cost < least) least = cost;
    }
    this.#meter.effort += count >> 2;
    return this.#total - costs[row[box] + own] + least;
  }

  /** Dijkstra's search from a box to the nearest free target, which it returns. */
  #pathFrom(box: number, row: number): number {
    const costs = this.#costs, owner = this.#owner, price = this.#price;
    const length = this.#length, via = this.#via, order = this.#order, count = order.length;
    for (let target = 0; target < count; target++) length[target] = UNREACHED;
    for (let open = count, base = 0;;) {
      let least = UNREACHED, nearest = NONE;
      for (let at = 0; at < open; at++) {
        const target = order[at];
        const cost = costs[row + target];
        let far = length[target];
        if (cost !== FAR && base + cost - price[target] < far) {
          far = length[target] = base + cost - price[target];
          via[target] = box;
        }
        if (far < least || (far === least && owner[target] === NONE)) {
          least = far;
          nearest = at;
        }
      }
      if (least === UNREACHED) return NONE;
      const target = order[nearest];
      order[nearest] = order[--open];
      order[open] = target;
      box = owner[target];
      if (box === NONE) {
        this.#unsettled = open;
        this.#meter.effort += (count - open) * count >> 1;
        return target;
      }
      row = this.#row[box];
      base = least - costs[row + target] + price[target];
    }
  }
}
