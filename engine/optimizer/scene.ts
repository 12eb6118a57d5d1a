/** One position at a time, set up for looking at: where the boxes are, and how far each walk is. */
import { type Floor, type Move, NOWHERE } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";

/** The length of a walk to a cell that is out of reach. */
export const NO_WALK = 0xffff;

/** A set of boxes is a bit for each cell, in this many 32-bit words. */
export function wordsFor(floor: Floor): number {
  return (floor.size + 31) >> 5;
}

/** 1 if the set that begins at `words[at]` has a box on the cell, or else 0. */
export function hasBox(words: Int32Array, at: number, cell: number): number {
  return words[at + (cell >> 5)] >> cell & 1;
}

/** Moves a box in the set that begins at `words[at]`. */
export function moveBox(words: Int32Array, at: number, from: number, to: number): void {
  words[at + (from >> 5)] ^= 1 << from;
  words[at + (to >> 5)] ^= 1 << to;
}

export class Scene {
  /** 1 for a box, and for `NOWHERE`. */
  readonly blocked: Uint8Array;
  /** The boxes' cells, as of the last `load`. */
  readonly boxes: Uint16Array;
  /** Steps to each cell, as of the last `flood`. */
  readonly walk: Uint16Array;
  readonly #next: Uint16Array;
  readonly #reached: Uint16Array;
  #reachedCount = 0;

  constructor(floor: Floor) {
    this.#next = floor.next;
    this.blocked = new Uint8Array(floor.size);
    this.boxes = Uint16Array.from(floor.start.boxes);
    this.walk = new Uint16Array(floor.size).fill(NO_WALK);
    this.#reached = new Uint16Array(floor.size);
    for (const cell of [NOWHERE, ...floor.start.boxes]) this.blocked[cell] = 1;
  }

  /** Sets up the boxes of the set that begins at `words[at]`. */
  load(words: Int32Array, at: number): void {
    const { blocked, boxes } = this;
    for (let box = 0; box < boxes.length; box++) blocked[boxes[box]] = 0;
    for (let word = 0, box = 0; box < boxes.length; word++) {
      for (let bits = words[at + word]; bits !== 0; bits &= bits - 1) {
        const cell = word * 32 + 31 - Math.clz32(bits & -bits);
        blocked[cell] = 1;
        boxes[box++] = cell;
      }
    }
  }

  /** Moves a box in `blocked` alone. */
  shift(from: number, to: number): void {
    this.blocked[from] = 0;
    this.blocked[to] = 1;
  }

  /** Measures the walks from a cell, at least until `target` is reached. Returns how many. */
  flood(from: number, target = NOWHERE): number {
    const { blocked, walk } = this;
    const next = this.#next, reached = this.#reached;
    for (let index = this.#reachedCount - 1; index >= 0; index--) walk[reached[index]] = NO_WALK;
    walk[from] = 0;
    reached[0] = from;
    let count = 1;
    for (let done = 0; done < count && reached[done] !== target; done++) {
      const first = reached[done] * 4, steps = walk[reached[done]] + 1;
      for (let move = first; move < first + 4; move++) {
        const cell = next[move];
        if (blocked[cell] !== 0 || walk[cell] !== NO_WALK) continue;
        walk[cell] = steps;
        reached[count++] = cell;
      }
    }
    return this.#reachedCount = count;
  }
}

/** The pushes of a solution whose pushes are in capitals. */
export function pushesOf({ next, start }: Floor, lurd: string): Move[] {
  const pushes: Move[] = [];
  let { player } = start;
  for (const letter of lurd) {
    const direction = "lurdLURD".indexOf(letter);
    player = next[player * 4 + (direction & 3)];
    if (direction >= 4) pushes.push(player * 4 + (direction & 3));
  }
  return pushes;
}

/** The moves that make `pushes`, by the shortest walks. */
export function lurdOf(floor: Floor, pushes: Move[], meter?: Meter): string {
  const { next } = floor;
  const scene = new Scene(floor);
  const letters: string[] = [];
  let { player } = floor.start;
  for (const push of pushes) {
    const cells = scene.flood(next[push ^ 2], player);
    meter?.work(cells * 4);
    if (scene.walk[player] === NO_WALK) throw new Error("The optimizer made an impossible push");
    for (let left = scene.walk[player] - 1; left >= 0; left--) {
      let step = player * 4;
      while (scene.walk[next[step]] !== left) step++;
      letters.push("lurd"[step & 3]);
      player = next[step];
    }
    letters.push("LURD"[push & 3]);
    player = push >> 2;
    scene.shift(player, next[push]);
  }
  return letters.join("");
}
