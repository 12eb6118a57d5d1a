/** The pushes that a pass has yet to try, in layers by their cost from the start. */
import type { Move } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";
import { Queue } from "../solver/queue.ts";

/** A push from a visited position. A pass fills the same few of these again and again. */
export class Candidate {
  parent = 0;
  push: Move = 0;
  /** From the start, this push included. */
  pushes = 0;
  moves = 0;
  /** The guide's nearest stop after the push, and the strays there. */
  stop = 0;
  strays = 0;
}

const NONE = 0;
// A record is these two, and then a candidate.
const NEXT = 0;
const RANK = 1;
const STRIDE = 8;

export class Agenda {
  readonly #meter: Meter;
  #records: Int32Array<ArrayBuffer>;
  #end = STRIDE;
  /** The first of the records that can be used again. */
  #free = NONE;
  /** The first record of each layer. */
  #layers: Int32Array<ArrayBuffer>;
  /** The open layer: its records by rank, and the first and last of its list. */
  readonly #queue: Queue;
  #first = NONE;
  #last = NONE;

  constructor(meter: Meter) {
    this.#meter = meter;
    this.#records = meter.table(Int32Array, 16 * STRIDE);
    this.#layers = meter.table(Int32Array, 0);
    this.#queue = new Queue(meter);
  }

  /** Empties it, for layers up to `last`. */
  clear(last: number): void {
    if (last >= this.#layers.length) this.#layers = this.#meter.grow(this.#layers, last + 1);
    this.#layers.fill(NONE);
    this.#end = STRIDE;
    this.#free = this.#first = NONE;
  }

  add(layer: number, rank: number, candidate: Candidate): void {
    const at = this.#newRecord();
    const records = this.#records;
    records[at + NEXT] = this.#layers[layer];
    records[at + RANK] = rank;
    records[at + 2] = candidate.parent;
    records[at + 3] = candidate.push;
    records[at + 4] = candidate.pushes;
    records[at + 5] = candidate.moves;
    records[at + 6] = candidate.stop;
    records[at + 7] = candidate.strays;
    this.#layers[layer] = at;
  }

  /** Drops the layer that was open, and makes this the one to take from. */
  open(layer: number): void {
    const records = this.#records;
    if (this.#first !== NONE) {
      records[this.#last + NEXT] = this.#free;
      this.#free = this.#first;
    }
    this.#queue.length = 0;
    this.#first = this.#layers[layer];
    for (let at = this.#first; at !== NONE; at = records[at + NEXT]) {
      this.#meter.work(8);
      this.#queue.push(records[at + RANK], at);
      this.#last = at;
    }
  }

  /** Fills `into` with the open layer's candidate of lowest rank. Returns false if none is left. */
  take(into: Candidate): boolean {
    if (this.#queue.length === 0) return false;
    this.#meter.work(16);
    const records = this.#records, at = this.#queue.pop();
    into.parent = records[at + 2];
    into.push = records[at + 3];
    into.pushes = records[at + 4];
    into.moves = records[at + 5];
    into.stop = records[at + 6];
    into.strays = records[at + 7];
    return true;
  }

  #newRecord(): number {
    const free = this.#free;
    if (free !== NONE) {
      this.#free = this.#records[free + NEXT];
      return free;
    }
    if (this.#end === this.#records.length) {
      this.#records = this.#meter.grow(this.#records, this.#end * 2);
    }
    this.#end += STRIDE;
    return this.#end - STRIDE;
  }
}
