/**
 * Feature-space search (Shoham and Schaeffer, 2020). A move is one box's whole trip. Positions are
 * sorted by their features, and each sort in turn makes the move that strays least from advice.
 */
import type { Floor, Move } from "../floor.ts";
import { Freeze } from "../freeze.ts";
import { Layout } from "../layout.ts";
import type { Meter } from "../meter.ts";
import { ABSENT, PositionTable } from "../position_table.ts";
import { Advisors } from "./advisors.ts";
import { CorralTrial } from "./corral_trial.ts";
import { clamp, FeatureSpace } from "./feature_space.ts";
import { Features } from "./features.ts";
import { GoalSupply } from "./goal_supply.ts";
import type { Knots } from "./knots.ts";
import { Patches } from "./patches.ts";
import type { Phase } from "./plan.ts";
import type { Style } from "./styles.ts";
import { Trips } from "./trips.ts";

/** What searches of one floor can share. */
export interface Lore {
  live: Uint8Array;
  clashes: Uint8Array | undefined;
  corrals: CorralTrial;
  supply: GoalSupply;
  knots: Knots;
}

// A position's fields: the trip that led to it, the position before, and what study has shown.
const ARRIVAL = 0;
const PARENT = 1;
const FATE = 2;
const UNSTUDIED = 0;
const HOPEFUL = 1;
const LOST = 2;

/** A trip is stored as its position and last side, then the box's first and last cells. */
const WORDS = 2;
/** On a wide floor, a position keeps about this many trips that do not advance the plan. */
const MAX_TRIPS = 2000;
/** The effort that goes on knots, for each unit that goes on expanding positions. */
const STUDY_SHARE = 0.3;

export class Fess {
  readonly #floor: Floor;
  readonly #known: Lore;
  readonly #meter: Meter;
  readonly #layout: Layout;
  readonly #table: PositionTable;
  readonly #space: FeatureSpace;
  readonly #features: Features;
  readonly #patches: Patches;
  readonly #trips: Trips;
  readonly #freeze: Freeze;
  readonly #advisors: Advisors;
  #stored: Int32Array<ArrayBuffer>;
  #count = 0;
  /** Effort that may go on knots. Expanding positions earns it. */
  #studyCredit = -1;
  /** The ranks of the trips from the position being expanded. */
  readonly #ranks: number[] = [];

  constructor(floor: Floor, plan: Phase[], style: Style, known: Lore, meter: Meter) {
    this.#advisors = new Advisors(style);
    this.#floor = floor;
    this.#known = known;
    this.#meter = meter;
    const layout = this.#layout = new Layout(floor);
    this.#table = new PositionTable(floor, layout, meter, 3);
    this.#space = new FeatureSpace(meter);
    this.#features = new Features(floor, layout, plan, known.clashes);
    this.#patches = new Patches(floor, layout.blocked);
    this.#trips = new Trips(floor, layout.blocked, meter);
    this.#freeze = new Freeze(floor, known.live, layout.blocked);
    this.#stored = meter.table(Int32Array, 1024);
  }

  /** Pauses after each position. Returns the winning pushes, or nothing if it runs out of trips. */
  *run(): Generator<void, Move[] | undefined> {
    const table = this.#table, layout = this.#layout, { isGoal } = this.#floor;
    this.#patches.survey(layout.player);
    this.#expand(table.add(), 0);
    for (let queue; (queue = this.#space.nextQueue());) {
      while (queue.length > 0) {
        const weight = queue.lowest >> 24, trip = queue.pop();
        const parent = this.#stored[trip * WORDS] >> 2;
        if (this.#isLost(parent) || !this.#make(trip)) continue;
        const entry = table.add();
        table.set(entry, ARRIVAL, trip);
        table.set(entry, PARENT, parent);
        if (layout.boxes.every((box) => isGoal[box])) return this.#pushesTo(entry);
        this.#expand(entry, weight);
        break;
      }
      yield;
    }
  }

  /** Whether the position or one before it is lost. Studies it, if there is effort to spare. */
  #isLost(entry: number): boolean {
    const table = this.#table, meter = this.#meter;
    meter.work(20);
    for (let at = entry; at !== ABSENT; at = table.get(at, PARENT)) {
      if (table.get(at, FATE) !== LOST) continue;
      table.set(entry, FATE, LOST);
      return true;
    }
    if (this.#studyCredit < 0) return false;
    const before = meter.effort;
    for (let at = entry; at !== ABSENT && table.get(at, FATE) === UNSTUDIED;) {
      table.load(at);
      const lost = this.#known.knots.study(this.#layout);
      table.set(at, FATE, lost ? LOST : HOPEFUL);
      at = lost ? table.get(at, PARENT) : ABSENT;
    }
    this.#studyCredit -= meter.effort - before;
    return table.get(entry, FATE) === LOST;
  }

  /** Sets the layout and patches to after a trip. False if that is nothing new, or is lost. */
  #make(trip: number): boolean {
    const layout = this.#layout, { corrals, supply, knots } = this.#known;
    const head = this.#stored[trip * WORDS], cells = this.#stored[trip * WORDS + 1];
    const to = cells & 0xffff;
    this.#table.load(head >> 2);
    layout.shift(layout.boxes.indexOf(cells >>> 16), to);
    layout.player = this.#floor.next[to * 4 + (head & 3)];
    this.#meter.work(layout.boxes.length * 4 + 40);
    if (this.#table.find() !== ABSENT) return false;
    this.#meter.work(this.#floor.size + layout.boxes.length * 10);
    if (knots.isKnown(layout) || supply.isDeadlock(layout)) return false;
    this.#patches.survey(layout.player);
    return !corrals.isDeadlock(layout, this.#patches, to);
  }

  #expand(entry: number, weight: number): void {
    const { boxes } = this.#layout, features = this.#features, patches = this.#patches;
    this.#meter.expand();
    const before = this.#meter.effort;
    features.survey();
    const { packed } = features;
    const queue = this.#space.queueAt(packed, this.#disorder());
    this.#advisors.begin(features, patches.count, patches.area);
    const first = this.#count, ranks = this.#ranks;
    ranks.length = 0;
    for (let box = 0; box < boxes.length; box++) this.#listTrips(entry, boxes[box], packed);

    const advised = this.#advisors.advice((trip) => this.#make(trip));
    for (let index = 0; index < ranks.length; index++) {
      const cost = advised.includes(first + index) ? 0 : 1;
      queue.push(clamp(weight + cost, 127) << 24 | ranks[index], first + index);
    }
    this.#meter.work(ranks.length * 10 + (boxes.length * this.#floor.size >> 4));
    this.#studyCredit += (this.#meter.effort - before) * STUDY_SHARE;
  }

  /** The surveyed position's features other than packing, the gravest in the highest bits. */
  #disorder(): number {
    const { stranded, doors, clashes } = this.#features, patches = this.#patches.count;
    return this.#advisors.style.tidy
      ? clamp(stranded + patches, 255) << 16 | clamp(doors, 255) << 8 | clamp(clashes, 255)
      : clamp(stranded, 255) << 16 | clamp(patches, 255) << 8 | clamp(doors, 255);
  }

  #listTrips(entry: number, from: number, packed: number): void {
    const { next } = this.#floor, { blocked, boxes } = this.#layout, { live } = this.#known;
    const trips = this.#trips, { parts } = trips, features = this.#features;
    const sides = this.#patches.sidesOf(from);
    let movable = false;
    for (let side = 0; side < 4; side++) {
      const to = next[from * 4 + (side ^ 2)];
      if (sides >> side & 1 && live[to] && !blocked[to]) movable = true;
    }
    if (!movable) return;
    const otherPatches = this.#patches.count - this.#patches.around(from);
    blocked[from] = 0;
    trips.explore([from], sides, "push", live);
    const share = trips.first + Math.max(8, MAX_TRIPS / boxes.length);
    for (let index = trips.first; index < trips.count; index++) {
      const to = trips.stances[index] >> 2, side = trips.stances[index] & 3;
      features.after(from, to);
      if (index > share && features.packed <= packed) continue;
      blocked[to] = 1;
      const frozen = this.#freeze.isDeadlock(to);
      blocked[to] = 0;
      if (frozen) continue;
      const trip = this.#store(entry << 2 | side, from << 16 | to);
      const patches = otherPatches + parts.pieces(to);
      this.#ranks.push(this.#advisors.consider(trip, features, patches, parts.area(to, side)));
    }
    blocked[from] = 1;
  }

  #store(head: number, cells: number): number {
    const at = this.#count * WORDS;
    if (at === this.#stored.length) this.#stored = this.#meter.grow(this.#stored, at * 2);
    this.#stored[at] = head;
    this.#stored[at + 1] = cells;
    return this.#count++;
  }

  #pushesTo(last: number): Move[] {
    const layout = this.#layout, legs: Move[][] = [];
    for (let entry = last; entry > 1;) {
      const at = this.#table.get(entry, ARRIVAL) * WORDS;
      const head = this.#stored[at], from = this.#stored[at + 1] >>> 16;
      this.#table.load(entry = head >> 2);
      this.#patches.survey(layout.player);
      layout.blocked[from] = 0;
      this.#trips.explore([from], this.#patches.sidesOf(from), "push", this.#known.live);
      layout.blocked[from] = 1;
      legs.push(this.#trips.pushesTo((this.#stored[at + 1] & 0xffff) * 4 + (head & 3)));
    }
    return legs.reverse().flat();
  }
}
