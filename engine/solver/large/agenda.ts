/**
 * The trips that an attempt has still to try, and which of them is next. Most turns go round the
 * feature space, so that every kind of position gets some. The others rush on from the best of all.
 */
import type { Meter } from "../meter.ts";
import { Queue } from "../queue.ts";
import { clamp, FeatureSpace } from "./feature_space.ts";
import type { Features } from "./features.ts";
import type { Tactics } from "./tactics.ts";
import { TripList } from "./trip_list.ts";
import type { Stance } from "./trips.ts";

/** Trips are counted by a hash of this many bits. The counts only steer, so sharing does no harm. */
const HASH_BITS = 17;
/** Keeps the cost of a trip that makes progress above 0. */
const BASE_COST = 24;

/** 0 for 0, 1 for 1, 2 for 2 and 3, and so on. */
function digits(count: number): number {
  return 32 - Math.clz32(count);
}

export class Agenda {
  readonly trips: TripList;
  readonly #tactics: Tactics;
  readonly #space: FeatureSpace;
  readonly #rush: Queue;
  /** How often each trip has been possible, for each amount of progress and number of patches. */
  readonly #repeats: Int32Array;
  #turn = 0;
  /** The position whose trips are being noted. */
  readonly #now = { entry: 0, packed: 0, stranded: 0, patches: 0, firstTrip: 0 };
  /** Three numbers for each of its trips: the rank, the cost at home and the cost in a rush. */
  readonly #noted: number[] = [];

  constructor(tactics: Tactics, meter: Meter) {
    this.#tactics = tactics;
    this.trips = new TripList(meter);
    this.#space = new FeatureSpace(meter);
    this.#rush = new Queue(meter);
    this.#repeats = meter.table(Int32Array, 1 << HASH_BITS);
  }

  /** The queue whose turn it is, which may be empty. Nothing if no trip is left. */
  nextQueue(): Queue | undefined {
    const rushes = this.#turn++ % this.#tactics.rushEvery === 0 && this.#rush.length > 0;
    return rushes ? this.#rush : this.#space.nextQueue();
  }

  /** Starts on the trips from a new position. */
  begin(entry: number, { packed, stranded }: Features, patches: number): void {
    Object.assign(this.#now, { entry, packed, stranded, patches, firstTrip: this.trips.count });
    this.#noted.length = 0;
  }

  /** Notes the next trip, which leads to these features and patches. Ties go by `rank`. */
  note(
    from: number,
    to: Stance,
    length: number,
    after: Features,
    patches: number,
    rank: number,
  ): void {
    const now = this.#now, weights = this.#tactics;
    this.trips.add(now.entry, from, to);
    const kind = Math.imul(now.packed * 64 + now.patches, 0x3779b1);
    const hash = Math.imul(Math.imul(from << 16 | to, 0x9e3779b1) + kind, 0x85ebca6b);
    const repeats = digits(this.#repeats[hash >>> 32 - HASH_BITS]++);
    const cost = BASE_COST + weights.repeats * repeats + weights.length * digits(length) +
      weights.progress * Math.sign(now.packed - after.packed) +
      2 * (patches - now.patches + Math.sign(after.stranded - now.stranded));
    const rushCost = 2 * (repeats + patches + after.stranded) - weights.rush * after.packed;
    this.#noted.push(rank, cost, rushCost);
  }

  /** Queues the noted trips. `strays` counts the unadvised trips that led to their position. */
  file(disorder: number, strays: number, advised: readonly number[]): void {
    const { packed, firstTrip } = this.#now, weights = this.#tactics, noted = this.#noted;
    const home = this.#space.queueAt(packed, disorder);
    for (let at = 0, trip = firstTrip; at < noted.length; at += 3, trip++) {
      const rank = noted[at], unadvised = advised.includes(trip) ? 0 : weights.advice;
      home.push(clamp(noted[at + 1] + unadvised + weights.strays * strays, 127) << 24 | rank, trip);
      this.#rush.push((noted[at + 2] + unadvised) << 14 | rank >> 10, trip);
    }
  }
}
