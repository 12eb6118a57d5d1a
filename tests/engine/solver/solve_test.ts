import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Board, boardFrom, type Position } from "../../../engine/board.ts";
import { isWon, replay, run, stateAt } from "../../../engine/rules.ts";
import { floorOf } from "../../../engine/solver/floor.ts";
import { Knowledge } from "../../../engine/solver/knowledge.ts";
import { Meter } from "../../../engine/solver/meter.ts";
import { solve } from "../../../engine/solver/mod.ts";
import { FEWEST_PUSHES, TwoWaySearch } from "../../../engine/solver/two_way.ts";
import { boardOf } from "../../../levels/level.ts";
import { loadLibrary } from "../../../levels/library.ts";
import { moveStrings, publishedSolutions, SEED, smallBoards } from "../../support/boards.ts";
import { skipWithoutShared } from "../../support/needs.ts";
import { referenceSolve } from "../../support/reference_search.ts";

const MODES = ["fast", "optimal"] as const;

function pushesToWin(board: Board, from: Position, lurd: string) {
  const state = stateAt(board, from);
  assert.deepEqual(run(board, state, lurd), { lurd });
  assert.ok(isWon(state));
  return state.pushes;
}

/** Small boards are over before `solve` builds any deadlock table, so this builds one first. */
function fewestWithTables(board: Board, from: Position) {
  const knowledge = new Knowledge(floorOf(board, from), new Meter({ timeMs: Infinity }));
  knowledge.deepen(Infinity);
  const verdict = new TwoWaySearch(knowledge, FEWEST_PUSHES).advance(Infinity);
  return verdict === "unsolvable" ? undefined : verdict!.length;
}

/** Returns whether the position can be won. */
function assertAgrees(board: Board, from: Position) {
  const reference = referenceSolve(board, from);
  const fewest = reference && pushesToWin(board, from, reference);
  assert.equal(fewestWithTables(board, from), fewest, board.text);
  for (const mode of MODES) {
    const result = solve(board, from, { mode, timeMs: Infinity });
    assert.equal(result.status, reference ? "solved" : "unsolvable", `${mode}\n${board.text}`);
    if (result.status !== "solved") continue;
    assert.equal(pushesToWin(board, from, result.lurd), result.pushes);
    if (mode === "optimal") assert.equal(result.pushes, fewest);
  }
  return reference !== undefined;
}

function assertAllAgree(cases: [Board, Position][]) {
  const won = cases.filter(([board, from]) => assertAgrees(board, from)).length;
  assert.ok(won > cases.length / 20 && won < cases.length, `${won} of ${cases.length} can be won`);
}

Deno.test("both modes agree with a plain search on small boards", async () => {
  const boards = await fc.sample(smallBoards, { seed: SEED, numRuns: 1500 });
  assertAllAgree(boards.map((board) => [board, board.start]));
});

Deno.test("both modes agree with a plain search in the middle of a game", async () => {
  const games = await fc.sample(fc.tuple(smallBoards, moveStrings), {
    seed: SEED + 1,
    numRuns: 1000,
  });
  assertAllAgree(games.map(([board, moves]) => [board, replay(board, moves)]));
});

Deno.test("a level that starts solved is left and come back to in the fewest pushes", async () => {
  const boards = (await fc.sample(smallBoards, { seed: SEED + 2, numRuns: 1000 }))
    .filter(({ text }) => text.includes("@"))
    .map(({ text }) => boardFrom(text.replaceAll("$", " ").replaceAll(".", "*")));
  assertAllAgree(boards.map((board) => [board, board.start]));
});

Deno.test("a level whose par is marked as the fewest pushes has no shorter solution", async () => {
  const levels = (await loadLibrary()).packs.flatMap((pack) => pack.levels)
    .filter((level) => level.par?.proved);
  assert.ok(levels.length > 0);
  for (const level of levels) {
    const board = boardOf(level);
    const result = solve(board, board.start, { mode: "optimal", timeMs: Infinity });
    assert.equal(result.status === "solved" && result.pushes, level.par!.pushes, level.title);
  }
});

Deno.test("the fewest pushes are the published ones", { ignore: skipWithoutShared() }, () => {
  const optima = publishedSolutions().filter(({ claim }) => claim === "push-optimal");
  let solved = 0;
  for (const { set, number, board, pushes } of optima) {
    const result = solve(board, board.start, {
      mode: "optimal",
      timeMs: Infinity,
      positions: 8000,
    });
    if (result.status === "out_of_budget") continue;
    assert.ok(result.status === "solved", `${set} ${number}`);
    assert.equal(pushesToWin(board, board.start, result.lurd), pushes, `${set} ${number}`);
    solved++;
  }
  assert.ok(solved >= 245, `only ${solved}`);
});

/** An open hall with `count` boxes in its upper half and their goals in the lower. */
function hall(side: number, count: number) {
  const rows = Array.from({ length: side - 2 }, () => Array(side - 2).fill(" "));
  const perRow = (side - 4) >> 1;
  for (let box = 0; box < count; box++) {
    const row = 1 + 2 * Math.floor(box / perRow), column = 1 + 2 * (box % perRow);
    rows[row][column] = "$";
    rows[side - 3 - row][column] = ".";
  }
  rows[0][0] = "@";
  const edge = "#".repeat(side);
  return boardFrom([edge, ...rows.map((row) => `#${row.join("")}#`), edge].join("\n"));
}

Deno.test("a search that runs out says of what, even on the largest board", () => {
  for (const board of [hall(30, 60), hall(200, 4000)]) {
    for (const mode of MODES) {
      const budgets = {
        time: { timeMs: 1 },
        memory: { timeMs: Infinity, memoryBytes: 100_000 },
        positions: { timeMs: Infinity, positions: 1 },
      };
      for (const [limit, budget] of Object.entries(budgets)) {
        const result = solve(board, board.start, { mode, ...budget });
        assert.deepEqual(result, { status: "out_of_budget", limit });
      }
    }
  }
});

Deno.test("a level with too many boxes to match is still solved in the fewest pushes", () => {
  const edge = "#".repeat(152);
  const rows = [`@${" ".repeat(149)}`, "$".repeat(150), ".".repeat(150)];
  const board = boardFrom([edge, ...rows.map((row) => `#${row}#`), edge].join("\n"));
  for (const mode of MODES) {
    const result = solve(board, board.start, { mode, timeMs: Infinity });
    assert.ok(result.status === "solved");
    assert.equal(pushesToWin(board, board.start, result.lurd), 150);
  }
});

Deno.test("without a time limit, the same question always gets the same answer", () => {
  const board = hall(10, 5);
  for (const mode of MODES) {
    const ask = () => solve(board, board.start, { mode, timeMs: Infinity, positions: 5000 });
    const first = ask();
    assert.equal(first.status, "solved");
    assert.deepEqual(ask(), first);
  }
});
