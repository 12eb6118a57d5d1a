/** A known way to win, and how a game gets onto it. */
import type { Board, Position } from "./board.ts";
import { type Push, reachOf } from "./paths.ts";
import { DIRECTIONS, replay, type State, stateAt, step } from "./rules.ts";

export interface Route {
  from: Position;
  lurd: string;
}

interface Joining {
  push: Push;
  /** Pushes from here to the win. */
  remaining: number;
}

/** The last push of the route that starts with the boxes as they are, within the player's reach. */
function join(board: Board, state: State, route: Route): Joining | undefined {
  const reach = reachOf(board, state);
  const along = stateAt(board, route.from);
  let misplaced = along.boxes.filter((box) => !state.boxAt[box]).length;
  let joining: Joining | undefined;
  for (const letter of route.lurd) {
    const behind = along.player;
    if (step(board, along, letter) !== "push") continue;
    const from = along.player;
    const direction = DIRECTIONS.find((each) => each === letter.toLowerCase());
    if (misplaced === 0 && reach[behind] && direction) {
      joining = { push: { box: state.boxAt[from] - 1, direction }, remaining: 0 };
    }
    if (joining) joining.remaining++;
    misplaced += Number(state.boxAt[from] > 0) - Number(state.boxAt[2 * from - behind] > 0);
  }
  return joining;
}

/**
 * The next push on whichever route has the fewest pushes left. That number falls with every push
 * that follows the advice, so the advice cannot go in circles.
 */
export function nextPush(board: Board, state: State, routes: Route[]): Push | undefined {
  return routes.flatMap((route) => join(board, state, route) ?? [])
    .toSorted((a, b) => a.remaining - b.remaining)[0]?.push;
}

/** A position before a push: the moves that lead to it, and a number that equal box sets share. */
export interface Stop {
  moves: number;
  fingerprint: number;
}

function scatter(square: number): number {
  const mixed = Math.imul(square + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

export function stopsOf(board: Board, { from, lurd }: Route): Stop[] {
  const state = stateAt(board, from);
  let fingerprint = state.boxes.reduce((all, box) => all ^ scatter(box), 0);
  const stops: Stop[] = [];
  for (let moves = 0; moves < lurd.length; moves++) {
    const behind = state.player;
    if (step(board, state, lurd[moves]) !== "push") continue;
    stops.push({ moves, fingerprint });
    fingerprint ^= scatter(state.player) ^ scatter(2 * state.player - behind);
  }
  return stops;
}

/** How many of a game's moves lead to the last position, before some push, that is on a route. */
export function lastOnRoute(board: Board, moves: string, routes: Route[]): number | undefined {
  const known = new Set(
    routes.flatMap((route) => stopsOf(board, route)).map((stop) => stop.fingerprint),
  );
  return stopsOf(board, { from: board.start, lurd: moves }).findLast((stop) =>
    known.has(stop.fingerprint) &&
    nextPush(board, replay(board, moves.slice(0, stop.moves)), routes)
  )?.moves;
}
