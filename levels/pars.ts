/** Works out the two pars of a shipped level, as solutions whose titles say what is known. */
import { type Figure, isShorter, optimize, type Optimized } from "../engine/optimizer/mod.ts";
import { verify } from "../engine/rules.ts";
import type { Budget } from "../engine/solver/mod.ts";
import type { FileLevel, Recording } from "./formats/collection.ts";
import { CLAIMS, toLevel } from "./level.ts";

function recordingOf({ lurd, moves, pushes }: Optimized, claims: string[]): Recording {
  return { title: `Solution ${moves}/${pushes} (${claims.join(", ")})`, moves: lurd };
}

/**
 * The level with a solution for pushes and then one for moves, or one that serves for both. Each
 * par that is not proved yet gets a search within `budget`. The level must have a solution.
 */
export function withPars(level: FileLevel, budget: Budget): FileLevel {
  const { board } = level;
  const { par, solution, movePar, moveSolution = solution } = toLevel(level, true);
  const improved = (figure: Figure, lurd = "", isProved = false): Optimized => {
    const given = verify(board, lurd);
    if (!given) throw new Error(`"${level.title}" has no solution to start from`);
    if (isProved) return { ...given, proved: true };
    return optimize(board, board.start, lurd, { ...budget, for: figure })!;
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
