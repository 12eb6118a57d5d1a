/** Finds where the boxes of a given room should start. */
import type { BoxStep, PullSearch } from "../pull_search.ts";
import { type Puzzle, puzzleAt } from "../puzzle.ts";
import { type Room, SIDE } from "../room.ts";
import { distancesIn, idleSquares } from "./floor_plan.ts";

/** What a level is bred towards. More than a target earns nothing, so levels do not all knot up. */
export interface Aim {
  pushes: number;
  maxPushes: number;
  boxChanges: number;
  /** Pushes that take a box away from the nearest goal, or off the one that it is on. */
  setbacks: number;
  /** Whether some boxes start on goals. They all have to move. */
  startsOnGoals: boolean;
}

export interface Start {
  puzzle: Puzzle;
  merit: number;
}

/** A player with fewer squares to walk on has the first push made for them. */
const MIN_REACH = 4;
/** Tracing a solution is slow, so a room's search earns one for this many positions. */
const POSITIONS_PER_TRACE = 400;
const MOST_TRACES = 12;
const MOST_INTERLEAVING = 5;

const STEPS = { l: -1, u: -SIDE, r: 1, d: SIDE };

function stepsOf({ start, solution }: Puzzle): BoxStep[] {
  const boxes = [...start.boxes];
  return solution.map(({ box, direction }) => ({
    from: boxes[box],
    to: boxes[box] += STEPS[direction],
  }));
}

/**
 * The positions that are worth tracing, the most promising first. Few are ever asked for, so going
 * over the search again for each score costs less memory than sorting it.
 */
function* candidatesOf(search: PullSearch, aim: Aim): Generator<number> {
  function scoreOf(index: number): number {
    const pushes = search.pushes(index);
    if (pushes * 2 < aim.pushes || search.hasBoxOnGoal(index) !== aim.startsOnGoals) return 0;
    return Math.min(pushes, aim.pushes) + 2 * Math.min(search.boxChanges(index), aim.boxChanges);
  }
  for (let wanted = Infinity; wanted > 0;) {
    let nextBest = 0;
    for (let index = 0; index < search.size; index++) {
      const score = scoreOf(index);
      if (score === wanted) yield index;
      else if (score < wanted) nextBest = Math.max(nextBest, score);
    }
    wanted = nextBest;
  }
}

function meritOf(puzzle: Puzzle, steps: BoxStep[], distances: number[], aim: Aim): number {
  const { room, start, solution, measures } = puzzle;
  const setbacks = steps.filter(({ from, to }) => distances[to] > distances[from]).length;
  const bystanders = start.boxes.length - new Set(solution.map(({ box }) => box)).size;
  const trail = steps.flatMap(({ from, to }) => [2 * from - to, to]);
  return 10 * Math.min(measures.pushes / aim.pushes, 1) +
    10 * Math.min(measures.boxChanges / aim.boxChanges, 1) +
    10 * Math.min(setbacks / aim.setbacks, 1) +
    Math.min(measures.interleaving, MOST_INTERLEAVING) -
    10 * bystanders - idleSquares(room, trail) / 2;
}

/** The best starts that a room has, best first. None if it has too many positions to search. */
export function startsIn(search: PullSearch, room: Room, aim: Aim): Start[] {
  if (!search.explore(room, aim.maxPushes)) return [];
  const distances = distancesIn(room);
  return candidatesOf(search, aim)
    .filter((index) => search.reach(index).length >= MIN_REACH)
    .take(Math.min(Math.ceil(search.size / POSITIONS_PER_TRACE), MOST_TRACES))
    .map((index) => {
      const puzzle = puzzleAt(search, room, index);
      return { puzzle, merit: meritOf(puzzle, stepsOf(puzzle), distances, aim) };
    })
    .toArray()
    .sort((a, b) => b.merit - a.merit);
}
