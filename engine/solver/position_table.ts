/**
 * The positions that a search has seen, each with a few numbers of the search's own. Two positions
 * are the same if their boxes are, bit for bit, and the player can walk from one place to the other.
 * Only the boxes are hashed, so a new arrangement is recognised without any flood.
 */
import type { Floor } from "./floor.ts";
import type { Layout } from "./layout.ts";
import type { Meter } from "./meter.ts";
import { Reach } from "./reach.ts";

/** Entries are numbered from 1. */
export const ABSENT = 0;

// A record is these two, the search's fields, and the boxes' bits.
const LINK = 0;
const PLAYER = 1;
const FIELDS = 2;

const FIRST_CAPACITY = 64;
const GROWTH = 1.5;

function hash(words: Int32Array, from: number, count: number): number {
  let mixed = 0;
  for (let at = from; at < from + count; at++) {
    mixed = Math.imul(mixed ^ words[at], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  mixed = Math.imul(mixed, 0x85ebca6b);
  return mixed ^ (mixed >>> 16);
}

export class PositionTable {
  count = 0;
  readonly #layout: Layout;
  readonly #meter: Meter;
  readonly #reach: Reach;
  readonly #bitsAt: number;
  readonly #stride: number;
  #records: Int32Array<ArrayBuffer>;
  #buckets: Int32Array<ArrayBuffer>;

  /** `find`, `add` and `load` all work on `layout`. */
  constructor(floor: Floor, layout: Layout, meter: Meter, fields: number) {
    this.#layout = layout;
    this.#meter = meter;
    this.#reach = new Reach(floor, layout.blocked);
    this.#bitsAt = FIELDS + fields;
    this.#stride = this.#bitsAt + layout.bits.length;
    this.#records = meter.table(Int32Array, FIRST_CAPACITY * this.#stride);
    this.#buckets = meter.table(Int32Array, FIRST_CAPACITY);
  }

  /** The layout's entry, or `ABSENT`. */
  find(): number {
    const { bits, player } = this.#layout;
    const records = this.#records, stride = this.#stride, bitsAt = this.#bitsAt;
    let entry = this.#buckets[hash(bits, 0, bits.length) & (this.#buckets.length - 1)];
    let begun = false;
    for (; entry !== ABSENT; entry = records[entry * stride + LINK]) {
      const at = entry * stride;
      let word = 0;
      while (word < bits.length && records[at + bitsAt + word] === bits[word]) word++;
      if (word < bits.length) continue;
      if (!begun) this.#reach.begin(player);
      begun = true;
      if (this.#reach.leadsTo(records[at + PLAYER])) break;
    }
    return entry;
  }

  /** Stores the layout, which must be absent. Its fields start at 0. */
  add(): number {
    const { bits, player } = this.#layout;
    const entry = this.count + 1;
    const at = entry * this.#stride;
    if (at === this.#records.length) {
      this.#records = this.#meter.grow(this.#records, Math.ceil(entry * GROWTH) * this.#stride);
    }
    if (entry > this.#buckets.length) {
      this.#buckets = this.#meter.grow(this.#buckets, this.#buckets.length * 4).fill(ABSENT);
      for (let old = 1; old < entry; old++) this.#link(old);
    }
    const records = this.#records;
    records[at + PLAYER] = player;
    for (let word = 0; word < bits.length; word++) records[at + this.#bitsAt + word] = bits[word];
    this.#link(entry);
    return this.count = entry;
  }

  load(entry: number): void {
    const at = entry * this.#stride;
    this.#layout.unpack(this.#records, at + this.#bitsAt, this.#records[at + PLAYER]);
  }

  get(entry: number, field: number): number {
    return this.#records[entry * this.#stride + FIELDS + field];
  }

  set(entry: number, field: number, value: number): void {
    this.#records[entry * this.#stride + FIELDS + field] = value;
  }

  #link(entry: number): void {
    const at = entry * this.#stride;
    const words = this.#stride - this.#bitsAt;
    const bucket = hash(this.#records, at + this.#bitsAt, words) & (this.#buckets.length - 1);
    this.#records[at + LINK] = this.#buckets[bucket];
    this.#buckets[bucket] = entry;
  }
}
