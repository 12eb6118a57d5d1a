/** Shortens a solution. docs/optimizer.md says how it works. */
import type { Board, Position } from "../board.ts";
import { isWon, run, type Solution, stateAt } from "../rules.ts";
import { floorOf } from "../solver/floor.ts";
import { Meter, OutOfBudget } from "../solver/meter.ts";
import type { Budget } from "../solver/mod.ts";
import { type Figure, isShorter } from "./figure.ts";
import { runPasses } from "./passes.ts";

export { type Figure, isShorter } from "./figure.ts";

export interface OptimizeOptions extends Budget {
  /** The figure to lower first. The other one breaks ties. */
  for: Figure;
}

export interface Optimized extends Solution {
  /** No solution is shorter. */
  proved: boolean;
}

/**
 * The best solution found within the budget, which is never worse than `lurd`. Nothing if `lurd`
 * does not lead from `from` to a win. Its letters may be in either case.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { boardFrom } from "../board.ts";
 *
 * const board = boardFrom("#######\n#     #\n#@ $. #\n#     #\n#######");
 * const options = { for: "moves", timeMs: Infinity } as const;
 * assert.deepEqual(optimize(board, board.start, "urrrdLulldRR", options), {
 *   lurd: "rR",
 *   moves: 2,
 *   pushes: 1,
 *   proved: true,
 * });
 * assert.equal(optimize(board, board.start, "r", options), undefined);
 * ```
 */
export function optimize(
  board: Board,
  from: Position,
  lurd: string,
  options: OptimizeOptions,
): Optimized | undefined {
  using meter = new Meter(options);
  const replayed = (moves: string): Solution | undefined => {
    const state = stateAt(board, from);
    const made = run(board, state, moves).lurd;
    return isWon(state) ? { lurd: made, moves: state.moves, pushes: state.pushes } : undefined;
  };
  const given = replayed(lurd);
  if (!given) return undefined;
  let best = given;
  try {
    runPasses(floorOf(board, from), given.lurd, options.for, meter, (moves) => {
      const solution = replayed(moves);
      if (!solution) throw new Error("The optimizer broke a solution");
      if (isShorter(solution, best, options.for)) best = solution;
    });
    return { ...best, proved: true };
  } catch (error) {
    if (error instanceof OutOfBudget) return { ...best, proved: false };
    throw error;
  }
}
