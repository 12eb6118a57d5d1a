/**
 * Every position that any attempt has reached from one end of a level, and how. The level is solved
 * as soon as one position is on both the trail from the start and the trail from the goals.
 */
import { type Floor, mirrorOf, type Move, NOWHERE } from "../floor.ts";
import { Layout } from "../layout.ts";
import type { Meter } from "../meter.ts";
import { ABSENT, PositionTable } from "../position_table.ts";
import { placesToStand } from "../reach.ts";
import type { Knots } from "./knots.ts";
import { Patches } from "./patches.ts";
import { type Stance, Trips } from "./trips.ts";

// A position's fields: the one before, the trip from there, what study has shown, and the last
// attempt to come here, with the unadvised trips that it took.
const [PARENT, FROM, TO, FATE, VISITOR, STRAYS] = [0, 1, 2, 3, 4, 5];
const FIELD_COUNT = 6;
const [UNSTUDIED, HOPEFUL, LOST] = [0, 1, 2];

/** The last box may pass over its goal in the middle of a trip, and the game ends there. */
function upToWin({ start, isGoal, next }: Floor, pushes: Move[]): Move[] {
  let loose = start.boxes.filter((box) => !isGoal[box]).length;
  const last = pushes.findIndex((push) => (loose += isGoal[push >> 2] - isGoal[next[push]]) === 0);
  return pushes.slice(0, last + 1);
}

export class Trail {
  readonly opposite: Trail;
  /** The position in hand, which the two trails share. */
  readonly layout: Layout;
  /** Where the trail begins. From the goals, that is once for each place the player could end. */
  readonly roots: number[] = [];
  readonly #table: PositionTable;
  readonly #meter: Meter;
  #attempt = 0;

  constructor(readonly floor: Floor, meter: Meter, opposite?: Trail) {
    const { boxes, player } = floor.start;
    const layout = this.layout = opposite?.layout ?? new Layout(floor);
    this.#meter = meter;
    this.#table = new PositionTable(floor, layout, meter, FIELD_COUNT);
    layout.place(boxes, player);
    for (const place of player === NOWHERE ? placesToStand(floor, layout.blocked) : [player]) {
      layout.player = place;
      meter.work(layout.bits.length);
      this.roots.push(this.#table.add());
    }
    this.opposite = opposite ?? new Trail(mirrorOf(floor), meter, this);
  }

  /** From now on, no position counts as visited. */
  beginAttempt(): void {
    this.#attempt++;
  }

  /** The layout's entry, or `ABSENT`. */
  find(): number {
    return this.#table.find();
  }

  load(entry: number): void {
    this.#table.load(entry);
  }

  /** Stores the layout, which this trip from `parent` has led to. */
  add(parent: number, from: number, to: Stance): number {
    const table = this.#table, entry = table.add();
    table.set(entry, PARENT, parent);
    table.set(entry, FROM, from);
    table.set(entry, TO, to);
    return entry;
  }

  visit(entry: number, strays: number): void {
    this.#table.set(entry, VISITOR, this.#attempt);
    this.#table.set(entry, STRAYS, strays);
  }

  straysTo(entry: number): number {
    return this.#table.get(entry, STRAYS);
  }

  /** Whether this attempt has been there, or any has found it to be lost. */
  isSpent(entry: number): boolean {
    const table = this.#table;
    return table.get(entry, VISITOR) === this.#attempt || table.get(entry, FATE) === LOST;
  }

  /** The entries from the root towards this one, as far as none is known to be lost. */
  pathTo(entry: number): number[] {
    const path: number[] = [];
    for (; entry !== ABSENT; entry = this.#table.get(entry, PARENT)) {
      if (this.#table.get(entry, FATE) === LOST) path.length = 0;
      else path.push(entry);
    }
    return path.reverse();
  }

  /** Whether the position has a knot that loses. If so, those before it are studied too. */
  study(entry: number, knots: Knots, effortEach: number): boolean {
    const table = this.#table;
    for (let at = entry; at !== ABSENT && table.get(at, FATE) === UNSTUDIED;) {
      table.load(at);
      const lost = knots.study(this.layout, effortEach);
      table.set(at, FATE, lost ? LOST : HOPEFUL);
      at = lost ? table.get(at, PARENT) : ABSENT;
    }
    return table.get(entry, FATE) === LOST;
  }

  /** The winning pushes, if the opposite trail has the layout too. `entry` is the layout's. */
  meeting(entry: number): Move[] | undefined {
    const other = this.opposite.find();
    if (other === ABSENT) return undefined;
    const own = this.#pushesAlong(entry), rest = this.opposite.#pushesAlong(other);
    // A level that starts with every box on a goal has one position at the root of both trails.
    if (own.length + rest.length === 0) return undefined;
    return this.floor.way === "push"
      ? upToWin(this.floor, own.concat(rest))
      : upToWin(this.opposite.floor, rest.concat(own));
  }

  /** The pushes between the trail's root and a position, in the order that a player makes them. */
  #pushesAlong(last: number): Move[] {
    const { floor, layout } = this, table = this.#table, pushing = floor.way === "push";
    const patches = new Patches(floor, layout.blocked);
    const trips = new Trips(floor, layout.blocked, this.#meter);
    const legs: Move[][] = [];
    for (let entry = last; table.get(entry, PARENT) !== ABSENT;) {
      const from = table.get(entry, FROM), to = table.get(entry, TO);
      table.load(entry = table.get(entry, PARENT));
      patches.survey(layout.player);
      layout.blocked[from] = 0;
      trips.explore([from], patches.sidesOf(from), floor.way);
      layout.blocked[from] = 1;
      legs.push(pushing ? trips.pushesTo(to) : trips.pushesFrom(to));
    }
    return (pushing ? legs.reverse() : legs).flat();
  }
}
