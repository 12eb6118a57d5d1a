import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseBoard } from "../../engine/board.ts";
import { Edits } from "../../web/client/editor/edits.ts";
import { examine } from "../../web/client/editor/faults.ts";
import {
  cellsBetween,
  mirrored,
  NEW_SKETCH,
  paint,
  resized,
  rotated,
  SIDES,
  sketchFrom,
  textOf,
  TOOLS,
} from "../../web/client/editor/sketch.ts";

const at = (column: number, row: number) => ({ column, row });
const ROOM = ["######", "#@$ .#", "######"];

Deno.test("a goal lies under a box or the player, and there is one player", () => {
  assert.equal(paint(ROOM, at(4, 1), "box")[1], "#@$ *#");
  assert.equal(paint(ROOM, at(2, 1), "goal")[1], "#@* .#");
  assert.equal(paint(ROOM, at(4, 1), "player")[1], "# $ +#");
  assert.equal(paint(["+*#"], at(2, 0), "player")[0], ".*@");
  assert.equal(paint(["+*#"], at(1, 0), "box", true)[0], "+.#");
  assert.equal(paint(["+*#"], at(0, 0), "goal", true)[0], "@*#");
  assert.equal(paint(["+*#"], at(2, 0), "goal", true)[0], "+*#");
  assert.equal(paint(ROOM, at(6, 1), "wall"), ROOM);
  assert.deepEqual(cellsBetween(at(0, 0), at(3, 0)), [at(1, 0), at(2, 0), at(3, 0)]);
});

Deno.test("a sketch turns clockwise, mirrors, and grows without opening its room", () => {
  assert.deepEqual(rotated(ROOM), ["###", "#@#", "#$#", "# #", "#.#", "###"]);
  assert.equal(mirrored(ROOM)[1], "#. $@#");
  assert.deepEqual(resized(ROOM, "left", 1), ["#######", "# @$ .#", "#######"]);
  assert.deepEqual(resized(ROOM, "bottom", 1), ["######", "#@$ .#", "#    #", "######"]);
  assert.deepEqual(resized([" # ", "#@#", "###"], "top", 1), ["   ", " # ", "#@#", "###"]);
  for (const side of SIDES) assert.deepEqual(resized(resized(ROOM, side, 1), side, -1), ROOM);
  assert.equal(resized(ROOM, "top", -1), ROOM);
  const widest = sketchFrom("#".repeat(64))!;
  assert.equal(resized(widest, "right", 1), widest);
  assert.equal(sketchFrom("#".repeat(65)), undefined);
});

Deno.test("undo takes back a whole stroke, and a stroke that does nothing is no step", () => {
  const edits = new Edits(NEW_SKETCH);
  edits.change(paint(edits.sketch, at(0, 1), "wall"));
  assert.equal(edits.canUndo, false);
  for (const column of [1, 2]) edits.extend(paint(edits.sketch, at(column, 1), "wall"));
  edits.change(paint(edits.sketch, at(5, 1), "box"));
  edits.undo();
  assert.equal(edits.sketch[1], "###    #");
  edits.undo();
  assert.deepEqual([edits.sketch, edits.canUndo], [NEW_SKETCH, false]);
  edits.redo();
  edits.change(rotated(edits.sketch));
  assert.equal(edits.canRedo, false);
});

Deno.test("every fault is named at once, with the squares to blame", () => {
  const faults = (...rows: string[]) =>
    examine(rows).faults.map(({ problem, squares }) => [problem.code, ...squares]);
  assert.deepEqual(faults(...NEW_SKETCH), [["no_player"], ["no_boxes"]]);
  assert.deepEqual(faults("## ###", "#@$#$#", "######"), [
    ["open_wall", 2],
    ["walled_off", 10],
    ["unequal"],
  ]);
  assert.deepEqual(faults("       ", "  #####", "  #@.$#", "  #####"), [["dead_square", 19]]);
});

Deno.test("the editor finds a fault in whatever the game refuses", () => {
  const place = fc.nat(7);
  const strokes = fc.array(fc.tuple(place, place, fc.constantFrom(...TOOLS)), { size: "medium" });
  fc.assert(
    fc.property(strokes, (all) => {
      const sketch = all.reduce((so, [x, y, tool]) => paint(so, at(x, y), tool), NEW_SKETCH);
      const [parsed, { board, faults }] = [parseBoard(textOf(sketch)), examine(sketch)];
      assert.equal(board !== undefined, parsed.ok);
      if (!parsed.ok) assert.ok(faults.length > 0);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
