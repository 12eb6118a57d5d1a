import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as H from "../../engine/history.ts";
import { SEED } from "../support/boards.ts";

const press = fc.string({ unit: fc.constantFrom(..."lurdLURD"), minLength: 1, maxLength: 5 });
const events = fc.array(fc.oneof(press, fc.constantFrom("undo", "redo", "reset")), {
  size: "medium",
});

Deno.test("undo, redo and reset agree with a plain list of positions", () => {
  fc.assert(
    fc.property(events, (events) => {
      let history = H.EMPTY_HISTORY;
      let positions = [""];
      let at = 0;
      const add = (moves: string) => positions = [...positions.slice(0, ++at), moves];
      for (const event of events) {
        if (event === "undo") [history, at] = [H.undo(history), Math.max(at - 1, 0)];
        else if (event === "redo") {
          [history, at] = [H.redo(history), Math.min(at + 1, positions.length - 1)];
        } else if (event === "reset") {
          history = H.addReset(history);
          if (positions[at] !== "") add("");
        } else {
          history = H.addPress(history, event)!;
          add(positions[at] + event.toLowerCase());
        }
        assert.equal(H.currentMoves(history).toLowerCase(), positions[at]);
        assert.deepEqual([H.canUndo(history), H.canRedo(history)], [
          at > 0,
          at < positions.length - 1,
        ]);
      }
    }),
    { seed: SEED, numRuns: 300 },
  );
});

Deno.test("a full game refuses more, can be reset, and the reset can be undone", () => {
  const full = H.addPress(H.EMPTY_HISTORY, "lr".repeat(H.MAX_MOVES / 2))!;
  assert.equal(H.addPress(full, "u"), undefined);
  const reset = H.addReset(full);
  assert.equal(H.currentMoves(H.undo(reset)).length, H.MAX_MOVES);
  assert.deepEqual(H.addPress(reset, "u"), { presses: "U", cursor: 1 });
});

Deno.test("the oldest try is the first to go", () => {
  let history = H.EMPTY_HISTORY;
  for (const letter of "lur") history = H.addReset(H.addPress(history, letter.repeat(40_000))!);
  assert.equal(history.presses.replace(/[a-z]/g, ""), "U!R!");
});

Deno.test("a rewind into a press leaves the rest to redo", () => {
  const rewound = H.rewind(H.addPress(H.EMPTY_HISTORY, "lurd")!, 2);
  assert.equal(H.currentMoves(rewound), "Lu");
  assert.equal(H.currentMoves(H.redo(rewound)), "LuRd");
});
