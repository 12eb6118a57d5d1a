/** Works out the two pars of a shipped level, as solutions whose titles say what is known. */
import { type Figure, isShorter, optimize, type Optimized } from "../engine/optimizer/mod.ts";
import { verify } from "../engine/rules.ts";
import { type Budget, solve, type SolveResult } from "../engine/solver/mod.ts";
import type { FileLevel, Recording } from "./formats/collection.ts";
import { CLAIMS, toLevel } from "./level.ts";

function recordingOf({ lurd, moves, pushes }: Optimized, claims: string[]): Recording {
  return { title: `Solution ${moves}/${pushes} (${claims.join(", ")})`, moves: lurd };
}

/**
 * The level with a solution for pushes and then one for moves, or one that serves for both. Each
 * par that is not proved yet gets two searches, each within `budget`. The optimizer keeps to the plan
 * that it is given, so one starts from the level's solution, which it must have, and one from the
 * solver's.
 */
export function withPars(level: FileLevel, budget: Budget): FileLevel {
  const { board } = level;
  const { par, solution, movePar, moveSolution = solution } = toLevel(level, true);
  let fresh: SolveResult | undefined;
  const improved = (figure: Figure, lurd = "", isProved = false): Optimized => {
    const given = verify(board, lurd);
    if (!given) throw new Error(`"${level.title}" has no solution to start from`);
    if (isProved) return { ...given, proved: true };
    const from = (start: string): Optimized =>
      optimize(board, board.start, start, { ...budget, for: figure })!;
    const own = from(lurd);
    if (own.proved) return own;
    fresh ??= solve(board, board.start, { ...budget, mode: "fast" });
    const other = fresh.status === "solved" ? from(fresh.lurd) : own;
    return other.proved || isShorter(other, own, figure) ? other : own;
  };
  let forPushes = improved("pushes", solution, par?.proved);
  const startsBetter = forPushes.moves < (movePar?.moves ?? Infinity);
  const forMoves = improved("moves", startsBetter ? forPushes.lurd : moveSolution, movePar?.proved);
  // Measures of the campaign are taken on a proved par's own solution, so that one stays.
  if (!par?.proved && isShorter(forMoves, forPushes, "pushes")) {
    forPushes = { ...forMoves, proved: forPushes.proved };
  }

  const pushClaim = CLAIMS.pushes[forPushes.proved ? "proved" : "bestKnown"];
  const moveClaim = CLAIMS.moves[forMoves.proved ? "proved" : "bestKnown"];
  const recordings = isShorter(forMoves, forPushes, "moves")
    ? [recordingOf(forPushes, [pushClaim]), recordingOf(forMoves, [moveClaim])]
    : [recordingOf(forPushes, [pushClaim, moveClaim])];
  return { ...level, recordings };
}
