import assert from "node:assert/strict";
import { boardFrom } from "../../../engine/board.ts";
import { DEAD, heightsOf } from "../../../engine/optimizer/heights.ts";
import { floorOf } from "../../../engine/solver/floor.ts";
import { Meter } from "../../../engine/solver/meter.ts";

Deno.test("the bound gives each box a goal of its own, even one that first took another's", () => {
  // The upper box is nearest to the left goal, which is the only one that the lower box can reach.
  const board = boardFrom("########\n#@     #\n# $   .#\n#      #\n#. $ ###\n######");
  const floor = floorOf(board, board.start);
  const { of, ofGoals } = heightsOf(floor, new Meter({ timeMs: Infinity }));
  assert.equal(floor.start.boxes.reduce((sum, box) => sum + of[box], -ofGoals), 4 + 2);
  assert.equal(of[floor.start.player], DEAD);
});
