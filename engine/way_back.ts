/** Positions that are plainly lost, and how far back a game has to go to get out of one. */
import type { Board } from "./board.ts";
import { type Deadlock, findDeadlock, movesBeforeDeadlock } from "./deadlock.ts";
import { movableBoxes } from "./paths.ts";
import { stopsOf } from "./route.ts";
import { isWon, replay, type State } from "./rules.ts";

export type DeadEnd = Deadlock | "no_push";

export function findDeadEnd(board: Board, state: State): DeadEnd | undefined {
  if (isWon(state)) return undefined;
  return findDeadlock(board, state) ??
    (movableBoxes(board, state).length === 0 ? "no_push" : undefined);
}

export interface WayBack {
  /** How many of the game's moves to keep. */
  moves: number;
  /** A search has found a win from there. */
  isWinnable: boolean;
}

export type Judge = (position: State, searchesLeft: number) => "winnable" | "lost" | "unknown";

/**
 * From a dead end, the latest position that `judge` cannot prove lost. Where it cannot tell, the
 * player keeps their work. Nothing if the game is at no dead end, or began at one.
 */
export function wayBack(
  board: Board,
  moves: string,
  judge: Judge = () => "unknown",
): WayBack | undefined {
  if (!findDeadEnd(board, replay(board, moves))) return undefined;
  const sound = movesBeforeDeadlock(board, moves);
  let stops = stopsOf(board, { from: board.start, lurd: moves })
    .map((stop) => stop.moves)
    .filter((stop) => stop <= sound);
  if (stops.length === 0) return undefined;

  // The last push is the likeliest culprit, so it is tried first. Every position after a lost one
  // is lost, so a binary search does the rest.
  let index = stops.length - 1;
  let found = { moves: stops[index], isWinnable: false };
  while (stops.length > 0) {
    const position = replay(board, moves.slice(0, stops[index]));
    const verdict = judge(position, Math.ceil(Math.log2(stops.length + 1)));
    if (verdict !== "lost") found = { moves: stops[index], isWinnable: verdict === "winnable" };
    stops = verdict === "lost" ? stops.slice(0, index) : stops.slice(index + 1);
    index = stops.length >> 1;
  }
  return found;
}
