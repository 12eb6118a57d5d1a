import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boardFrom } from "../../../engine/board.ts";
import { isShorter, optimize } from "../../../engine/optimizer/mod.ts";
import { isWon, replay, run, stateAt, step, verify } from "../../../engine/rules.ts";
import { solve } from "../../../engine/solver/mod.ts";
import { moveStrings, SEED, smallBoards } from "../../support/boards.ts";

const FIGURES = ["pushes", "moves"] as const;

/** The best length by trying every step from every position, with none of the optimizer's code. */
function bestByBruteForce(board, figure) {
  const layers = [[stateAt(board)]];
  const seen = new Map();
  let best;
  for (let cost = 0; cost < layers.length && !best; cost++) {
    for (const state of layers[cost] ?? []) {
      if (isWon(state)) {
        if (!best || isShorter(state, best, figure)) best = state;
        continue;
      }
      for (const letter of "lurd") {
        const next = { ...state, boxes: [...state.boxes], boxAt: state.boxAt.slice() };
        step(board, next, letter);
        const key = `${next.player} ${next.boxes.toSorted()} ${next.pushes > 0}`;
        if (seen.has(key) && !isShorter(next, seen.get(key), figure)) continue;
        seen.set(key, next);
        (layers[next[figure]] ??= []).push(next);
      }
    }
  }
  return { pushes: best.pushes, moves: best.moves };
}

/** Solutions that wander about before they set to work. */
const wandering = fc.tuple(smallBoards, moveStrings).map(([board, moves]) => {
  const state = stateAt(board);
  const lead = [...moves].map((letter) => run(board, state, letter).lurd).join("");
  const rest = solve(board, state, { mode: "fast", timeMs: Infinity });
  return { board, given: rest.status === "solved" && verify(board, lead + rest.lurd) };
}).filter(({ given }) => given);

for (const figure of FIGURES) {
  Deno.test(`given time, it finds and proves the fewest ${figure}, then the other figure`, () => {
    fc.assert(
      fc.property(wandering, ({ board, given }) => {
        const { proved, ...found } = optimize(board, board.start, given.lurd, {
          for: figure,
          timeMs: Infinity,
        });
        assert.ok(proved);
        assert.deepEqual(verify(board, found.lurd), found);
        assert.deepEqual(
          { pushes: found.pushes, moves: found.moves },
          bestByBruteForce(board, figure),
        );
      }),
      { seed: SEED, numRuns: 40 },
    );
  });

  Deno.test(`cut short anywhere, a search for ${figure} is no worse and claims no false proof`, () => {
    const budgets = fc.oneof(
      fc.record({ positions: fc.nat(60) }),
      fc.record({ memoryBytes: fc.nat(30_000) }),
      fc.constant({ timeMs: 0 }),
    );
    fc.assert(
      fc.property(wandering, budgets, ({ board, given }, budget) => {
        const options = { for: figure, timeMs: Infinity, ...budget };
        const { proved, ...found } = optimize(board, board.start, given.lurd, options);
        assert.deepEqual(verify(board, found.lurd), found);
        assert.ok(!isShorter(given, found, figure));
        if (proved) assert.equal(found[figure], bestByBruteForce(board, figure)[figure]);
      }),
      { seed: SEED, numRuns: 40 },
    );
  });
}

const ROOM = boardFrom("#######\n#     #\n#@ $. #\n#     #\n#######");
const UNHURRIED = { for: "pushes", timeMs: Infinity } as const;

Deno.test("it starts from the position that it is given", () => {
  const from = replay(ROOM, "urrrdL");
  assert.equal(optimize(ROOM, from, "rlulldRR", UNHURRIED).lurd.length, 6);
});

Deno.test("moves that do not win give nothing, and moves after the win are dropped", () => {
  assert.equal(optimize(ROOM, ROOM.start, "", UNHURRIED), undefined);
  assert.equal(optimize(ROOM, ROOM.start, "lrR", UNHURRIED), undefined);
  assert.equal(optimize(ROOM, ROOM.start, "RrRRR", { ...UNHURRIED, timeMs: 0 }).lurd, "rR");
});

Deno.test("a level that starts solved still takes a push away and one back", () => {
  const board = boardFrom("#######\n#     #\n# @*  #\n#     #\n#######");
  const { pushes, moves } = optimize(board, board.start, "udRurrdL", UNHURRIED);
  assert.deepEqual([pushes, moves], [2, 6]);
});

Deno.test("a level far too large to search whole is shortened all along its solution", () => {
  // Twelve boxes in an open hall, each pushed the wrong way first and then back past its start.
  const count = 12;
  const row = (cell: string) => `#${cell.repeat(count)}#`;
  const rows = [
    row("###"),
    row("   ").replace(" ", "@"),
    ...["   ", " $ ", "   ", " . ", "###"].map(row),
  ];
  const board = boardFrom(rows.join("\n"));
  const given = "dddrUluurDDDluuurrr".repeat(count);
  assert.equal(verify(board, given)?.pushes, 4 * count);
  const found = optimize(board, board.start, given, { ...UNHURRIED, positions: 5000 });
  assert.deepEqual([found.pushes, found.proved], [2 * count, false]);
});

Deno.test("it stops at its memory limit, however much time it has", () => {
  const rows = ["#@       #", "# $ $ $  #", "#  $ $ $ #", "#        #", "# ...... #"];
  const board = boardFrom(["#".repeat(10), ...rows, "#".repeat(10)].join("\n"));
  const { lurd } = solve(board, board.start, { mode: "fast", timeMs: Infinity });
  const options = { for: "moves", timeMs: Infinity, memoryBytes: 200_000 } as const;
  assert.equal(optimize(board, board.start, lurd, options).proved, false);
});

Deno.test("a long detour that ends where it began is cut out at once", () => {
  const length = 100;
  const row = (squares = "") => `#${squares.padEnd(length + 8)}#`;
  const wall = "#".repeat(length + 10);
  const board = boardFrom([wall, row(), row(".  $@"), wall].join("\n"));
  const given = `Lulld${"R".repeat(length)}urrd${"L".repeat(length)}LL`;
  assert.equal(optimize(board, board.start, given, { ...UNHURRIED, positions: 1 }).lurd, "LLL");
});
