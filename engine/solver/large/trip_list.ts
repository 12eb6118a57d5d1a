/** Trips that a search has put off until later, by number. */
import type { Meter } from "../meter.ts";
import type { Stance } from "./trips.ts";

/** A trip is stored as its position and last side, then the box's first and last cells. */
const WORDS = 2;

export class TripList {
  count = 0;
  readonly #meter: Meter;
  #words: Int32Array<ArrayBuffer>;

  constructor(meter: Meter) {
    this.#meter = meter;
    this.#words = meter.table(Int32Array, 1024);
  }

  /** `position` is the search's own number for where the trip begins. Returns the trip's number. */
  add(position: number, from: number, to: Stance): number {
    const at = this.count * WORDS;
    if (at === this.#words.length) this.#words = this.#meter.grow(this.#words, at * 2);
    this.#words[at] = position << 2 | to & 3;
    this.#words[at + 1] = from << 16 | to >> 2;
    return this.count++;
  }

  position(trip: number): number {
    return this.#words[trip * WORDS] >> 2;
  }

  from(trip: number): number {
    return this.#words[trip * WORDS + 1] >>> 16;
  }

  to(trip: number): Stance {
    return (this.#words[trip * WORDS + 1] & 0xffff) << 2 | this.#words[trip * WORDS] & 3;
  }
}
