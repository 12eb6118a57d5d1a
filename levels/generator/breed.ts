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
  maxBoxChanges: number;
  /** Positions to search, over all rooms. */
  work: number;
}

/** What trying a room costs beside its search, in positions. It also bounds the rooms tried. */
const ROOM_COST = 150;
/** The share of the work that goes on fresh rooms, before the best of them is bred. */
const FRESH_SHARE = 0.1;
/** A player with fewer squares to walk on has the first push made for them. */
const MIN_REACH = 4;
/** Tracing a solution is slow, so a room's search earns one for this many positions. */
const POSITIONS_PER_TRACE = 500;

/** The starts with no box on a goal, those with the most box changes first. */
function startsOf(search: PullSearch, plan: Plan): number[] {
  const byScore: number[][] = [];
  for (let index = 0; index < search.size; index++) {
    const changes = search.boxChanges(index);
    if (changes > plan.maxBoxChanges || search.hasBoxOnGoal(index)) continue;
    (byScore[changes + Math.min(search.pushes(index), plan.minPushes)] ??= []).push(index);
  }
  return byScore.reverse().flat();
}

/**
 * Length counts only until the level is long enough. Interleaving counts twice, or else a few boxes
 * make all the changes while one stands aside.
 */
function fitness({ measures }: Puzzle, plan: Plan): number {
  return measures.boxChanges + 2 * measures.interleaving +
    Math.min(measures.pushes, plan.minPushes);
}

function bestPuzzle(search: PullSearch, room: Room, plan: Plan): Puzzle | undefined {
  if (!search.explore(room, plan.maxPushes)) return undefined;
  return startsOf(search, plan).values()
    .filter((index) => search.reach(index).length >= MIN_REACH)
    .take(Math.ceil(search.size / POSITIONS_PER_TRACE))
    .map((index) => puzzleAt(search, room, index))
    .toArray()
    .sort((a, b) => fitness(b, plan) - fitness(a, plan))
    .at(0);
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
