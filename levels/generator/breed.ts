/** Changes a room a little at a time, and keeps the changes that tangle its boxes more. */
import type { PullSearch } from "./pull_search.ts";
import { type Puzzle, puzzleAt } from "./puzzle.ts";
import type { Random } from "./random.ts";
import { mutate, randomRoom, type Room } from "./room.ts";

export interface Plan {
  boxes: number;
  /** Squares of floor, roughly. */
  floor: number;
  minPushes: number;
  maxPushes: number;
  /** Positions to search, over all rooms. */
  work: number;
}

/** What trying a room costs beside its search, in positions. It also bounds the rooms tried. */
const ROOM_COST = 150;
/** The share of the work that goes on fresh rooms, before the best of them is bred. */
const FRESH_SHARE = 0.1;

/** The start with the most box changes, among those with no box on a goal. */
function bestPuzzle(search: PullSearch, room: Room, plan: Plan): Puzzle | undefined {
  if (!search.explore(room, plan.maxPushes)) return undefined;
  let best = -1;
  let bestScore = 0;
  for (let index = 0; index < search.size; index++) {
    const score = search.boxChanges(index) + Math.min(search.pushes(index), plan.minPushes);
    if (score <= bestScore || search.hasBoxOnGoal(index)) continue;
    best = index;
    bestScore = score;
  }
  return best < 0 ? undefined : puzzleAt(search, room, best);
}

/**
 * Length counts only until the level is long enough. Interleaving counts twice, or else a few boxes
 * make all the changes while one stands aside.
 */
function fitness({ measures }: Puzzle, plan: Plan): number {
  return measures.boxChanges + 2 * measures.interleaving +
    Math.min(measures.pushes, plan.minPushes);
}

/** The fittest puzzle that the plan's work finds, if it finds any. */
export function breed(random: Random, search: PullSearch, plan: Plan): Puzzle | undefined {
  const workBefore = search.work;
  let best: Puzzle | undefined;
  for (
    let rooms = 0, work = 0;
    work < plan.work;
    work = search.work - workBefore + ++rooms * ROOM_COST
  ) {
    const room = best && work > plan.work * FRESH_SHARE
      ? mutate(random, best.room, plan.floor)
      : randomRoom(random, plan.floor, plan.boxes);
    const puzzle = bestPuzzle(search, room, plan);
    // An equal takes over too, so that the room drifts across plateaus.
    if (puzzle && (!best || fitness(puzzle, plan) >= fitness(best, plan))) best = puzzle;
  }
  return best;
}
