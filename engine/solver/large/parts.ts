/**
 * How one more box would cut the free floor, for every cell at once. A depth-first walk sorts the
 * links between cells into biconnected blocks: two neighbours of a cell stay connected without it
 * exactly when their links to it are in one block.
 */
import type { Floor } from "../floor.ts";

/** What a search of trips asks about the floor. `Parts` says what each member means. */
export type FloorParts = Pick<Parts, keyof Parts>;

export class Parts {
  /** How many cells the walks since `reset` have covered. */
  count = 0;
  readonly #next: Uint16Array;
  readonly #blocked: Uint8Array;
  /** For each cell: when the walk entered it, the earliest cell that its branch links to, */
  readonly #entered: Uint16Array;
  readonly #low: Uint16Array;
  /** the cell it was entered from, its branch's size, and the cell that heads its block. */
  readonly #parent: Uint16Array;
  readonly #branch: Uint16Array;
  readonly #block: Uint16Array;
  readonly #tried: Uint8Array;
  readonly #order: Uint16Array;

  constructor({ size, next }: Floor, blocked: Uint8Array) {
    this.#next = next;
    this.#blocked = blocked;
    this.#entered = new Uint16Array(size);
    this.#low = new Uint16Array(size);
    this.#parent = new Uint16Array(size);
    this.#branch = new Uint16Array(size);
    this.#block = new Uint16Array(size);
    this.#tried = new Uint8Array(size);
    this.#order = new Uint16Array(size);
  }

  reset(): void {
    this.#entered.fill(0);
    this.count = 0;
  }

  /** Covers the patch of free floor around `root`, unless that has been done. */
  walk(root: number): void {
    const next = this.#next, blocked = this.#blocked, entered = this.#entered, low = this.#low;
    const parent = this.#parent, tried = this.#tried, order = this.#order, block = this.#block;
    if (entered[root]) return;
    const first = this.count + 1;
    let clock = entered[root] = low[root] = first;
    parent[root] = tried[root] = 0;
    for (let cell = root; cell !== 0;) {
      let direction = tried[cell], lowest = low[cell], child = 0;
      while (direction < 4) {
        const neighbour = next[cell * 4 + direction++];
        if (blocked[neighbour]) continue;
        const time = entered[neighbour];
        if (time === 0) {
          child = neighbour;
          break;
        }
        if (time < lowest) lowest = time;
      }
      low[cell] = lowest;
      if (child) {
        tried[cell] = direction;
        entered[child] = low[child] = ++clock;
        order[clock] = child;
        parent[child] = cell;
        tried[child] = 0;
        cell = child;
      } else {
        this.#branch[cell] = clock - entered[cell] + 1;
        cell = parent[cell];
        if (lowest < low[cell]) low[cell] = lowest;
      }
    }
    for (let time = first + 1; time <= clock; time++) {
      const cell = order[time];
      block[cell] = low[cell] >= entered[parent[cell]] ? cell : block[parent[cell]];
    }
    this.count = clock;
  }

  /** A bit for each side of a box on `cell` that the player can walk to from the free `side`. */
  sidesWith(cell: number, side: number): number {
    const block = this.#blockAt(cell, side);
    let sides = 0;
    for (let other = 0; other < 4; other++) {
      if (this.#blockAt(cell, other) === block) sides |= 1 << other;
    }
    return sides;
  }

  /** How many pieces a box on `cell` leaves of its patch. */
  pieces(cell: number): number {
    let pieces = this.#parent[cell] ? 1 : 0;
    for (let side = 0; side < 4; side++) if (this.#cutOff(cell, side)) pieces++;
    return pieces;
  }

  /** The size of the piece on that side of a box on `cell`. Only one patch may have been walked. */
  area(cell: number, side: number): number {
    const head = this.#blockAt(cell, side);
    if (this.#parent[head] === cell) return this.#branch[head];
    let area = this.count - 1;
    for (let other = 0; other < 4; other++) area -= this.#cutOff(cell, other);
    return area;
  }

  #blockAt(cell: number, side: number): number {
    const neighbour = this.#next[cell * 4 + side];
    if (this.#blocked[neighbour]) return 0;
    return this.#block[this.#entered[neighbour] > this.#entered[cell] ? neighbour : cell];
  }

  /** The size of the walk's branch on that side, if it hangs on `cell` alone. */
  #cutOff(cell: number, side: number): number {
    const child = this.#next[cell * 4 + side];
    const hangs = !this.#blocked[child] && this.#parent[child] === cell &&
      this.#block[child] === child;
    return hangs ? this.#branch[child] : 0;
  }
}
