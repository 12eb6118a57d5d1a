/**
 * PI-corral pruning. A corral is floor that the player cannot reach, with the boxes that fence it.
 * Suppose that it has to be opened some time, that whichever of its boxes moves first can only go
 * inwards, and that the player can make all those pushes now. Then any solution can be reordered to
 * begin with one of them, at no cost in pushes, and no other push needs trying.
 */
import { type Floor, type Move, NOWHERE } from "./floor.ts";
import type { Layout } from "./layout.ts";
import type { Reach } from "./reach.ts";

/** Corrals may overlap, so the floor is gone over at most about this many times. */
const MAX_PASSES = 3;

export class Corrals {
  readonly #floor: Floor;
  readonly #live: Uint8Array;
  readonly #layout: Layout;
  readonly #reach: Reach;
  /** The corral being grown: its floor and boxes, as a list and as marks. */
  readonly #cells: Uint16Array;
  readonly #marks: Int32Array;
  #count = 0;
  #mark = 0;
  /** The mark of the last corral that grew from each cell's own patch of floor. */
  readonly #seeded: Int32Array;
  readonly #chosen: Int32Array;
  #chosenMark = 0;

  constructor(floor: Floor, live: Uint8Array, layout: Layout, reach: Reach) {
    this.#floor = floor;
    this.#live = live;
    this.#layout = layout;
    this.#reach = reach;
    this.#cells = new Uint16Array(floor.size);
    this.#marks = new Int32Array(floor.size);
    this.#seeded = new Int32Array(floor.size);
    this.#chosen = new Int32Array(floor.size);
  }

  /** Picks the corral with the fewest pushes, for `allows`. The reach must be flooded. */
  choose(): void {
    const { next, size } = this.#floor;
    const { boxes, blocked } = this.#layout;
    this.#chosenMark = 0;
    if (this.#reach.count + boxes.length === size - 1) return;
    const firstMark = this.#mark + 1;
    let fewest = Infinity;
    let allowance = size * MAX_PASSES;
    for (let box = 0; box < boxes.length && fewest > 0 && allowance > 0; box++) {
      for (let move = boxes[box] * 4, end = move + 4; move < end; move++) {
        const seed = next[move];
        if (blocked[seed] || this.#reach.has(seed) || this.#seeded[seed] >= firstMark) continue;
        const pushes = this.#grow(seed);
        allowance -= this.#count;
        if (pushes >= fewest) continue;
        fewest = pushes;
        this.#chosenMark = this.#mark;
        for (let index = 0; index < this.#count; index++) {
          this.#chosen[this.#cells[index]] = this.#mark;
        }
      }
    }
  }

  /** Whether a legal push still needs trying. If none does, the position is lost. */
  allows(push: Move): boolean {
    return this.#chosenMark === 0 || this.#chosen[push >> 2] === this.#chosenMark;
  }

  /** Counts the pushes into the corral around `seed`. Infinity if it does not qualify. */
  #grow(seed: number): number {
    const { next, isGoal } = this.#floor;
    const { blocked } = this.#layout;
    const reach = this.#reach, cells = this.#cells, marks = this.#marks;
    const mark = marks[NOWHERE] = ++this.#mark;
    this.#count = 0;
    this.#take(seed);
    for (let index = 0; index < this.#count; index++) this.#seeded[cells[index]] = mark;

    let pushes = 0;
    let unfinished = false;
    for (let index = 0; index < this.#count; index++) {
      const cell = cells[index];
      if (blocked[cell] !== isGoal[cell]) unfinished = true;
      if (!blocked[cell]) continue;
      for (let move = cell * 4; move < cell * 4 + 4; move++) {
        const to = next[move], behind = next[move ^ 2];
        if (!this.#live[to] || marks[behind] === mark) continue;
        if (blocked[to] && marks[to] === mark) continue;
        // Whatever stands in the way of this push joins the corral, so the push cannot come first.
        if (!reach.has(behind)) this.#take(behind);
        else if (reach.has(to)) return Infinity;
        else {
          if (marks[to] !== mark) this.#take(to);
          if (!blocked[to]) pushes++;
        }
      }
    }
    return unfinished ? pushes : Infinity;
  }

  /** Adds a box, or a patch of floor with the boxes around it. */
  #take(first: number): void {
    const { next } = this.#floor;
    const { blocked } = this.#layout;
    const cells = this.#cells, marks = this.#marks, mark = this.#mark;
    let count = this.#count;
    marks[first] = mark;
    cells[count++] = first;
    for (let index = count - 1; index < count; index++) {
      if (blocked[cells[index]]) continue;
      for (let move = cells[index] * 4, end = move + 4; move < end; move++) {
        if (marks[next[move]] === mark) continue;
        marks[next[move]] = mark;
        cells[count++] = next[move];
      }
    }
    this.#count = count;
  }
}
