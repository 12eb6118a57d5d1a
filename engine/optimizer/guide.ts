/** The solution being improved, as the positions that it passes: stop `n` comes after `n` pushes. */
import type { Floor, Move } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";
import type { Figure } from "./figure.ts";
import type { Heights } from "./heights.ts";
import { pushesOf, shiftBit, wordsFor } from "./scene.ts";

/** How far from its parent's stop a position's own is looked for. */
const LOOK_BACK = 20;
const LOOK_AHEAD = 60;

export class Guide {
  readonly pushes: Move[];
  /** The sets of boxes at the stops, one after another. */
  readonly boxes: Int32Array<ArrayBuffer>;
  /** For each stop, what is left of the solution. */
  readonly left: Record<Figure, Int32Array>;
  /** What `follow` found: the nearest stop, and how many boxes are not where they are there. */
  stop = 0;
  strays = 0;
  readonly #next: Uint16Array;
  readonly #words: number;
  /** For each stop, how much more is left than the lower bound says. */
  readonly #excess: Int32Array;
  readonly #penalty: number;
  readonly #nearStops = new Int32Array(LOOK_BACK + LOOK_AHEAD + 1);
  readonly #nearStrays = new Int32Array(LOOK_BACK + LOOK_AHEAD + 1);
  #nearCount = 0;
  readonly weight: number;

  constructor(
    floor: Floor,
    heights: Heights,
    lurd: string,
    figure: Figure,
    meter: Meter,
    penalty: number,
  ) {
    const next = this.#next = floor.next;
    const words = this.#words = wordsFor(floor);
    const pushes = this.pushes = pushesOf(floor, lurd);
    const stops = pushes.length + 1;
    const boxes = this.boxes = meter.table(Int32Array, stops * words);
    const left = this.left = { pushes: new Int32Array(stops), moves: new Int32Array(stops) };
    this.#excess = new Int32Array(stops);
    this.#penalty = penalty;
    let bound = -heights.ofGoals;
    for (const box of floor.start.boxes) {
      boxes[box >> 5] |= 1 << box;
      bound += heights.of[box];
    }
    this.weight = 1;
    for (let stop = 0, moves = 0; stop < stops; stop++) {
      meter.work(words);
      left.pushes[stop] = pushes.length - stop;
      left.moves[stop] = lurd.length - moves;
      this.#excess[stop] = left[figure][stop] - bound * this.weight;
      if (stop === pushes.length) break;
      const from = pushes[stop] >> 2, to = next[pushes[stop]];
      boxes.copyWithin((stop + 1) * words, stop * words, (stop + 1) * words);
      shiftBit(boxes, (stop + 1) * words, from, to);
      bound += heights.of[to] - heights.of[from];
      while (lurd[moves++] >= "a");
    }
  }

  /** Finds the stops that a position is near to, given its strays at one stop. */
  locate(blocked: Uint8Array, stop: number, strays: number): void {
    const { pushes } = this, next = this.#next, excess = this.#excess, penalty = this.#penalty;
    const stops = this.#nearStops, counts = this.#nearStrays;
    const first = Math.max(0, stop - LOOK_BACK), last = Math.min(pushes.length, stop + LOOK_AHEAD);
    const limit = excess[stop] + (strays + 2) * penalty, most = strays + 1;
    for (let at = stop - 1; at >= first; at--) {
      strays += blocked[next[pushes[at]]] - blocked[pushes[at] >> 2];
    }
    let count = 0;
    for (let at = first;; at++) {
      if (strays <= 1 || (strays <= most && excess[at] + strays * penalty <= limit)) {
        stops[count] = at;
        counts[count++] = strays;
      }
      if (at === last) break;
      strays += blocked[pushes[at] >> 2] - blocked[next[pushes[at]]];
    }
    this.#nearCount = count;
  }

  /** How far the located position is from the solution after one more push. */
  follow(from: number, to: number): number {
    const { boxes } = this, words = this.#words, excess = this.#excess, penalty = this.#penalty;
    const stops = this.#nearStops, counts = this.#nearStrays;
    let least = 2 ** 30;
    for (let index = this.#nearCount - 1; index >= 0; index--) {
      const stop = stops[index], at = stop * words;
      const strays = counts[index] + (boxes[at + (from >> 5)] >> from & 1) -
        (boxes[at + (to >> 5)] >> to & 1);
      const cost = excess[stop] + strays * penalty;
      if (cost >= least && strays > 0) continue;
      least = cost;
      this.stop = stop;
      this.strays = strays;
      if (strays === 0) break;
    }
    return least;
  }
}
