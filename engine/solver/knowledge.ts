/** What is worked out about a level once, for every search of it. */
import { type Bound, boundFor } from "./bound.ts";
import { distancesTo, liveCells } from "./distances.ts";
import type { Floor, Way } from "./floor.ts";
import { choose, Groups } from "./groups.ts";
import type { Meter } from "./meter.ts";
import { Sides } from "./sides.ts";

const MAX_MEMBERS = 4;
/** Larger groups are not worth it if each move would need more look-ups than this. */
const MAX_LOOKUPS = 400;
/** The deadlock tables of one size may take this share of the memory that is left. */
const MEMORY_SHARE = 0.15;

export class Knowledge {
  readonly sides: Sides;
  /** Cells that a box can get to from the start, and from which it can get to a goal. */
  readonly usable: Uint8Array;
  /** Pushes to the goals, and pulls to the start. */
  readonly bounds: Record<Way, Bound>;
  groups?: Record<Way, Groups>;
  readonly #usableCount: number;
  #members = 1;

  constructor(readonly floor: Floor, readonly meter: Meter) {
    const { goals, start } = floor;
    const sides = this.sides = new Sides(floor);
    meter.work(floor.size * 8);
    const toGoals = liveCells(distancesTo(floor, sides, goals, "push"));
    const toStart = liveCells(distancesTo(floor, sides, start.boxes, "pull"));
    this.usable = toGoals.map((live, cell) => live & toStart[cell]);
    this.#usableCount = this.usable.reduce((sum, usable) => sum + usable, 0);
    meter.work(floor.size * 16);
    this.bounds = {
      push: boundFor(floor, sides, goals, "push", meter),
      pull: boundFor(floor, sides, start.boxes, "pull", meter),
    };
  }

  /** Builds the next larger deadlock tables, once searching has cost as much as they will. */
  deepen(effortSoFar: number): void {
    const { floor, meter, usable } = this;
    const members = this.#members + 1;
    const boxes = floor.goals.length;
    if (members > MAX_MEMBERS || members >= boxes) return;
    if (choose(boxes - 1, members - 1) > MAX_LOOKUPS) return;
    const count = 2 * choose(this.#usableCount, members);
    if (count * floor.size > effortSoFar) return;
    if (count * (floor.size / 8 + 4) > meter.bytesLeft * MEMORY_SHARE) return;
    this.#members = members;
    this.groups = {
      push: new Groups(floor, usable, members, "push", meter),
      pull: new Groups(floor, usable, members, "pull", meter),
    };
  }
}
