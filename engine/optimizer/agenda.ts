/** The pushes that a pass has yet to try, in layers by their cost from the start. */
import type { Move } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";

/** A push from a visited position. */
export interface Candidate {
  parent: number;
  push: Move;
  /** From the start, this push included. */
  pushes: number;
  moves: number;
  /** The guide's nearest stop after the push, and the boxes that are not where they are there. */
  stop: number;
  strays: number;
  /** Lower is more promising. */
  rank: number;
}

const NONE = 0;
// A record is a link to the next in its list, and then a candidate.
const STRIDE = 8;
const RANK = 7;

export class Agenda {
  readonly #meter: Meter;
  #records: Int32Array<ArrayBuffer>;
  #end = STRIDE;
  /** The first of the records that can be used again. */
  #free = NONE;
  /** The first record of each layer. */
  #layers: Int32Array<ArrayBuffer>;

  constructor(meter: Meter) {
    this.#meter = meter;
    this.#records = meter.table(Int32Array, 256 * STRIDE);
    this.#layers = meter.table(Int32Array, 256);
  }

  /** Empties it, for layers up to `last`. */
  clear(last: number): void {
    if (last >= this.#layers.length) this.#layers = this.#meter.grow(this.#layers, last + 1);
    this.#layers.fill(NONE);
    this.#end = STRIDE;
    this.#free = NONE;
  }

  add(layer: number, candidate: Candidate): void {
    let at = this.#free;
    if (at !== NONE) this.#free = this.#records[at];
    else {
      at = this.#end;
      this.#end += STRIDE;
      if (at === this.#records.length) this.#records = this.#meter.grow(this.#records, at * 2);
    }
    const records = this.#records;
    records[at] = this.#layers[layer];
    records[at + 1] = candidate.parent;
    records[at + 2] = candidate.push;
    records[at + 3] = candidate.pushes;
    records[at + 4] = candidate.moves;
    records[at + 5] = candidate.stop;
    records[at + 6] = candidate.strays;
    records[at + RANK] = candidate.rank;
    this.#layers[layer] = at;
  }

  #order = new Float64Array(256);
  #ats = new Int32Array(256);
  #size = 0;
  #taken = 0;
  open(layer: number): void {
    const records = this.#records;
    for (let i = 0; i < this.#size; i++) {
      records[this.#ats[i]] = this.#free;
      this.#free = this.#ats[i];
    }
    let size = 0;
    for (let at = this.#layers[layer]; at !== NONE; at = records[at]) size++;
    if (size > this.#order.length) {
      this.#order = new Float64Array(size * 2);
      this.#ats = new Int32Array(size * 2);
    }
    let i = 0;
    for (let at = this.#layers[layer]; at !== NONE; at = records[at]) {
      this.#ats[i] = at;
      this.#order[i] =
        (records[at + RANK] * 2 ** 14 + records[at + 3] + records[at + 4]) * 2 ** 22 + i++;
    }
    this.#order.subarray(0, size).sort();
    this.#size = size;
    this.#taken = 0;
    this.#meter.work(size * 8 + 1);
  }

  take(into: Candidate): boolean {
    if (this.#taken === this.#size) return false;
    const key = this.#order[this.#taken++];
    const records = this.#records, at = this.#ats[key - Math.floor(key / 2 ** 22) * 2 ** 22];
    into.parent = records[at + 1];
    into.push = records[at + 2];
    into.pushes = records[at + 3];
    into.moves = records[at + 4];
    into.stop = records[at + 5];
    into.strays = records[at + 6];
    return true;
  }
}
