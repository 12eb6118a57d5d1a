/** What the solver can tell a player about the position that their moves lead to. */
import type { Board, Position } from "./board.ts";
import { optimize } from "./optimizer/mod.ts";
import { lastOnRoute, type Route, stopsOf } from "./route.ts";
import { replay } from "./rules.ts";
import { solve } from "./solver/mod.ts";
import type { SolveResult } from "./solver/search.ts";
import { type WayBack, wayBack } from "./way_back.ts";

export interface Advice {
  verdict: "winnable" | "lost" | "unknown";
  /** A way to win from the position or, if `back` is given, from there. Absent if already known. */
  route?: Route;
  /** How many of the moves lead to the last position that is known to be winnable. */
  back?: number;
}

/** A try at the fewest pushes comes first, so that hints on easy positions lead to three stars. */
const OPTIMAL_SHARE = 0.4;

/** `proved` says that no solution has fewer pushes, or that there is none. */
type Judged = SolveResult & { proved: boolean };

/** Shortening uses all the time that it is given, and somebody is waiting. */
function shorteningMs(timeMs: number): number {
  return Math.min(timeMs * 0.3, 1000);
}

function shorten(
  board: Board,
  route: Route,
  timeMs: number,
  memoryBytes?: number,
): Judged & { status: "solved" } {
  const short = optimize(board, route.from, route.lurd, { for: "pushes", timeMs, memoryBytes });
  if (!short) throw new Error("A route to shorten does not win");
  return { status: "solved", lurd: short.lurd, pushes: short.pushes, proved: short.proved };
}

function solveSoon(board: Board, from: Position, timeMs: number, memoryBytes?: number): Judged {
  const optimalMs = Math.min(timeMs * OPTIMAL_SHARE, 500);
  const optimal = solve(board, from, { mode: "optimal", timeMs: optimalMs, memoryBytes });
  if (optimal.status !== "out_of_budget") return { ...optimal, proved: true };
  const fast = solve(board, from, { mode: "fast", timeMs: timeMs - optimalMs, memoryBytes });
  return { ...fast, proved: false };
}

/**
 * The best solution that fits the time. With a `known` solution, whose pushes are in capitals, the
 * answer is one with no more pushes than that.
 */
export function solveWell(
  board: Board,
  from: Position,
  timeMs: number,
  memoryBytes?: number,
  known?: string,
): Judged {
  const deadline = performance.now() + timeMs;
  const found = solveSoon(board, from, known ? timeMs - shorteningMs(timeMs) : timeMs, memoryBytes);
  const knownPushes = known?.replace(/[lurd]/g, "").length ?? Infinity;
  const lurd = found.status === "solved" && found.pushes < knownPushes ? found.lurd : known;
  if (found.proved || !lurd) return found;
  const left = Math.min(shorteningMs(timeMs), deadline - performance.now());
  return shorten(board, { from, lurd }, left, memoryBytes);
}

function positionAfter(board: Board, moves: string): Position {
  const { player, boxes } = replay(board, moves);
  return { player, boxes };
}

/** Every position after a lost one is lost, so a binary search finds the last winnable one. */
function lastWinnable(
  board: Board,
  moves: string,
  known: Route[],
  timeMs: number,
  memoryBytes?: number,
): Advice {
  const deadline = performance.now() + timeMs;
  let isProved = false;
  const advice: Advice = { verdict: "lost", back: lastOnRoute(board, moves, known) };
  let stops = stopsOf(board, { from: board.start, lurd: moves })
    .filter((stop) => stop.moves > (advice.back ?? -1));
  const timeEach = timeMs / Math.max(1, Math.log2(stops.length + 1));
  while (stops.length > 0) {
    const middle = stops.length >> 1;
    const from = positionAfter(board, moves.slice(0, stops[middle].moves));
    const result = solveSoon(board, from, timeEach, memoryBytes);
    if (result.status === "solved") {
      advice.back = stops[middle].moves;
      advice.route = { from, lurd: result.lurd };
      isProved = result.proved;
    }
    stops = result.status === "solved" ? stops.slice(middle + 1) : stops.slice(0, middle);
  }
  if (advice.route && !isProved) {
    const left = Math.min(shorteningMs(timeMs), deadline - performance.now());
    advice.route.lurd = shorten(board, advice.route, left, memoryBytes).lurd;
  }
  return advice;
}

/** Takes up to `timeMs`, and as long again if the position is lost. */
export function advise(
  board: Board,
  moves: string,
  known: Route[],
  timeMs: number,
  memoryBytes?: number,
): Advice {
  const from = positionAfter(board, moves);
  const result = solveWell(board, from, timeMs, memoryBytes);
  if (result.status === "solved") {
    return { verdict: "winnable", route: { from, lurd: result.lurd } };
  }
  if (result.status === "unsolvable") return lastWinnable(board, moves, known, timeMs, memoryBytes);
  return { verdict: "unknown", back: lastOnRoute(board, moves, known) };
}

/** The way back from a dead end, as far as searches of `timeMs` in all can tell. */
export function searchedWayBack(
  board: Board,
  moves: string,
  timeMs: number,
  memoryBytes?: number,
): WayBack | undefined {
  const deadline = performance.now() + timeMs;
  return wayBack(board, moves, (from, searchesLeft) => {
    // Most searches end at once, so each may take more than an even share.
    const share = Math.max(0, deadline - performance.now()) / Math.min(searchesLeft, 2);
    const { status } = solve(board, from, { mode: "fast", timeMs: share, memoryBytes });
    return status === "solved" ? "winnable" : status === "unsolvable" ? "lost" : "unknown";
  });
}
