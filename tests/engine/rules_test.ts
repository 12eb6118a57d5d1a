import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boardFrom, GOAL, INSIDE, parseBoard } from "../../engine/board.ts";
import { isWon, replay, run, stateAt, step, verify } from "../../engine/rules.ts";
import { moveStrings, SEED, smallBoards } from "../support/boards.ts";

const corridor = (row: string) => ["#".repeat(row.length), row, "#".repeat(row.length)].join("\n");

Deno.test("one box can be pushed, never two, never into a wall, and none is pulled", () => {
  assert.deepEqual(run(...start("#@$$..#"), "r"), { lurd: "", obstacle: "two_boxes" });
  assert.deepEqual(run(...start("#.@$#"), "r"), { lurd: "", obstacle: "box_at_wall" });
  assert.deepEqual(run(...start("#@$ .#"), "rlll"), { lurd: "Rl", obstacle: "wall" });
  assert.deepEqual(replay(boardFrom(corridor("#@$ .#")), "rl").boxes, [9]);

  function start(row: string) {
    const board = boardFrom(corridor(row));
    return [board, stateAt(board)] as const;
  }
});

Deno.test("any moves keep boxes apart and inside, and a blocked move changes nothing", () => {
  fc.assert(
    fc.property(smallBoards, moveStrings, (board, moves) => {
      const state = stateAt(board);
      for (const move of moves) {
        const before = structuredClone(state);
        const outcome = step(board, state, move);
        if (outcome !== "walk" && outcome !== "push") {
          assert.deepEqual(state, before);
          continue;
        }
        const moved = state.boxes.filter((box, index) => box !== before.boxes[index]).length;
        assert.equal(moved, outcome === "push" ? 1 : 0);
        assert.deepEqual([state.moves, state.pushes], [before.moves + 1, before.pushes + moved]);
        const taken = [state.player, ...state.boxes];
        assert.equal(new Set(taken).size, taken.length);
        assert.ok(taken.every((square) => board.squares[square] & INSIDE));
        assert.equal(state.placed, state.boxes.filter((box) => board.squares[box] & GOAL).length);
        assert.deepEqual(state.boxAt, stateAt(board, state).boxAt);
      }
    }),
    { seed: SEED, numRuns: 200 },
  );
});

Deno.test("a level that starts solved is won by leaving that position and coming back", () => {
  const board = boardFrom("######\n#    #\n#@*  #\n######");
  assert.equal(isWon(replay(board, "ud")), false);
  assert.deepEqual(verify(board, "rurrdl"), { lurd: "RurrdL", moves: 6, pushes: 2 });
});

Deno.test("a board that cannot be played says why", () => {
  const problems = {
    no_player: corridor("# $.#"),
    many_players: corridor("#@$.@#"),
    unequal: corridor("#@$..#"),
    no_boxes: corridor("#@ #"),
    open_wall: corridor("#@$. "),
    walled_off: corridor("#@$#.#"),
    bad_square: corridor("#@$.x#"),
    too_large: corridor(`#@$.${" ".repeat(196)}#`),
  };
  for (const [code, text] of Object.entries(problems)) {
    const result = parseBoard(text);
    assert.equal(!result.ok && result.problem.code, code);
  }
});

Deno.test("boxes out of reach are decoration", () => {
  assert.ok(verify(boardFrom(corridor("#@$.#*#")), "r"));
  assert.ok(verify(boardFrom(`$\n${corridor("#@$.#")}`), "r"));
});
