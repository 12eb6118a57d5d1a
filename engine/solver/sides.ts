/**
 * A lone box in a doorway cuts the floor in parts, and the player's part decides which way it can
 * go. One depth-first walk (Hopcroft and Tarjan's cut vertices) finds the parts for every cell.
 */
import { type Floor, NOWHERE } from "./floor.ts";

export class Sides {
  /** At `box * 4 + direction`: the lowest direction whose neighbour is in the same part. */
  readonly part: Uint8Array;
  readonly #next: Uint16Array;
  /** When the walk entered each cell, and the last cell below it. */
  readonly #entered: Uint16Array;
  readonly #left: Uint16Array;
  /** For each cell, a bit for each direction in which it cuts off a branch of the walk. */
  readonly #cuts: Uint8Array;
  /** For each cell, the direction back towards the walk's root. */
  readonly #back: Uint8Array;

  constructor({ size, next }: Floor) {
    this.#next = next;
    const entered = this.#entered = new Uint16Array(size);
    const left = this.#left = new Uint16Array(size);
    const cuts = this.#cuts = new Uint8Array(size);
    const back = this.#back = new Uint8Array(size);
    const low = new Uint16Array(size);
    const tried = new Uint8Array(size);
    let clock = entered[1] = low[1] = 1;
    for (let cell = 1; cell !== 1 || tried[1] < 4;) {
      if (tried[cell] === 4) {
        const parent = next[cell * 4 + back[cell]];
        left[cell] = clock;
        if (low[cell] >= entered[parent]) cuts[parent] |= 1 << (back[cell] ^ 2);
        low[parent] = Math.min(low[parent], low[cell]);
        cell = parent;
        continue;
      }
      const direction = tried[cell]++;
      const neighbour = next[cell * 4 + direction];
      if (neighbour === NOWHERE) continue;
      if (entered[neighbour]) low[cell] = Math.min(low[cell], entered[neighbour]);
      else {
        entered[neighbour] = low[neighbour] = ++clock;
        back[neighbour] = direction ^ 2;
        cell = neighbour;
      }
    }

    this.part = new Uint8Array(size * 4);
    for (let at = 4; at < size * 4; at++) {
      const box = at >> 2;
      const branch = this.#branch(box, next[at]);
      const shares = (other: number): boolean =>
        next[other] !== NOWHERE && this.#branch(box, next[other]) === branch;
      let first = next[at] === NOWHERE ? at : box * 4;
      while (first < at && !shares(first)) first++;
      this.part[at] = first & 3;
    }
  }

  /** `box * 4 + direction`, for a neighbour of the box that the player could walk to. */
  stance(box: number, player: number): number {
    return box * 4 + this.#branch(box, player);
  }

  #branch(box: number, player: number): number {
    const time = this.#entered[player];
    for (let cuts = this.#cuts[box], direction = 0; cuts !== 0; cuts >>= 1, direction++) {
      if (!(cuts & 1)) continue;
      const child = this.#next[box * 4 + direction];
      if (time >= this.#entered[child] && time <= this.#left[child]) return direction;
    }
    return this.#back[box];
  }
}
