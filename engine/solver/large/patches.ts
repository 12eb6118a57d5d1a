/** The patches of free floor that the boxes leave. Their number is the "connectivity" of FESS. */
import type { Floor } from "../floor.ts";
import type { Reach } from "../reach.ts";

/** The lowest cell of a finished flood, which names the patch wherever in it the player stands. */
export function lowestIn(reach: Reach): number {
  let cell = 1;
  while (!reach.has(cell)) cell++;
  return cell;
}

export class Patches {
  /** For each cell: 0 if it is blocked, 1 in the player's patch, and above that in the others. */
  readonly label: Uint16Array;
  count = 0;
  /** The size of the player's patch, and its lowest cell. */
  area = 0;
  corner = 0;
  readonly #next: Uint16Array;
  readonly #blocked: Uint8Array;
  readonly #cells: Uint16Array;

  constructor({ size, next }: Floor, blocked: Uint8Array) {
    this.#next = next;
    this.#blocked = blocked;
    this.label = new Uint16Array(size);
    this.#cells = new Uint16Array(size);
  }

  survey(player: number): void {
    const label = this.label.fill(0), blocked = this.#blocked;
    this.count = 0;
    this.area = this.#flood(player);
    this.corner = label.indexOf(1);
    for (let cell = 1; cell < label.length; cell++) {
      if (!label[cell] && !blocked[cell]) this.#flood(cell);
    }
  }

  /** A bit for each side of the box that the player can walk to. */
  sidesOf(box: number): number {
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      if (this.label[this.#next[box * 4 + side]] === 1) sides |= 1 << side;
    }
    return sides;
  }

  /** How many patches touch the box, and so would be joined without it. */
  around(box: number): number {
    const { label } = this, next = this.#next, at = box * 4;
    const a = label[next[at]], b = label[next[at + 1]];
    const c = label[next[at + 2]], d = label[next[at + 3]];
    return (a ? 1 : 0) + (b && b !== a ? 1 : 0) + (c && c !== a && c !== b ? 1 : 0) +
      (d && d !== a && d !== b && d !== c ? 1 : 0);
  }

  #flood(seed: number): number {
    const { label } = this, next = this.#next, blocked = this.#blocked, cells = this.#cells;
    const mark = label[seed] = ++this.count;
    let found = 1;
    cells[0] = seed;
    for (let index = 0; index < found; index++) {
      for (let move = cells[index] * 4, end = move + 4; move < end; move++) {
        const cell = next[move];
        if (blocked[cell] || label[cell]) continue;
        label[cell] = mark;
        cells[found++] = cell;
      }
    }
    return found;
  }
}
