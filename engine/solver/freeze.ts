/** Boxes that hold each other in place for ever. */
import { type Floor, NOWHERE } from "./floor.ts";

/** Larger clusters are taken to be loose, which is always safe. */
const MAX_LOOKS = 200;

export class Freeze {
  readonly #floor: Floor;
  readonly #live: Uint8Array;
  readonly #blocked: Uint8Array;
  /** Boxes taken to be fixed while their neighbours are tested, as a set and as a stack. */
  readonly #held: Uint8Array;
  readonly #stack = new Uint16Array(MAX_LOOKS);
  #count = 0;
  #looks = 0;

  /** `live` is for pushes, and `blocked` is a layout's. */
  constructor(floor: Floor, live: Uint8Array, blocked: Uint8Array) {
    this.#floor = floor;
    this.#live = live;
    this.#blocked = blocked;
    this.#held = new Uint8Array(floor.size);
    this.#held[NOWHERE] = 1;
  }

  /** Whether the box on `cell` can never move, and it or one that holds it is off the goals. */
  isDeadlock(cell: number): boolean {
    this.#looks = 0;
    if (!this.#isFixed(cell)) return false;
    let stray = false;
    for (let index = 0; index < this.#count; index++) {
      if (!this.#floor.isGoal[this.#stack[index]]) stray = true;
    }
    this.#release(0);
    return stray;
  }

  #isFixed(cell: number): boolean {
    if (!this.#blocked[cell] || this.#looks++ >= MAX_LOOKS) return false;
    const before = this.#count;
    this.#held[cell] = 1;
    this.#stack[this.#count++] = cell;
    if (this.#isStuck(cell * 4) && this.#isStuck(cell * 4 + 1)) return true;
    this.#release(before);
    return false;
  }

  #isStuck(move: number): boolean {
    const one = this.#floor.next[move], other = this.#floor.next[move ^ 2];
    if (this.#held[one] || this.#held[other]) return true;
    if (!this.#live[one] && !this.#live[other]) return true;
    return this.#isFixed(one) || this.#isFixed(other);
  }

  #release(keep: number): void {
    while (this.#count > keep) this.#held[this.#stack[--this.#count]] = 0;
  }
}
