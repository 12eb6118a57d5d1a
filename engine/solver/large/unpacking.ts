/**
 * Finds an order in which the goals can be filled, by emptying them. From the solved position,
 * a box that can be pulled to an unused starting cell leaves the board. Where none can, boxes are
 * pulled aside, and read forwards that is parking.
 */
import { type Floor, NOWHERE } from "../floor.ts";
import type { Meter } from "../meter.ts";
import type { Queue } from "../queue.ts";
import { clamp, FeatureSpace } from "./feature_space.ts";
import { Patches } from "./patches.ts";
import { ANY_SIDE, tripsAround } from "./trips.ts";

/** A position of the backward search. */
export interface Stage {
  boxes: number[];
  /** Starting cells that no box has left by. */
  exits: number[];
  player: number;
  /** The boxes that could leave at once. */
  leavers: number[];
  /** Pulls aside so far. */
  weight: number;
  before?: Stage;
}

interface Pull {
  stage: Stage;
  from: number;
  stance: number;
  leaves: boolean;
}

/** Of the pulls aside from one stage, only this many for each box are kept. */
const MAX_PULLS_ASIDE = 40;
/** The search settles for part of a plan when its stages and pulls take about this much. */
const MAX_BYTES = 8 * 2 ** 20;
const PULL_BYTES = 64;

export class Unpacking {
  /** The stage with the fewest boxes away from a starting cell. */
  #best: Stage;
  #fewest = Infinity;
  #bytes = 0;
  readonly #wary: boolean;
  readonly #floor: Floor;
  readonly #meter: Meter;
  readonly #board: ReturnType<typeof tripsAround>;
  readonly #patches: Patches;
  readonly #space: FeatureSpace;
  readonly #pulls: Pull[] = [];
  readonly #seen = new Set<string>();
  readonly #isExit: Uint8Array;
  /** Cells that a box can be pushed to from a starting cell. */
  readonly #supplied: Uint8Array;

  /** If `wary`, a box leaves only when at least half of the exits are open to it. */
  constructor(floor: Floor, wary: boolean, meter: Meter) {
    this.#wary = wary;
    this.#floor = floor;
    this.#meter = meter;
    const { trips, walls } = this.#board = tripsAround(floor, meter);
    this.#patches = new Patches(floor, walls);
    this.#space = new FeatureSpace(meter);
    this.#isExit = new Uint8Array(floor.size);
    trips.explore(floor.start.boxes, ANY_SIDE, "push");
    this.#supplied = walls.map((_, cell) => trips.reaches(cell) ? 1 : 0);
    const exits = [...floor.start.boxes];
    this.#best = { boxes: floor.goals, exits, player: NOWHERE, leavers: [], weight: 0 };
  }

  /** Searches until the goals are empty or its memory is used up. Pauses often. */
  *run(): Generator<void, Stage> {
    yield* this.#expand(this.#best);
    while (this.#fewest > 0 && this.#bytes < MAX_BYTES) {
      const queue = this.#space.nextQueue();
      if (!queue) break;
      if (queue.length === 0) continue;
      const { stage, from, stance, leaves } = this.#pulls[queue.pop()];
      const to = stance >> 2;
      const others = stage.boxes.filter((box) => box !== from);
      yield* this.#expand({
        boxes: leaves ? others : [...others, to].sort((a, b) => a - b),
        exits: leaves ? stage.exits.filter((exit) => exit !== to) : stage.exits,
        player: this.#floor.next[stance],
        leavers: [],
        weight: stage.weight + (leaves ? 0 : 1),
        before: stage,
      });
    }
    return this.#best;
  }

  *#expand(stage: Stage): Generator<void> {
    const { walls } = this.#board, patches = this.#patches, { isGoal } = this.#floor;
    walls.fill(0, 1);
    for (const box of stage.boxes) walls[box] = 1;
    patches.survey(stage.player || walls.indexOf(0));
    this.#meter.work(walls.length * 2 + stage.boxes.length * 20);
    const key = `${stage.player && patches.corner} ${stage.boxes}`;
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.#meter.expand();
    this.#bytes += (stage.boxes.length + stage.exits.length) * 12 + walls.length;

    this.#isExit.fill(0);
    for (const exit of stage.exits) this.#isExit[exit] = 1;
    const away = stage.boxes.filter((box) => !this.#isExit[box]).length;
    if (away < this.#fewest) [this.#fewest, this.#best] = [away, stage];
    if (away === 0) return;
    const onGoals = stage.boxes.filter((box) => isGoal[box]).length;
    const disorder = clamp(patches.count, 255) << 16 | onGoals;
    const queue = this.#space.queueAt(-stage.boxes.length, disorder);
    for (const box of stage.boxes) {
      // Any patch may be where the player ends the level.
      const sides = stage.player ? patches.sidesOf(box) : ANY_SIDE;
      if (sides === 0 || this.#bytes >= MAX_BYTES) continue;
      walls[box] = 0;
      this.#queuePulls(stage, box, sides, queue);
      walls[box] = 1;
      yield;
    }
  }

  #queuePulls(stage: Stage, from: number, sides: number, queue: Queue): void {
    const { trips } = this.#board, { isGoal } = this.#floor;
    const patches = this.#patches.count - this.#patches.around(from);
    trips.explore([from], sides, "pull", this.#supplied);
    let exit = -1, exits = 0;
    for (let index = trips.first; index < trips.count; index++) {
      const to = trips.stances[index] >> 2;
      if (!this.#isExit[to] || to === from) continue;
      // The farthest is taken, which keeps the near ones for boxes that have less choice.
      exit = index;
      exits++;
    }
    const offer = (index: number, leaves: boolean, weight: number, rank: number): void => {
      queue.push(clamp(weight, 127) << 24 | rank, this.#pulls.length);
      this.#bytes += PULL_BYTES;
      this.#pulls.push({ stage, from, stance: trips.stances[index], leaves });
    };
    const narrow = exits * 2 < stage.exits.length ? 1 : 0;
    if (exit >= 0 && !(this.#wary && narrow)) {
      stage.leavers.push(from);
      const rank = narrow << 21 | this.#isExit[from] << 20 | clamp(patches, 31) << 12;
      const length = clamp(trips.lengths[exit], 4095);
      offer(exit, true, stage.weight, rank | length);
      return;
    }
    const stride = Math.ceil((trips.count - trips.first) / MAX_PULLS_ASIDE);
    for (let index = trips.first; index < trips.count; index += stride) {
      const to = trips.stances[index] >> 2;
      const rank = 1 << 23 | clamp(patches + trips.parts.pieces(to), 31) << 14 |
        (1 + isGoal[to] - isGoal[from]) << 12 | 4095 - clamp(trips.lengths[index], 4095);
      offer(index, false, stage.weight + 1, rank);
    }
  }
}
