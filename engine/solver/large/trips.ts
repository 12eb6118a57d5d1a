/** Everywhere that one box can be taken while the others stay: the "macro moves" of FESS. */
import { type Floor, type Move, NOWHERE, type Way } from "../floor.ts";
import type { Meter } from "../meter.ts";
import { type FloorParts, Parts } from "./parts.ts";

/** `cell * 4 + side`: a box on that cell, with the player on that side of it. */
export type Stance = number;

export const ANY_SIDE = 15;

/** Whether the box can go one step to a `live` cell, with the player on one of `sides`. */
export function canMove(
  { next, way }: Floor,
  blocked: Uint8Array,
  live: Uint8Array,
  box: number,
  sides: number,
): boolean {
  for (let side = 0; side < 4; side++) {
    const beside = next[box * 4 + side];
    if (!(sides >> side & 1) || blocked[beside]) continue;
    const ahead = way === "push" ? next[box * 4 + (side ^ 2)] : next[beside * 4 + side];
    if (!blocked[ahead] && live[way === "push" ? ahead : beside]) return true;
  }
  return false;
}

export class Trips {
  /** The stances found, nearest first. Those before `first` are where the box began. */
  readonly stances: Int32Array;
  /** The pushes or pulls that each of them takes. */
  readonly lengths: Uint16Array;
  first = 0;
  count = 0;
  /** The floor as it was with the travelling box lifted. It can be asked only while that is so. */
  readonly parts: FloorParts;
  readonly #next: Uint16Array;
  readonly #blocked: Uint8Array;
  readonly #meter: Meter;
  readonly #previous: Int32Array;
  /** For each cell, the sides found so far, and for each stance found, the sides it stands for. */
  readonly #seen: Uint8Array;
  readonly #sides: Uint8Array;

  constructor(floor: Floor, blocked: Uint8Array, meter: Meter, parts?: FloorParts) {
    this.#next = floor.next;
    this.#blocked = blocked;
    this.#meter = meter;
    this.parts = parts ?? new Parts(floor, blocked);
    this.stances = meter.table(Int32Array, floor.size * 4);
    this.lengths = meter.table(Uint16Array, floor.size * 4);
    this.#previous = meter.table(Int32Array, floor.size * 4);
    this.#sides = meter.table(Uint8Array, floor.size * 4);
    this.#seen = new Uint8Array(floor.size);
  }

  /**
   * Takes a box from any of `origins`, which must not be blocked, with the player on one of
   * `sides` (a bit each). It keeps to the `allowed` cells, if there are any.
   */
  explore(origins: readonly number[], sides: number, way: Way, allowed?: Uint8Array): void {
    const next = this.#next, blocked = this.#blocked, seen = this.#seen, stances = this.stances;
    this.parts.reset();
    seen.fill(0);
    this.count = 0;
    for (const origin of origins) {
      this.parts.walk(origin);
      for (let side = 0; side < 4; side++) {
        const free = !blocked[next[origin * 4 + side]];
        if (free && (sides & ~seen[origin]) >> side & 1) this.#add(origin, side, -1);
      }
    }
    this.first = this.count;
    const pushing = way === "push";
    for (let index = 0; index < this.count; index++) {
      const at = stances[index] & ~3, open = this.#sides[index];
      for (let side = 0; side < 4; side++) {
        if (!(open >> side & 1)) continue;
        const to = next[at + (pushing ? side ^ 2 : side)];
        if (blocked[pushing ? to : next[to * 4 + side]] || seen[to] >> side & 1) continue;
        if (allowed === undefined || allowed[to]) this.#add(to, side, index);
      }
    }
    this.#meter.work(this.parts.count * 2 + this.count * 4 + 10 + (seen.length >> 4));
  }

  reaches(cell: number): boolean {
    return this.#seen[cell] !== 0;
  }

  /** The pushes that lead to a stance found by pushing. */
  pushesTo(stance: Stance): Move[] {
    const pushes: Move[] = [];
    let index = this.stances.indexOf(stance);
    for (; index >= this.first; index = this.#previous[index]) {
      const at = this.stances[index];
      pushes.push(this.#next[at] * 4 + ((at & 3) ^ 2));
    }
    return pushes.reverse();
  }

  /** The pushes that take back the pulls to a stance found by pulling. */
  pushesFrom(stance: Stance): Move[] {
    const pushes: Move[] = [];
    let index = this.stances.indexOf(stance);
    for (; index >= this.first; index = this.#previous[index]) pushes.push(this.stances[index] ^ 2);
    return pushes;
  }

  #add(cell: number, side: number, previous: number): void {
    const index = this.count++;
    this.stances[index] = cell * 4 + side;
    this.lengths[index] = previous < 0 ? 0 : this.lengths[previous] + 1;
    this.#previous[index] = previous;
    this.#seen[cell] |= this.#sides[index] = this.parts.sidesWith(cell, side);
  }
}

/** Trips on a floor of their own, where the caller says which cells are as good as walls. */
export function tripsAround(floor: Floor, meter: Meter): { walls: Uint8Array; trips: Trips } {
  const walls = new Uint8Array(floor.size);
  walls[NOWHERE] = 1;
  return { walls, trips: new Trips(floor, walls, meter) };
}
