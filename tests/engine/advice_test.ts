import assert from "node:assert/strict";
import { advise, solveWell } from "../../engine/advice.ts";
import { boardFrom } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import { solve } from "../../engine/solver/mod.ts";
import { boardOf } from "../../levels/level.ts";
import { loadLibrary } from "../../levels/library.ts";

/** A clock that moves a little at each reading, so that a time limit is a limit on effort. */
function steadyClock() {
  let now = 0;
  performance.now = () => now += 0.1;
  return { [Symbol.dispose]: () => Reflect.deleteProperty(performance, "now") };
}

const granary = (await loadLibrary()).packs.find(({ id }) => id === "granary")!.levels;

Deno.test("a hint's route is shorter than the fast mode's where no proof is in reach", () => {
  using _ = steadyClock();
  const gains = granary.filter(({ par }) => !par!.proved).some((level) => {
    const board = boardOf(level);
    const { route } = advise(board, "", [], 100);
    if (!route) return false;
    const fast = solve(board, board.start, { mode: "fast", timeMs: Infinity });
    assert.ok(fast.status === "solved");
    return verify(board, route.lurd)!.pushes < fast.pushes;
  });
  assert.ok(gains);
});

Deno.test("a solution that came with a level is shortened, even if the solver finds none", () => {
  const board = boardFrom("#######\n#     #\n#@ $. #\n#     #\n#######");
  assert.equal(solveWell(board, board.start, 0).status, "out_of_budget");
  assert.deepEqual(solveWell(board, board.start, 0, undefined, "udrR").status, "solved");

  using _ = steadyClock();
  const level = granary.at(-1)!;
  const found = solveWell(boardOf(level), boardOf(level).start, 20, undefined, level.moveSolution);
  assert.ok(found.status === "solved" && !found.proved);
  assert.ok(found.pushes < verify(boardOf(level), level.moveSolution!)!.pushes);
});
