/** Where one box can be taken while the others stay put, and the best moves that take it there. */
import { type Board, GOAL, WALL } from "./board.ts";
import { liveSquares } from "./deadlock.ts";
import { movesFor } from "./paths.ts";
import { type Direction, DIRECTIONS, offset, run, type State, stateAt } from "./rules.ts";

/** Pushes of one box, as a chain from the last to the first. */
export interface Trip {
  /** Where the box ends. */
  to: number;
  pushes: number;
  moves: number;
  /** Absent for a box that has not set out. */
  last?: { direction: Direction; after: Trip };
}

/**
 * The squares that all of a search's walks may visit. Any board that fits a screen needs fewer. On a
 * vast one the far places are left out, so that a press stays quick, and take a second trip.
 */
const MAX_VISITS = 1_000_000;

/** Shortest walks to the sides of the travelling box. One buffer serves a whole search. */
class Walks {
  visits = 0;
  readonly #deltas: number[];
  /** For each square: -1 if it is blocked, 0 if it is not reached, or else the steps to it plus 1. */
  readonly #steps: Int32Array;

  constructor(board: Board, state: State, box: number) {
    this.#deltas = DIRECTIONS.map((direction) => offset(board, direction));
    this.#steps = Int32Array.from(board.squares, (flags) => flags & WALL ? -1 : 0);
    for (const square of state.boxes.toSpliced(box, 1)) this.#steps[square] = -1;
  }

  isFree(square: number): boolean {
    return this.#steps[square] === 0;
  }

  /** The steps from `player` to each of `targets`, round a box on `box`. Negative if out of reach. */
  lengths(player: number, box: number, targets: number[]): number[] {
    const steps = this.#steps;
    const found = [player];
    steps[box] = -1;
    steps[player] = 1;
    let missing = targets.length;
    for (const square of found) {
      if (targets.includes(square)) missing--;
      if (missing === 0) break;
      for (const delta of this.#deltas) {
        if (steps[square + delta] !== 0) continue;
        steps[square + delta] = steps[square] + 1;
        found.push(square + delta);
      }
    }
    const lengths = targets.map((target) => steps[target] - 1);
    for (const square of found) steps[square] = 0;
    steps[box] = 0;
    this.visits += found.length;
    return lengths;
  }
}

/** Every trip that is one push longer. None leads onto a square from which no goal can be reached. */
function extensions(board: Board, state: State, walks: Walks, trip: Trip): Trip[] {
  const live = liveSquares(board);
  const player = trip.last ? trip.to - offset(board, trip.last.direction) : state.player;
  const directions = DIRECTIONS.filter((direction) => {
    const delta = offset(board, direction);
    return live[trip.to + delta] && walks.isFree(trip.to + delta) && walks.isFree(trip.to - delta);
  });
  const behind = directions.map((direction) => trip.to - offset(board, direction));
  const lengths = walks.lengths(player, trip.to, behind);
  return directions.flatMap((direction, index) =>
    lengths[index] < 0 ? [] : {
      to: trip.to + offset(board, direction),
      pushes: trip.pushes + 1,
      moves: trip.moves + lengths[index] + 1,
      last: { direction, after: trip },
    }
  );
}

/**
 * The trip with the fewest pushes, and then moves, to each square that the box can be taken to,
 * shortest first.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { boardFrom } from "./board.ts";
 * import { stateAt } from "./rules.ts";
 *
 * const board = boardFrom("######\n#    #\n#@$  #\n#  . #\n######");
 * const state = stateAt(board);
 * const toGoal = tripsOf(board, state, 0).find(({ to }) => to === 3 * board.width + 3);
 * assert.ok(toGoal);
 * assert.equal(movesOf(board, state, 0, toGoal), "RurD");
 * ```
 */
export function tripsOf(board: Board, state: State, box: number): Trip[] {
  const start = state.boxes[box];
  const isGoal = (square: number): boolean => (board.squares[square] & GOAL) !== 0;
  const isLastBox = state.placed - Number(isGoal(start)) === state.boxes.length - 1;
  const walks = new Walks(board, state, box);
  const best = new Map<number, Trip>();
  // A box may have to cross a square twice, so the search tells apart the side that it came from.
  const seen = new Set<string>();

  let trips: Trip[] = [{ to: start, pushes: 0, moves: 0 }];
  while (trips.length > 0 && walks.visits < MAX_VISITS) {
    const longer = trips.flatMap((trip) => extensions(board, state, walks, trip));
    trips = [];
    for (const trip of longer.sort((a, b) => a.moves - b.moves)) {
      const arrival = `${trip.to}${trip.last?.direction}`;
      if (seen.has(arrival)) continue;
      seen.add(arrival);
      if (trip.to !== start && !best.has(trip.to)) best.set(trip.to, trip);
      // Play stops at a win.
      if (!(isLastBox && isGoal(trip.to))) trips.push(trip);
    }
  }
  return [...best.values()];
}

/** A trip of this box from this position, in LURD. */
export function movesOf(board: Board, state: State, box: number, trip: Trip): string {
  const directions: Direction[] = [];
  for (let { last } = trip; last; last = last.after.last) directions.push(last.direction);
  const along = stateAt(board, state);
  return directions.reverse()
    .map((direction) => run(board, along, movesFor(board, along, { box, direction }) ?? "").lurd)
    .join("");
}

/**
 * The squares to offer for a box. Goals come first, and of those the farthest, because a goal room
 * is filled from the back. Other squares follow, nearest first.
 */
export function placesFor(board: Board, state: State, box: number): number[] {
  const places = tripsOf(board, state, box).map(({ to }) => to);
  const goals = places.filter((square) => board.squares[square] & GOAL);
  return [...goals.reverse(), ...places.filter((square) => !(board.squares[square] & GOAL))];
}
