import assert from "node:assert/strict";
import { measureBest } from "../../bench/fewest_changes.ts";
import { type Board, boardFrom, GOAL, INSIDE, parseBoard } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import { solve } from "../../engine/solver/mod.ts";
import { measure, measureMoves } from "../../levels/generator/measures.ts";
import { DIFFICULTIES, generate } from "../../levels/generator/mod.ts";
import { levelId, toLevel } from "../../levels/level.ts";

const PROMISES = {
  easy: { boxes: [2, 3], par: 5, boxChanges: 3, samples: 40 },
  medium: { boxes: [3, 4], par: 12, boxChanges: 7, samples: 6 },
  hard: { boxes: [4, 5, 6], par: 25, boxChanges: 12, samples: 1 },
};

function fewestPushes(board: Board) {
  const result = solve(board, board.start, { mode: "optimal", timeMs: Infinity });
  assert.notEqual(result.status, "out_of_budget");
  return result.status === "solved" ? result.pushes : Infinity;
}

/** Each board that has one more wall, on a square of bare floor. */
function walledBoards({ text, squares, width }: Board) {
  const rows = text.split("\n");
  return rows.flatMap((line, row) =>
    [...line].flatMap((glyph, column) => {
      if (glyph !== " " || !(squares[row * width + column] & INSIDE)) return [];
      const result = parseBoard(rows.with(row, [...line].with(column, "#").join("")).join("\n"));
      const isWhole = result.ok && !/[$.]/.test(outOfPlay(result.board));
      return isWhole ? [result.board] : [];
    })
  );
}

function outOfPlay({ text, squares, width }: Board) {
  const glyphs = text.split("\n").flatMap((line) => [...line.padEnd(width)]);
  return glyphs.filter((_, square) => !(squares[square] & INSIDE)).join("");
}

for (const difficulty of DIFFICULTIES) {
  Deno.test(`${difficulty} levels`, async (t) => {
    const promise = PROMISES[difficulty];
    const levels = Array.from({ length: promise.samples }, (_, seed) => generate(difficulty, seed));

    await t.step("fit 10 by 10, differ, and start with their boxes off the goals", () => {
      assert.equal(new Set(levels.map(({ board }) => board.text)).size, levels.length);
      for (const { board } of levels) {
        assert(board.width <= 10 && board.height <= 10, board.text);
        assert(promise.boxes.includes(board.start.boxes.length), board.text);
        assert(board.start.boxes.every((box) => !(board.squares[box] & GOAL)), board.text);
      }
    });

    await t.step("come with a winning solution that the solver cannot beat", () => {
      for (const level of levels) {
        const [{ title, moves }] = level.recordings;
        const pushes = fewestPushes(level.board);
        assert(pushes >= promise.par, level.board.text);
        assert.deepEqual(verify(level.board, moves), { lurd: moves, moves: moves.length, pushes });
        assert.equal(title, `Solution ${moves.length}/${pushes} (fewest pushes)`);
        assert.deepEqual(toLevel(level, true).par, { pushes, proved: true });
      }
    });

    await t.step("need the box changes that their solutions show", () => {
      for (const { board, recordings } of levels) {
        const { boxChanges } = measureMoves(board, recordings[0].moves);
        assert.equal(measureBest(board, Infinity)?.boxChanges, boxChanges, board.text);
        assert(boxChanges >= promise.boxChanges, board.text);
      }
    });

    await t.step("have no floor that par can do without", () => {
      for (const { board } of levels) {
        const [par, walled] = [fewestPushes(board), walledBoards(board)];
        assert(walled.length > 0);
        for (const other of walled) assert(fewestPushes(other) > par, other.text);
      }
    });
  });
}

Deno.test("a seed gives the level that it has always given", () => {
  assert.equal(levelId(generate("easy", 1).board), "250d03d8dd2b1c02ede9");
  assert.equal(levelId(generate("medium", 1).board), "dbe5d6c2ff505ad70683");
});

Deno.test("seeds that differ only in their high bits give different levels", () => {
  const seeds = [1, 2 ** 32 + 1, 2 ** 52 + 1, Number.MAX_SAFE_INTEGER];
  assert.equal(new Set(seeds.map((seed) => generate("easy", seed).board.text)).size, seeds.length);
});

Deno.test("boxes that are finished one by one count as less tangled than boxes that take turns", () => {
  assert.deepEqual(measure([0, 0, 1, 1, 2, 2], 3), { pushes: 6, boxChanges: 3, interleaving: 1 });
  assert.deepEqual(measure([0, 1, 0, 1, 2, 2], 3), { pushes: 6, boxChanges: 5, interleaving: 1 });
  assert.deepEqual(measure([0, 1, 2, 0, 1, 2], 3), { pushes: 6, boxChanges: 6, interleaving: 3 });
  const board = boardFrom("#######\n#.$@$.#\n#######");
  assert.deepEqual(measureMoves(board, "LrR"), { pushes: 2, boxChanges: 2, interleaving: 1 });
});
