/**
 * The solution being improved, and how much another position looks like one that it passes.
 * Its stop `n` is the position after `n` pushes. A stray is a box on a cell that is empty at a stop.
 */
import type { Floor, Move } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";
import type { Figure } from "./figure.ts";
import type { Heights } from "./heights.ts";
import { hasBox, moveBox, pushesOf, type Scene, wordsFor } from "./scene.ts";

/** How far from the nearest stop before a push the nearest stop after it is looked for. */
const LOOK_BACK = 20;
const LOOK_AHEAD = 60;
/** What a push is taken to cost, the walk to it included. */
const PUSH_COST: Record<Figure, number> = { pushes: 1, moves: 5 };
/** What a stray is taken to cost, in pushes. It is so much that fewer strays nearly always win. */
const STRAY_PUSHES = 100;

/** A position's fingerprint combines these numbers for its boxes and its player. */
function scatter(cell: number): number {
  const mixed = Math.imul(cell, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >> 2;
}

export class Guide {
  pushes: Move[] = [];
  /** What is left of the solution at each stop. */
  left = { pushes: new Int32Array(), moves: new Int32Array() };
  /** What the last `estimate` went by: the nearest stop, and the strays there. */
  stop = 0;
  strays = 0;

  readonly #words: number;
  readonly #pushCost: number;
  /** The sets of boxes at the stops, one after another. */
  #boxes: Int32Array<ArrayBuffer>;
  /** For each stop, how much more is left than its lower bound accounts for. */
  #excess = new Int32Array();
  /** The last stop with each fingerprint, however far along the solution it is. */
  readonly #stopByFingerprint = new Map<number, number>();
  /** The located position's boxes, and their part of its fingerprint. */
  #located: Uint16Array = new Uint16Array();
  #fingerprint = 0;
  /** The stops that the located position is near to, and its strays at each. */
  readonly #nearStops = new Int32Array(LOOK_BACK + LOOK_AHEAD + 1);
  readonly #nearStrays = new Int32Array(LOOK_BACK + LOOK_AHEAD + 1);
  #nearCount = 0;

  constructor(
    readonly floor: Floor,
    readonly heights: Heights,
    readonly figure: Figure,
    readonly meter: Meter,
  ) {
    this.#words = wordsFor(floor);
    this.#pushCost = PUSH_COST[figure];
    this.#boxes = meter.table(Int32Array, this.#words);
    for (const box of floor.start.boxes) this.#boxes[box >> 5] |= 1 << box;
  }

  /** Takes a solution whose pushes are in capitals. */
  follow(lurd: string): void {
    const { floor, heights, meter } = this, words = this.#words;
    const pushes = this.pushes = pushesOf(floor, lurd);
    const stops = pushes.length + 1;
    if (stops * words > this.#boxes.length) this.#boxes = meter.grow(this.#boxes, stops * words);
    const left = this.left = { pushes: new Int32Array(stops), moves: new Int32Array(stops) };
    this.#excess = new Int32Array(stops);
    let bound = floor.start.boxes.reduce((sum, box) => sum + heights.of[box], -heights.ofGoals);
    let fingerprint = floor.start.boxes.reduce((all, box) => all ^ scatter(box), 0);
    this.#stopByFingerprint.clear();
    for (let stop = 0, moves = 0; stop < pushes.length; stop++) {
      meter.work(words);
      left.pushes[stop] = pushes.length - stop;
      left.moves[stop] = lurd.length - moves;
      this.#excess[stop] = left[this.figure][stop] - bound * this.#pushCost;
      const from = pushes[stop] >> 2, to = floor.next[pushes[stop]];
      this.#boxes.copyWithin((stop + 1) * words, stop * words, (stop + 1) * words);
      moveBox(this.#boxes, (stop + 1) * words, from, to);
      bound += heights.of[to] - heights.of[from];
      fingerprint ^= scatter(from) ^ scatter(to);
      this.#stopByFingerprint.set(fingerprint ^ scatter(-from), stop + 1);
      while ("lurd".includes(lurd[moves])) moves++;
      moves++;
    }
  }

  /** Finds the stops that a position is near to, given its strays at the nearest so far. */
  locate({ blocked, boxes }: Scene, nearest: number, straysThere: number): void {
    const { pushes, floor: { next } } = this;
    const first = Math.max(0, nearest - LOOK_BACK);
    const last = Math.min(pushes.length, nearest + LOOK_AHEAD);
    // From one stop to the next a single box moves, so the strays need no counting afresh.
    let strays = straysThere;
    for (let stop = nearest - 1; stop >= first; stop--) {
      strays += blocked[next[pushes[stop]]] - blocked[pushes[stop] >> 2];
    }
    let count = 0;
    for (let stop = first; stop <= last; stop++) {
      if (strays <= straysThere + 1) {
        this.#nearStops[count] = stop;
        this.#nearStrays[count++] = strays;
      }
      if (stop < last) strays += blocked[pushes[stop] >> 2] - blocked[next[pushes[stop]]];
    }
    this.#nearCount = count;
    this.#located = boxes;
    this.#fingerprint = 0;
    for (let box = 0; box < boxes.length; box++) this.#fingerprint ^= scatter(boxes[box]);
  }

  /** The last stop that a push from the located position leads to exactly, player and all. */
  stopAfter(from: number, to: number): number | undefined {
    const fingerprint = this.#fingerprint ^ scatter(from) ^ scatter(to) ^ scatter(-from);
    const stop = this.#stopByFingerprint.get(fingerprint);
    // The player stands where the box of the last push stood.
    if (stop === undefined || this.pushes[stop - 1] >> 2 !== from) return undefined;
    const isThere = (box: number): number =>
      hasBox(this.#boxes, stop * this.#words, box === from ? to : box);
    return this.#located.every(isThere) ? stop : undefined;
  }

  /**
   * A guess at what is left after a push from the located position, whose lower bound is then
   * `bound`: what is left at the nearest stop, corrected by the bounds, and a price for each stray.
   */
  estimate(from: number, to: number, bound: number): number {
    const boxes = this.#boxes, strayCost = STRAY_PUSHES * this.#pushCost;
    let least = 2 ** 30;
    for (let index = this.#nearCount - 1; index >= 0; index--) {
      const stop = this.#nearStops[index], at = stop * this.#words;
      const strays = this.#nearStrays[index] + hasBox(boxes, at, from) - hasBox(boxes, at, to);
      const cost = this.#excess[stop] + strays * strayCost;
      if (cost >= least) continue;
      least = cost;
      this.stop = stop;
      this.strays = strays;
    }
    return least + bound * this.#pushCost;
  }
}
