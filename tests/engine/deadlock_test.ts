import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boardFrom } from "../../engine/board.ts";
import { findDeadlock, movesBeforeDeadlock } from "../../engine/deadlock.ts";
import { isWon, replay, run, stateAt, step } from "../../engine/rules.ts";
import { moveStrings, publishedSolutions, SEED, smallBoards } from "../support/boards.ts";
import { skipWithoutShared } from "../support/needs.ts";
import { referenceSolve } from "../support/reference_search.ts";

Deno.test("a box along a goalless wall is dead, and two side by side on a wall are frozen", () => {
  const board = boardFrom("#######\n#.   .#\n# $$  #\n#  @  #\n#     #\n#######");
  assert.equal(findDeadlock(board, replay(board, "u")), undefined);
  assert.equal(findDeadlock(board, replay(board, "udlu")), "frozen");
  assert.equal(findDeadlock(board, replay(board, "ruuldd")), "dead_square");
  assert.equal(movesBeforeDeadlock(board, "udludd"), 3);
});

Deno.test("a warning is never a false alarm, and never goes away", () => {
  let warnings = 0;
  fc.assert(
    fc.property(smallBoards, moveStrings, (board, moves) => {
      const state = stateAt(board);
      let warned = false;
      for (const move of moves) {
        if (run(board, state, move).obstacle) continue;
        const deadlock = findDeadlock(board, state);
        if (warned) assert.ok(deadlock);
        else if (deadlock) {
          warned = true;
          warnings++;
          assert.equal(referenceSolve(board, state), undefined);
        }
      }
    }),
    { seed: SEED, numRuns: 300 },
  );
  assert.ok(warnings > 100);
});

Deno.test("published solutions replay to their counts with no warning on the way", {
  ignore: skipWithoutShared(),
}, () => {
  const solutions = publishedSolutions();
  assert.equal(solutions.length, 640);
  for (const { set, number, board, lurd, moves, pushes } of solutions) {
    const state = stateAt(board);
    for (const move of lurd) {
      if (step(board, state, move) === "push") assert.equal(findDeadlock(board, state), undefined);
    }
    assert.deepEqual([set, number, isWon(state), state.moves, state.pushes], [
      set,
      number,
      true,
      moves,
      pushes,
    ]);
  }
});
