/** Where the player can walk. The flood goes only as far as the questions need. */
import type { Floor } from "./floor.ts";

export class Reach {
  /** The first `count` are the cells found, nearest first. */
  readonly cells: Uint16Array;
  count = 0;
  readonly #next: Uint16Array;
  readonly #blocked: Uint8Array;
  readonly #marks: Int32Array;
  #mark = 0;
  #done = 0;

  /** `blocked` is a layout's, and is read as it is at the time of each flood. */
  constructor(floor: Floor, blocked: Uint8Array) {
    this.#next = floor.next;
    this.#blocked = blocked;
    this.#marks = new Int32Array(floor.size);
    this.cells = new Uint16Array(floor.size);
  }

  /** Finds everything within reach, for `has`. */
  flood(player: number): void {
    this.begin(player);
    this.leadsTo(0);
  }

  has(cell: number): boolean {
    return this.#marks[cell] === this.#mark;
  }

  /** Starts a flood for `leadsTo` to carry on. */
  begin(player: number): void {
    this.#marks[player] = ++this.#mark;
    this.cells[0] = player;
    this.count = 1;
    this.#done = 0;
  }

  leadsTo(target: number): boolean {
    const next = this.#next, blocked = this.#blocked, marks = this.#marks, mark = this.#mark;
    const cells = this.cells;
    let count = this.count, done = this.#done;
    while (done < count && marks[target] !== mark) {
      const first = cells[done++] * 4;
      for (let move = first; move < first + 4; move++) {
        const cell = next[move];
        if (blocked[cell] !== 0 || marks[cell] === mark) continue;
        marks[cell] = mark;
        cells[count++] = cell;
      }
    }
    this.count = count;
    this.#done = done;
    return marks[target] === mark;
  }
}

/** One cell of each patch of free floor. */
export function placesToStand(floor: Floor, blocked: Uint8Array): number[] {
  const reach = new Reach(floor, blocked), covered = blocked.slice(), places: number[] = [];
  for (let cell = covered.indexOf(0); cell >= 0; cell = covered.indexOf(0, cell)) {
    places.push(cell);
    reach.flood(cell);
    for (let index = 0; index < reach.count; index++) covered[reach.cells[index]] = 1;
  }
  return places;
}
