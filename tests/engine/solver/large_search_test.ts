import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Board, boardFrom, type Position } from "../../../engine/board.ts";
import { isWon, replay, run, stateAt, step, verify } from "../../../engine/rules.ts";
import { floorOf } from "../../../engine/solver/floor.ts";
import { LargeSearch, loreOf } from "../../../engine/solver/large/mod.ts";
import { Patches } from "../../../engine/solver/large/patches.ts";
import { Layout } from "../../../engine/solver/layout.ts";
import { lurdOf } from "../../../engine/solver/lurd.ts";
import { Meter, OutOfBudget } from "../../../engine/solver/meter.ts";
import { solve } from "../../../engine/solver/mod.ts";
import { publicSet, publishedSolutions, SEED, smallBoards } from "../../support/boards.ts";
import { skipWithoutShared } from "../../support/needs.ts";

const NEEDS = { ignore: skipWithoutShared() };

function search(board: Board, from: Position, positions: number, turn = Infinity) {
  const floor = floorOf(board, from);
  const meter = new Meter({ timeMs: Infinity, positions });
  const large = new LargeSearch(floor, meter);
  while (!large.exhausted) {
    const verdict = large.advance(turn);
    assert.notEqual(verdict, "unsolvable");
    if (Array.isArray(verdict)) return lurdOf(floor, verdict, meter);
  }
}

const tenStars = Deno.readTextFileSync(
  new URL("../../../levels/packs/classics.sok", import.meta.url),
).split("Ten Stars")[1].match(/(^ *#.*\n)+/m)!.slice(0, 1).map(boardFrom)[0];

Deno.test("fast mode solves Ten Stars", () => {
  const result = solve(tenStars, tenStars.start, {
    mode: "fast",
    timeMs: Infinity,
    positions: 100_000,
  });
  assert.ok(result.status === "solved" && verify(tenStars, result.lurd));
});

Deno.test("the large search gives the same solution however its turns are cut", () => {
  const whole = search(tenStars, tenStars.start, 2000);
  assert.ok(whole);
  assert.equal(search(tenStars, tenStars.start, 2000, 100), whole);
});

Deno.test("the large search wins from the middle of a game", () => {
  const lurd = search(tenStars, tenStars.start, 2000)!;
  const state = replay(tenStars, lurd.slice(0, lurd.length >> 1));
  run(tenStars, state, search(tenStars, state, 2000)!);
  assert.ok(isWon(state));
});

Deno.test("the large search solves exactly the small boards that can be solved", () => {
  fc.assert(
    fc.property(
      smallBoards.filter((board) => !isWon({ ...stateAt(board), pushes: 1 })),
      (board) => {
        const lurd = search(board, board.start, Infinity);
        const { status } = solve(board, board.start, { mode: "optimal", timeMs: Infinity });
        assert.equal(lurd !== undefined, status === "solved");
        if (lurd) assert.ok(verify(board, lurd));
      },
    ),
    { seed: SEED, numRuns: 500 },
  );
});

Deno.test("the large search stops at its limit of positions on the largest board", () => {
  const row = (inner: string) => `#${inner.padEnd(198)}#`;
  const rows = Array.from({ length: 198 }, (_, y) => row(y % 50 === 9 ? "  $ .".repeat(39) : ""));
  const board = boardFrom(
    ["#".repeat(200), row("@"), ...rows.slice(1), "#".repeat(200)].join("\n"),
  );
  assert.throws(() => search(board, board.start, 1), new OutOfBudget("positions"));
});

Deno.test("the large search solves the first XSokoban levels", NEEDS, () => {
  for (const board of publicSet("xsokoban").slice(0, 5)) {
    assert.ok(verify(board, search(board, board.start, 5000)!));
  }
});

Deno.test("the large search rejects no position on a published solution", NEEDS, () => {
  const rows = publishedSolutions().filter(({ number }) => number % 5 === 0);
  assert.ok(rows.length > 0);
  for (const { board, lurd, set, number } of rows) {
    const floor = floorOf(board, board.start);
    const steps = loreOf(floor, new Meter({ timeMs: Infinity }));
    let last = steps.next();
    while (!last.done) last = steps.next();
    const { corrals, supply, knots } = last.value;
    const layout = new Layout(floor), patches = new Patches(floor, layout.blocked);
    const state = stateAt(board);
    for (const letter of lurd) {
      if (step(board, state, letter) !== "push") continue;
      const { boxes, player } = floorOf(board, state).start;
      const moved = boxes.find((box) => !layout.blocked[box])!;
      layout.place(boxes, player);
      patches.survey(player);
      const lost = supply.isDeadlock(layout) || corrals.isDeadlock(layout, patches, moved) ||
        (state.pushes % 8 === 0 && knots.study(layout));
      assert.ok(!lost, `${set} ${number}, push ${state.pushes}`);
    }
  }
});
