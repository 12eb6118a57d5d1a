import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Board, boardFrom, type Position } from "../../../engine/board.ts";
import { isWon, replay, run, stateAt, step, verify } from "../../../engine/rules.ts";
import { floorOf } from "../../../engine/solver/floor.ts";
import { Dice } from "../../../engine/solver/large/dice.ts";
import { End } from "../../../engine/solver/large/end.ts";
import { ROUND } from "../../../engine/solver/large/tactics.ts";
import { LargeSearch, loreOf } from "../../../engine/solver/large/mod.ts";
import { Patches } from "../../../engine/solver/large/patches.ts";
import { Trail } from "../../../engine/solver/large/trail.ts";
import { Knowledge } from "../../../engine/solver/knowledge.ts";
import { Layout } from "../../../engine/solver/layout.ts";
import { lurdOf } from "../../../engine/solver/lurd.ts";
import { Meter, OutOfBudget } from "../../../engine/solver/meter.ts";
import { solve } from "../../../engine/solver/mod.ts";
import { isJammed } from "../../../engine/solver/portfolio.ts";
import { boardOf } from "../../../levels/level.ts";
import { loadLibrary } from "../../../levels/library.ts";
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

function finish(steps) {
  for (let step = steps.next();; step = steps.next()) if (step.done) return step.value;
}

function bothLores(floor, meter) {
  const knowledge = new Knowledge(floor, meter), trail = new Trail(floor, meter);
  return [trail, trail.opposite].map((end) => finish(loreOf(end.floor, meter, knowledge, end)));
}

const unfinishedBoards = smallBoards.filter((board) => !isWon({ ...stateAt(board), pushes: 1 }));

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
      unfinishedBoards,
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

Deno.test("each kind of attempt, alone, solves exactly the small boards that can be solved", () => {
  fc.assert(
    fc.property(unfinishedBoards, fc.constantFrom(...ROUND), (board, { way, tactics }) => {
      const floor = floorOf(board, board.start), meter = new Meter({ timeMs: Infinity });
      const [push, pull] = bothLores(floor, meter).map((lore) => new End(lore, new Dice(), meter));
      const [end, other] = way === "push" ? [push, pull] : [pull, push];
      const pushes = finish(end.attempt(tactics, Infinity, other));
      const { status } = solve(board, board.start, { mode: "optimal", timeMs: Infinity });
      assert.equal(pushes !== undefined, status === "solved");
      if (pushes) assert.equal(verify(board, lurdOf(floor, pushes, meter))?.pushes, pushes.length);
    }),
    { seed: SEED, numRuns: 500 },
  );
});

Deno.test("short attempts solve levels together, and give their memory back", async () => {
  const granary = (await loadLibrary()).packs.find(({ id }) => id === "granary")!.levels;
  let attempts = 0, borrowed = 0;
  for (const board of granary.slice(-6).map(boardOf)) {
    const floor = floorOf(board, board.start), meter = new Meter({ timeMs: Infinity });
    const dice = new Dice();
    const [push, pull] = bothLores(floor, meter).map((lore) => new End(lore, dice, meter));
    const memory = meter.bytesLeft;
    let result = "gave up";
    for (let count = 0; result === "gave up" && count < 300; count++, attempts++) {
      const { way, tactics } = ROUND[count % ROUND.length];
      const [end, other] = way === "push" ? [push, pull] : [pull, push];
      result = finish(end.attempt(tactics, 50_000, other));
    }
    assert.ok(Array.isArray(result) && verify(board, lurdOf(floor, result, meter)));
    borrowed += memory - meter.bytesLeft;
  }
  assert.ok(attempts > 20, `${attempts} attempts`);
  // Each attempt borrows at least twice this.
  assert.ok(borrowed / attempts < 2 ** 18, `${borrowed / attempts} bytes an attempt`);
});

Deno.test("a solution ends at its first win, even in the middle of a trip", () => {
  const board = boardFrom("########\n#      #\n#@$ .  #\n#      #\n########");
  const floor = floorOf(board, board.start), meter = new Meter({ timeMs: Infinity });
  const trail = new Trail(floor, meter), [box] = floor.start.boxes, [goal] = floor.goals;
  // Both ends take the box to the cell beyond the goal, the one from the start by passing over it.
  const beyond = goal + 1, [LEFT, RIGHT] = [0, 2];
  trail.layout.place([beyond], beyond + 1);
  trail.opposite.add(trail.opposite.roots[0], goal, beyond * 4 + RIGHT);
  const entry = trail.add(trail.roots[0], box, beyond * 4 + LEFT);
  assert.equal(lurdOf(floor, trail.meeting(entry)!, meter), "RR");
});

Deno.test("a level that starts with its boxes on goals is not won by no pushes", () => {
  const board = boardFrom("#######\n#     #\n#@ *  #\n#     #\n#######");
  const trail = new Trail(floorOf(board, board.start), new Meter({ timeMs: Infinity }));
  trail.load(trail.roots[0]);
  assert.equal(trail.meeting(trail.roots[0]), undefined);
});

Deno.test("a jam is proved lost, however freely the other boxes can move", () => {
  const board = boardFrom(`
  ######
  #    ######
### $  #  ..#
#  $## #  ..#
#         *.#
##$#@#$### ##
#  $$     .*#
#  # ###  ..#
# $  $ ######
####   #
   #####`);
  const budget = { timeMs: Infinity, positions: 20_000 };
  assert.equal(solve(board, board.start, { mode: "optimal", ...budget }).status, "out_of_budget");
  assert.equal(solve(board, board.start, { mode: "fast", ...budget }).status, "unsolvable");
});

function largestBoard() {
  const row = (inner: string) => `#${inner.padEnd(198)}#`;
  const rows = Array.from({ length: 198 }, (_, y) => row(y % 50 === 9 ? "  $ .".repeat(39) : ""));
  return boardFrom(["#".repeat(200), row("@"), ...rows.slice(1), "#".repeat(200)].join("\n"));
}

Deno.test("looking for a jam does not hold up the searches on the largest board", () => {
  const board = largestBoard(), meter = new Meter({ timeMs: Infinity });
  const knowledge = new Knowledge(floorOf(board, board.start), meter), before = meter.effort;
  assert.equal(isJammed(knowledge), false);
  assert.ok(meter.effort - before < 10_000_000, `${meter.effort - before} effort`);
});

Deno.test("the large search stops at its limit of positions on the largest board", () => {
  const board = largestBoard();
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
    const [{ corrals, supply, knots }, mirror] = bothLores(floor, new Meter({ timeMs: Infinity }));
    const layout = new Layout(floor), patches = new Patches(floor, layout.blocked);
    const state = stateAt(board);
    for (const letter of lurd) {
      if (step(board, state, letter) !== "push") continue;
      const { boxes, player } = floorOf(board, state).start;
      const moved = boxes.find((box) => !layout.blocked[box])!;
      layout.place(boxes, player);
      patches.survey(player);
      const lost = supply.isDeadlock(layout) || corrals.isDeadlock(layout, patches, moved) ||
        mirror.supply.isDeadlock(layout) ||
        (state.pushes % 8 === 0 && (knots.study(layout, 1e5) || mirror.knots.study(layout, 1e5)));
      assert.ok(!lost, `${set} ${number}, push ${state.pushes}`);
    }
  }
});
