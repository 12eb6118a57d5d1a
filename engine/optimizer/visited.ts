/** The positions that a pass has kept, each with the push that led to it. */
import type { Floor, Move } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";
import type { Candidate } from "./agenda.ts";
import { moveBox, type Scene, wordsFor } from "./scene.ts";

/** Positions are numbered from 1, and this is the first. */
export const START = 1;
const ABSENT = 0;

// A record is these numbers, and then the set of boxes.
const SAME_HASH = 0;
const PARENT = 1;
const PUSH = 2;
const PUSHES = 3;
const MOVES = 4;
const BOXES = 5;

const FIRST_CAPACITY = 256;

export class Visited {
  #count = 0;
  #records: Int32Array<ArrayBuffer>;
  #buckets: Int32Array<ArrayBuffer>;
  readonly #floor: Floor;
  readonly #meter: Meter;
  readonly #stride: number;

  constructor(floor: Floor, meter: Meter) {
    this.#floor = floor;
    this.#meter = meter;
    this.#stride = BOXES + wordsFor(floor);
    this.#records = meter.table(Int32Array, FIRST_CAPACITY * this.#stride);
    this.#buckets = meter.table(Int32Array, FIRST_CAPACITY);
    const at = START * this.#stride;
    this.#records[at + PUSH] = floor.start.player * 4;
    for (const box of floor.start.boxes) this.#records[at + BOXES + (box >> 5)] |= 1 << box;
  }

  /** Forgets all but the start. */
  clear(): void {
    this.#buckets.fill(ABSENT);
    this.#count = START;
    this.#link(START);
  }

  /**
   * Stores the position after a push, and returns its number. Nothing if it is there already,
   * unless this way to it is lower in one figure and level in the other.
   */
  add({ parent, push, pushes, moves }: Candidate): number | undefined {
    const stride = this.#stride, position = this.#count + 1, at = position * stride;
    if (at === this.#records.length) {
      this.#records = this.#meter.grow(this.#records, Math.ceil(position * 1.5) * stride);
    }
    if (position > this.#buckets.length) {
      this.#buckets = this.#meter.grow(this.#buckets, this.#buckets.length * 2).fill(ABSENT);
      for (let old = START; old < position; old++) {
        this.#link(old);
        this.#meter.work(stride);
      }
    }
    const records = this.#records;
    records[at + PARENT] = parent;
    records[at + PUSH] = push;
    records[at + PUSHES] = pushes;
    records[at + MOVES] = moves;
    for (let word = BOXES; word < stride; word++) {
      records[at + word] = records[parent * stride + word];
    }
    moveBox(records, at + BOXES, push >> 2, this.#floor.next[push]);
    const bucket = this.#bucketOf(position);
    for (let old = this.#buckets[bucket]; old !== ABSENT; old = records[old * stride + SAME_HASH]) {
      let word = BOXES;
      while (word < stride && records[old * stride + word] === records[at + word]) word++;
      if (word < stride || this.player(old) !== push >> 2) continue;
      const oldPushes = records[old * stride + PUSHES], oldMoves = records[old * stride + MOVES];
      const isBetter = pushes === oldPushes
        ? moves < oldMoves
        : moves === oldMoves && pushes < oldPushes;
      if (!isBetter) return undefined;
    }
    this.#link(position, bucket);
    return this.#count = position;
  }

  /** The player stands where the pushed box stood. */
  player(position: number): number {
    return this.#records[position * this.#stride + PUSH] >> 2;
  }

  load(position: number, scene: Scene): void {
    scene.load(this.#records, position * this.#stride + BOXES);
  }

  pushesTo(position: number): Move[] {
    const pushes: Move[] = [];
    for (; position !== START; position = this.#records[position * this.#stride + PARENT]) {
      pushes.push(this.#records[position * this.#stride + PUSH]);
    }
    return pushes.reverse();
  }

  #bucketOf(position: number): number {
    const records = this.#records, at = position * this.#stride;
    let hash = Math.imul(this.player(position), 0x85ebca6b);
    for (let word = BOXES; word < this.#stride; word++) {
      hash = Math.imul(hash ^ records[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x85ebca6b);
    return (hash ^ hash >>> 16) & (this.#buckets.length - 1);
  }

  #link(position: number, bucket = this.#bucketOf(position)): void {
    this.#records[position * this.#stride + SAME_HASH] = this.#buckets[bucket];
    this.#buckets[bucket] = position;
  }
}
