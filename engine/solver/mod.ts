/** The solver. docs/solver.md says how it works. */
import type { Board, Position } from "../board.ts";
import { floorOf } from "./floor.ts";
import { lurdOf } from "./lurd.ts";
import { Meter, OutOfBudget } from "./meter.ts";
import { runSearches } from "./portfolio.ts";
import type { SolveOptions, SolveResult } from "./search.ts";

export type { Budget, SolveOptions, SolveResult } from "./search.ts";

/**
 * If `from` has every box on a goal, a solution leaves that position and comes back.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { boardFrom } from "../board.ts";
 *
 * const board = boardFrom("######\n#@ $.#\n######");
 * assert.deepEqual(solve(board, board.start, { mode: "optimal", timeMs: Infinity }), {
 *   status: "solved",
 *   lurd: "rR",
 *   pushes: 1,
 * });
 *
 * const cornered = boardFrom("#####\n#$@.#\n#####");
 * const { status } = solve(cornered, cornered.start, { mode: "fast", timeMs: Infinity });
 * assert.equal(status, "unsolvable");
 * ```
 */
export function solve(board: Board, from: Position, options: SolveOptions): SolveResult {
  using meter = new Meter(options);
  try {
    const floor = floorOf(board, from);
    const pushes = runSearches(floor, options.mode, meter);
    if (pushes === "unsolvable") return { status: "unsolvable" };
    return { status: "solved", lurd: lurdOf(floor, pushes, meter), pushes: pushes.length };
  } catch (error) {
    if (error instanceof OutOfBudget) return { status: "out_of_budget", limit: error.limit };
    throw error;
  }
}
