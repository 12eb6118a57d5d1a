import assert from "node:assert/strict";
import * as fc from "fast-check";
import { floorOf } from "../../../engine/solver/floor.ts";
import { LiftedParts } from "../../../engine/solver/large/lifted_parts.ts";
import { Parts } from "../../../engine/solver/large/parts.ts";
import { Patches } from "../../../engine/solver/large/patches.ts";
import { Trips } from "../../../engine/solver/large/trips.ts";
import { Layout } from "../../../engine/solver/layout.ts";
import { Meter } from "../../../engine/solver/meter.ts";
import { SEED, smallBoards } from "../../support/boards.ts";

Deno.test("where a trip ends, the patches and the player's room are those that a flood finds", () => {
  let checked = 0;
  const extraBoxes = fc.array(fc.nat(), { maxLength: 8 });
  fc.assert(
    fc.property(smallBoards, extraBoxes, (board, extra) => {
      const floor = floorOf(board, board.start), { boxes, player } = floor.start;
      const cells = new Set([...boxes, ...extra.map((pick) => 1 + pick % (floor.size - 1))]);
      cells.delete(player);
      const { blocked } = new Layout(floor, [...cells]);
      const before = new Patches(floor, blocked), after = new Patches(floor, blocked);
      before.survey(player);
      for (const parts of [new Parts(floor, blocked), new LiftedParts(floor, blocked)]) {
        const trips = new Trips(floor, blocked, new Meter({ timeMs: Infinity }), parts);
        for (const [box, way] of [...cells].flatMap((box) => [[box, "push"], [box, "pull"]])) {
          blocked[box] = 0;
          trips.explore([box], before.sidesOf(box), way);
          for (const stance of trips.stances.subarray(0, trips.count)) {
            const to = stance >> 2, side = stance & 3;
            const count = before.count - before.around(box) + parts.pieces(to);
            const told = [count, parts.area(to, side), parts.sidesWith(to, side)];
            blocked[to] = 1;
            after.survey(floor.next[stance]);
            blocked[to] = 0;
            assert.deepEqual(told, [after.count, after.area, after.sidesOf(to)]);
            checked++;
          }
          blocked[box] = 1;
        }
      }
    }),
    { seed: SEED, numRuns: 300 },
  );
  assert.ok(checked > 5000, `${checked}`);
});
