import assert from "node:assert/strict";
import { boardFrom } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import { solve } from "../../engine/solver/mod.ts";
import { hasGoalBlock, startsOnGoal } from "../../levels/generator/looks.ts";
import { measureMoves } from "../../levels/generator/measures.ts";
import { DIFFICULTIES, generateShaped } from "../../levels/generator/mod.ts";
import { hasSymmetricFloor, shapeOf } from "../../levels/generator/symmetry.ts";
import { UnwarnedPlay } from "../../levels/generator/temptation.ts";
import { toLevel } from "../../levels/level.ts";

const PROMISES = {
  easy: { boxes: [2, 3], par: 6, boxChanges: 3, positions: 40, samples: 40 },
  medium: { boxes: [3, 4], par: 14, boxChanges: 7, positions: 250, samples: 4 },
  hard: { boxes: [4, 5, 6], par: 26, boxChanges: 12, positions: 1000, samples: 1 },
};

const board = (...rows: string[]) => boardFrom(rows.join("\n"));

for (const difficulty of DIFFICULTIES) {
  Deno.test(`shaped ${difficulty} levels`, async (t) => {
    const promise = PROMISES[difficulty];
    const levels = Array.from({ length: promise.samples }, (_, n) => generateShaped(difficulty, n));
    const boards = levels.map(({ board }) => board);

    await t.step("fit 10 by 10, and differ however they are turned", () => {
      assert.equal(new Set(boards.map(shapeOf)).size, boards.length);
      for (const { width, height, start, text } of boards) {
        assert(width <= 10 && height <= 10 && promise.boxes.includes(start.boxes.length), text);
      }
    });

    await t.step("have a par that the solver cannot beat, and boxes that take turns", () => {
      for (const level of levels) {
        const { board, recordings: [{ moves }] } = level;
        const best = solve(board, board.start, { mode: "optimal", timeMs: Infinity });
        assert(best.status === "solved" && best.pushes >= promise.par, board.text);
        assert.equal(verify(board, moves)?.pushes, best.pushes);
        assert.deepEqual(toLevel(level, true).par, { pushes: best.pushes, proved: true });
        assert(measureMoves(board, moves).boxChanges >= promise.boxChanges, board.text);
      }
    });

    await t.step("leave room to go wrong, and fall neither to the obvious try nor to luck", () => {
      for (const board of boards) {
        const play = new UnwarnedPlay(board);
        assert.equal(play.positions(promise.positions), promise.positions, board.text);
        assert(!play.obviousPlayWins(Infinity), board.text);
        assert(play.luck(200) < 0.3, board.text);
      }
    });

    if (difficulty !== "easy") return;
    await t.step("are sometimes symmetric, have a block of goals, or start on a goal", () => {
      for (const has of [hasSymmetricFloor, hasGoalBlock, startsOnGoal]) {
        const share = boards.filter(has).length / boards.length;
        assert(share >= 0.1 && share < 0.9, `${has.name}: ${share}`);
      }
    });

    await t.step("come again from their seeds", () => {
      assert.deepEqual(generateShaped(difficulty, 3), levels[3]);
    });
  });
}

Deno.test("positions count once wherever the player stands, and not if the game would warn", () => {
  // The box can be on any of three squares of its row. Anywhere else it is against a wall for good.
  const hall = board("#######", "#     #", "#@$ . #", "#     #", "#######");
  assert.equal(new UnwarnedPlay(hall).positions(100), 3);
  assert.equal(new UnwarnedPlay(hall).positions(2), 2);
  assert.equal(new UnwarnedPlay(hall).luck(10), 1);
});

Deno.test("luck is the share of random games that are won", () => {
  // One of the two first pushes leads to the win, and the other shuts the way to the far goal.
  const trap = board("#######", "# $ ..#", "# ##$##", "#   @#", "######");
  const luck = new UnwarnedPlay(trap).luck(400);
  assert(luck > 0.4 && luck < 0.6, `${luck}`);
});

Deno.test("the obvious try fails where a box must first go away from its goal", () => {
  const wins = (row: string) =>
    new UnwarnedPlay(board("   #####", "####   #", row, "########")).obviousPlayWins(100);
  assert(wins("#. $ @ #"));
  assert(!wins("#.@$   #"));
});

Deno.test("symmetry is the floor's alone, and goals that touch at a corner are no block", () => {
  assert(hasSymmetricFloor(board("#####", "#@$.#", "## ##", " ###")));
  assert(!hasSymmetricFloor(board("#####", "#@$.#", "# ###", "###")));
  assert(hasGoalBlock(board("######", "#@$ .#", "# $ .#", "######")));
  assert(!hasGoalBlock(board("######", "#@$ .#", "# $. #", "######")));
});
