/**
 * Each advisor cares for one feature, and names the best trips among those that improve it.
 * Advised trips are free, so the search follows chains of them first.
 */
import { clamp } from "./feature_space.ts";
import type { Features } from "./features.ts";
import type { Style } from "./styles.ts";

const [PACKER, JOINER, EXPLORER, DOORKEEPER, UNBLOCKER, RESCUER, GATHERER] = [0, 1, 2, 3, 4, 5, 6];
const ADVISORS = 7;
/** The best trip may turn out to be a deadlock, so each advisor keeps a few. */
const CHOICES = 4;

export class Advisors {
  readonly #trips = new Int32Array(ADVISORS * CHOICES);
  readonly #scores = new Float64Array(ADVISORS * CHOICES);
  readonly #now = {
    packed: 0,
    stranded: 0,
    doors: 0,
    clashes: 0,
    distance: 0,
    patches: 0,
    area: 0,
  };

  constructor(readonly style: Style) {}

  /** Starts on a new position. */
  begin(
    { packed, stranded, doors, clashes, distance }: Features,
    patches: number,
    area: number,
  ): void {
    Object.assign(this.#now, { packed, stranded, doors, clashes, distance, patches, area });
    this.#scores.fill(Infinity);
  }

  /** Shows the advisors a trip, and returns its rank in 24 bits. Lower is better. */
  consider(trip: number, after: Features, patches: number, area: number): number {
    const now = this.#now, { style } = this;
    const packing = clamp(now.packed - after.packed + 1, 3);
    const stranding = clamp(after.stranded - now.stranded + 1, 3);
    const cramp = 1023 - clamp(area, 1023), distance = clamp(after.distance, 1023);
    const last = style.prefers === "room"
      ? cramp
      : style.prefers === "nearer"
      ? distance
      : 1023 - distance;
    const rank = (style.tidy ? stranding << 22 | packing << 20 : packing << 22 | stranding << 20) |
      clamp(patches - now.patches + 3, 7) << 17 | (after.doors - now.doors + 1) << 15 |
      clamp(after.clashes, 31) << 10 | last;
    const score = rank * 1024 + cramp;

    if (after.packed > now.packed) this.#offer(PACKER, trip, score);
    if (after.packed < now.packed && !style.unpacks) return rank;
    if (patches < now.patches) this.#offer(JOINER, trip, score);
    if (area > now.area + style.smallGain) this.#offer(EXPLORER, trip, score);
    if (patches > now.patches) return rank;
    if (after.doors < now.doors) this.#offer(DOORKEEPER, trip, score);
    if (after.clashes < now.clashes) this.#offer(UNBLOCKER, trip, score);
    if (after.stranded < now.stranded) this.#offer(RESCUER, trip, score);
    const harmless = after.stranded <= now.stranded && after.doors <= now.doors &&
      after.clashes <= now.clashes;
    if (style.gathers && harmless && after.distance < now.distance) {
      this.#offer(GATHERER, trip, after.distance);
    }
    return rank;
  }

  /** Each advisor's best trip among those that are `sound`. */
  advice(sound: (trip: number) => boolean): number[] {
    const advised: number[] = [];
    for (let first = 0; first < this.#trips.length; first += CHOICES) {
      for (let at = first; at < first + CHOICES && this.#scores[at] < Infinity; at++) {
        const trip = this.#trips[at];
        if (advised.includes(trip)) break;
        if (!sound(trip)) continue;
        advised.push(trip);
        break;
      }
    }
    return advised;
  }

  #offer(advisor: number, trip: number, score: number): void {
    const scores = this.#scores, trips = this.#trips, first = advisor * CHOICES;
    let at = first + CHOICES - 1;
    if (score >= scores[at]) return;
    for (; at > first && score < scores[at - 1]; at--) {
      scores[at] = scores[at - 1];
      trips[at] = trips[at - 1];
    }
    scores[at] = score;
    trips[at] = trip;
  }
}
