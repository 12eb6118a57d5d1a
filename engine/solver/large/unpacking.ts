/**
 * Finds an order in which the goals can be filled, by emptying them. From the solved position,
 * a box that can be pulled to an unused starting cell leaves the board. Where none can, boxes are
 * pulled aside, and read forwards that is parking. On a level's mirror, read "push" for "pull".
 */
import { type Floor, otherWay } from "../floor.ts";
import { Freeze } from "../freeze.ts";
import type { Meter } from "../meter.ts";
import type { Queue } from "../queue.ts";
import { Dice } from "./dice.ts";
import { clamp, FeatureSpace } from "./feature_space.ts";
import { LiftedParts } from "./lifted_parts.ts";
import { Patches } from "./patches.ts";
import { TripList } from "./trip_list.ts";
import { ANY_SIDE, Trips, tripsAround } from "./trips.ts";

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

/** Of the pulls aside from one stage, only this many for each box are kept. */
const MAX_PULLS_ASIDE = 40;
/** The search settles for part of a plan when its stages and pulls take about this much. */
const MAX_BYTES = 8 * 2 ** 20;
const PULL_BYTES = 16;

export class Unpacking {
  /** The stage with the fewest boxes away from a starting cell so far, and how many. */
  best: Stage;
  away = Infinity;
  #bytes = 0;
  readonly #wary: boolean;
  readonly #floor: Floor;
  readonly #meter: Meter;
  readonly #board: ReturnType<typeof tripsAround>;
  readonly #parts: LiftedParts;
  readonly #patches: Patches;
  readonly #space: FeatureSpace;
  readonly #freeze: Freeze;
  readonly #stages: Stage[] = [];
  /** A pull's position is twice its stage's number, plus 1 if the box leaves. */
  readonly #pulls: TripList;
  readonly #dice: Dice;
  /** Whether a box leaves by its farthest exit, which keeps the near ones for other boxes. */
  readonly #goesFar: boolean;
  /** Which of the boxes that can leave goes first. */
  readonly #first: "nearest" | "farthest" | "any";
  readonly #seen = new Set<string>();
  readonly #isExit: Uint8Array;
  /** Cells that a box can be pushed to from a starting cell. */
  readonly #supplied: Uint8Array;

  /**
   * If `wary`, a box leaves only when at least half of the exits are open to it.
   * The `dice` make each search find a different order.
   */
  constructor(floor: Floor, wary: boolean, meter: Meter, dice: Dice = new Dice()) {
    this.#dice = dice;
    this.#goesFar = dice.chance(0.5);
    this.#first = dice.pick(["nearest", "farthest", "any"] as const);
    this.#pulls = new TripList(meter);
    this.#wary = wary;
    this.#floor = floor;
    this.#meter = meter;
    const { trips, walls } = tripsAround(floor, meter);
    this.#parts = new LiftedParts(floor, walls);
    this.#board = { walls, trips: new Trips(floor, walls, meter, this.#parts) };
    this.#patches = new Patches(floor, walls);
    this.#space = new FeatureSpace(meter);
    this.#isExit = new Uint8Array(floor.size);
    trips.explore(floor.start.boxes, ANY_SIDE, floor.way);
    this.#supplied = walls.map((_, cell) => trips.reaches(cell) ? 1 : 0);
    this.#freeze = new Freeze(floor, this.#supplied, walls);
    const exits = [...floor.start.boxes];
    this.best = { boxes: floor.goals, exits, player: floor.finish, leavers: [], weight: 0 };
  }

  /** Searches until the goals are empty or its memory is used up. Pauses often. */
  *run(): Generator<void, Stage> {
    yield* this.#expand(this.best);
    while (this.away > 0 && this.#bytes < MAX_BYTES) {
      const queue = this.#space.nextQueue();
      if (!queue) break;
      if (queue.length === 0) continue;
      const pull = queue.pop(), position = this.#pulls.position(pull);
      const stage = this.#stages[position >> 1], leaves = position & 1;
      const from = this.#pulls.from(pull), stance = this.#pulls.to(pull), to = stance >> 2;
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
    return this.best;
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
    this.#stages.push(stage);
    this.#meter.expand();
    this.#bytes += (stage.boxes.length + stage.exits.length) * 12 + walls.length;

    this.#parts.clear();
    this.#isExit.fill(0);
    for (const exit of stage.exits) this.#isExit[exit] = 1;
    const away = stage.boxes.filter((box) => !this.#isExit[box]).length;
    if (away < this.away) [this.away, this.best] = [away, stage];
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

  /** Queues the pulls of one box of the latest stage. */
  #queuePulls(stage: Stage, from: number, sides: number, queue: Queue): void {
    const { trips, walls } = this.#board, { isGoal, way } = this.#floor;
    const patches = this.#patches.count - this.#patches.around(from);
    trips.explore([from], sides, otherWay(way), this.#supplied);
    let exit = -1, exits = 0;
    for (let index = trips.first; index < trips.count; index++) {
      const to = trips.stances[index] >> 2;
      if (!this.#isExit[to] || to === from) continue;
      if (exits++ === 0 || this.#goesFar) exit = index;
    }
    const offer = (index: number, leaves: boolean, weight: number, rank: number): void => {
      const position = (this.#stages.length - 1) * 2 + (leaves ? 1 : 0);
      const pull = this.#pulls.add(position, from, trips.stances[index]);
      queue.push(clamp(weight, 127) << 24 | rank, pull);
      this.#meter.work(6);
      this.#bytes += PULL_BYTES;
    };
    const narrow = exits * 2 < stage.exits.length ? 1 : 0;
    if (exit >= 0 && !(this.#wary && narrow)) {
      stage.leavers.push(from);
      const rank = narrow << 21 | this.#isExit[from] << 20 | clamp(patches, 31) << 12;
      const length = clamp(trips.lengths[exit], 4095);
      const turn = { nearest: length, farthest: 4095 - length, any: this.#dice.below(4096) };
      offer(exit, true, stage.weight, rank | turn[this.#first]);
      return;
    }
    const stride = Math.ceil((trips.count - trips.first) / MAX_PULLS_ASIDE);
    for (let index = trips.first; index < trips.count; index += stride) {
      const to = trips.stances[index] >> 2;
      walls[to] = 1;
      const frozen = way === "pull" && this.#freeze.isDeadlock(to);
      walls[to] = 0;
      if (frozen) continue;
      const rank = 1 << 23 | clamp(patches + trips.parts.pieces(to), 31) << 14 |
        (1 + isGoal[to] - isGoal[from]) << 12 | 4095 - clamp(trips.lengths[index], 4095);
      offer(index, false, stage.weight + 1, rank);
    }
  }
}
