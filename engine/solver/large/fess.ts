/**
 * One attempt at a level, by feature-space search (FESS; Shoham and Schaeffer, 2020). A move is one
 * box's whole trip. Positions are sorted by features, such as how many boxes are packed and how many
 * patches the floor is cut into, and each sort in turn makes its most promising trip.
 */
import type { Bound } from "../bound.ts";
import { Corrals } from "../corral.ts";
import type { Floor, Move } from "../floor.ts";
import { Freeze } from "../freeze.ts";
import type { Layout } from "../layout.ts";
import { Loan } from "../loan.ts";
import type { Meter } from "../meter.ts";
import { ABSENT } from "../position_table.ts";
import type { Queue } from "../queue.ts";
import { Reach } from "../reach.ts";
import type { Steps } from "../turns.ts";
import { Advisors } from "./advisors.ts";
import { Agenda } from "./agenda.ts";
import type { CorralTrial } from "./corral_trial.ts";
import { clamp } from "./feature_space.ts";
import { Features } from "./features.ts";
import type { GoalSupply } from "./goal_supply.ts";
import type { Knots } from "./knots.ts";
import { LiftedParts } from "./lifted_parts.ts";
import { MatchedFeatures } from "./matched_features.ts";
import { Patches } from "./patches.ts";
import type { Phase } from "./plan.ts";
import type { Style } from "./styles.ts";
import { ADVISED, type Tactics } from "./tactics.ts";
import type { Trail } from "./trail.ts";
import { canMove, Trips } from "./trips.ts";

/** What all attempts from one end of a level share. */
export interface Lore {
  live: Uint8Array;
  bound: Bound;
  clashes: Uint8Array | undefined;
  corrals: CorralTrial;
  supply: GoalSupply;
  knots: Knots;
  trail: Trail;
}

/** Stands for the entry of a position that is nothing new, or is lost. */
const USELESS = -1;
/** On a wide floor, a position keeps about this many trips that do not advance the plan. */
const MAX_TRIPS = 2000;

export class Fess {
  /** The trail's entry for the position that has come farthest. */
  best = ABSENT;
  /** It has tried every trip. */
  exhausted = false;
  readonly #floor: Floor;
  readonly #known: Lore;
  readonly #meter: Meter;
  readonly #loan: Loan;
  readonly #layout: Layout;
  readonly #agenda: Agenda;
  readonly #features: Features;
  readonly #patches: Patches;
  readonly #parts: LiftedParts;
  readonly #trips: Trips;
  readonly #freeze: Freeze;
  readonly #reach: Reach;
  readonly #corrals: Corrals;
  readonly #advisors: Advisors;
  readonly #takesAdvice: boolean;
  readonly #advised = new Set<number>();
  #bestScore = -Infinity;
  /** The effort since `best` last changed. */
  #fruitless = 0;

  constructor(
    floor: Floor,
    plan: Phase[],
    style: Style,
    known: Lore,
    meter: Meter,
    tactics: Tactics = ADVISED,
  ) {
    const layout = this.#layout = known.trail.layout;
    this.#floor = floor;
    this.#known = known;
    this.#meter = meter;
    this.#loan = new Loan(meter);
    this.#agenda = new Agenda(tactics, this.#loan);
    this.#advisors = new Advisors(style);
    this.#takesAdvice = tactics.advice > 0;
    this.#features = tactics.matches
      ? new MatchedFeatures(floor, layout, plan, known.bound)
      : new Features(floor, layout, plan, known.clashes);
    this.#patches = new Patches(floor, layout.blocked);
    this.#parts = new LiftedParts(floor, layout.blocked);
    this.#trips = new Trips(floor, layout.blocked, this.#loan, this.#parts);
    this.#freeze = new Freeze(floor, known.live, layout.blocked);
    this.#reach = new Reach(floor, layout.blocked);
    this.#corrals = new Corrals(floor, known.live, layout, this.#reach);
  }

  /**
   * Sets out from these entries of the trail, and pauses after each position. Returns the winning
   * pushes, or nothing if it runs out of trips or gets no farther for this much effort.
   */
  *run(roots = this.#known.trail.roots, patience = Infinity): Steps<Move[] | undefined> {
    using _memory = this.#loan;
    const { trail } = this.#known;
    trail.beginAttempt();
    for (const root of roots) {
      trail.load(root);
      this.#patches.survey(this.#layout.player);
      this.#expand(root, 0);
      yield;
    }
    while (this.#fruitless < patience) {
      const before = this.#meter.effort, queue = this.#agenda.nextQueue();
      this.exhausted = !queue;
      const pushes = queue && this.#takeTurn(queue);
      if (pushes || !queue) return pushes;
      this.#fruitless += this.#meter.effort - before;
      yield;
    }
  }

  /** Makes the queue's first trip that is of any use. Returns the winning pushes, if that wins. */
  #takeTurn(queue: Queue): Move[] | undefined {
    const { trail } = this.#known, { trips } = this.#agenda;
    while (queue.length > 0) {
      const trip = queue.pop(), parent = trips.position(trip);
      let entry = this.#make(trip);
      if (entry === USELESS) continue;
      if (entry === ABSENT) entry = trail.add(parent, trips.from(trip), trips.to(trip));
      const pushes = trail.meeting(entry);
      if (!pushes) this.#expand(entry, trail.straysTo(parent) + (this.#advised.has(trip) ? 0 : 1));
      return pushes;
    }
  }

  /** Sets the layout and patches to after a trip. Returns its entry, `ABSENT` or `USELESS`. */
  #make(trip: number): number {
    const { next, size, way } = this.#floor, { trail, corrals, supply, knots } = this.#known;
    const layout = this.#layout, { trips } = this.#agenda, to = trips.to(trip);
    trail.load(trips.position(trip));
    layout.shift(layout.boxes.indexOf(trips.from(trip)), to >> 2);
    layout.player = next[to];
    this.#meter.work(layout.boxes.length * 4 + 40);
    const entry = trail.find();
    if ((entry !== ABSENT && trail.isSpent(entry)) || knots.isKnown(layout)) return USELESS;
    this.#meter.work(size + layout.boxes.length * 10);
    this.#patches.survey(layout.player);
    if (entry !== ABSENT) return entry;
    if (supply.isDeadlock(layout)) return USELESS;
    return way === "push" && corrals.isDeadlock(layout, this.#patches, to >> 2) ? USELESS : ABSENT;
  }

  /** Puts every trip from the layout on the agenda. The patches must be surveyed. */
  #expand(entry: number, strays: number): void {
    const { boxes, player } = this.#layout, features = this.#features, patches = this.#patches;
    const agenda = this.#agenda, meter = this.#meter;
    const tripsBefore = agenda.trips.count;
    meter.expand();
    this.#known.trail.visit(entry, strays);
    features.survey();
    const { packed } = features, disorder = this.#disorder();
    const score = packed * 2 - patches.count - features.stranded;
    if (score > this.#bestScore) [this.best, this.#bestScore, this.#fruitless] = [entry, score, 0];
    agenda.begin(entry, features, patches.count);
    this.#advisors.begin(features, patches.count, patches.area);
    this.#parts.clear();
    const hasCorral = this.#floor.way === "push" && patches.count > 1;
    if (hasCorral) {
      this.#reach.flood(player);
      this.#corrals.choose();
    }
    for (const box of boxes) {
      if (!hasCorral || this.#corrals.allows(box * 4)) this.#noteTrips(box, packed);
    }

    const isSound = (trip: number): boolean => this.#make(trip) !== USELESS;
    const advised = this.#takesAdvice ? this.#advisors.advice(isSound) : [];
    for (const trip of advised) this.#advised.add(trip);
    agenda.file(disorder, strays, advised);
    meter.work((agenda.trips.count - tripsBefore) * 10 + (boxes.length * this.#floor.size >> 4));
  }

  /** The surveyed position's features other than packing, the gravest in the highest bits. */
  #disorder(): number {
    const { stranded, doors, clashes } = this.#features, patches = this.#patches.count;
    return this.#advisors.style.tidy
      ? clamp(stranded + patches, 255) << 16 | clamp(doors, 255) << 8 | clamp(clashes, 255)
      : clamp(stranded, 255) << 16 | clamp(patches, 255) << 8 | clamp(doors, 255);
  }

  #noteTrips(from: number, packed: number): void {
    const floor = this.#floor, { blocked, boxes } = this.#layout, { live } = this.#known;
    const agenda = this.#agenda,
      trips = this.#trips,
      parts = this.#parts,
      features = this.#features;
    const sides = this.#patches.sidesOf(from), pushing = floor.way === "push";
    if (!canMove(floor, blocked, live, from, sides)) return;
    const otherPatches = this.#patches.count - this.#patches.around(from);
    blocked[from] = 0;
    trips.explore([from], sides, floor.way, live);
    const share = trips.first + Math.max(8, MAX_TRIPS / boxes.length);
    for (let index = trips.first; index < trips.count; index++) {
      const stance = trips.stances[index], to = stance >> 2, side = stance & 3;
      features.after(from, to, side);
      if (index > share && features.packed <= packed) continue;
      blocked[to] = 1;
      const frozen = pushing && this.#freeze.isDeadlock(to);
      blocked[to] = 0;
      if (frozen) continue;
      const patches = otherPatches + parts.pieces(to), area = parts.area(to, side);
      const rank = this.#advisors.consider(agenda.trips.count, features, patches, area);
      agenda.note(from, stance, trips.lengths[index], features, patches, rank);
    }
    blocked[from] = 1;
  }
}
