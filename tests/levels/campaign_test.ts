import assert from "node:assert/strict";
import { boardFrom } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import { solve } from "../../engine/solver/mod.ts";
import { readSok } from "../../levels/formats/sok.ts";
import { pickPack } from "../../levels/generator/campaign.ts";
import { PACK_PLANS, type PackPlan } from "../../levels/generator/campaign_packs.ts";
import { measureMoves, tangle } from "../../levels/generator/measures.ts";
import { generate } from "../../levels/generator/mod.ts";
import { shapeOf } from "../../levels/generator/symmetry.ts";
import { toLevel } from "../../levels/level.ts";

const read = (id: string) =>
  readSok(Deno.readTextFileSync(new URL(`../../levels/packs/${id}.sok`, import.meta.url)));

const lessons = read("lessons");
const generated = PACK_PLANS.map(({ id }) => read(id));
const packs = [lessons, ...generated];
const campaign = packs.flatMap(({ levels }) => levels);
const withClassics = [...campaign, ...read("classics").levels];

Deno.test("the campaign has at least 120 levels, in packs that fit one menu", () => {
  assert.deepEqual(packs.map(({ title }) => title), [
    "Lessons",
    "Porch",
    "Cellar",
    "Workshop",
    "Harbour",
    "Vault",
  ]);
  assert(campaign.length >= 120);
  for (const { levels, badLevels } of packs) {
    assert(levels.length <= 25);
    assert.deepEqual(badLevels, []);
  }
});

Deno.test("ten short lessons each teach in one line, and the first takes three presses", () => {
  assert.equal(lessons.levels.length, 10);
  for (const { notes = "", recordings } of lessons.levels) {
    assert.match(notes, /^.{20,70}$/);
    assert(recordings[0].moves.length <= 20);
  }
  assert.equal(lessons.levels[0].recordings[0].moves.length, 3);
});

Deno.test("every campaign level fits a phone and has a name of its own", () => {
  for (const { board, title } of campaign) {
    assert(title && board.width <= 10 && board.height <= 10, board.text);
  }
  assert.equal(new Set(withClassics.map(({ title }) => title)).size, withClassics.length);
});

Deno.test("every campaign level's solution wins at par, and the solver finds no shorter one", () => {
  for (const level of campaign) {
    const { board, title, recordings } = level;
    const best = solve(board, board.start, { mode: "optimal", timeMs: Infinity });
    assert(best.status === "solved", title);
    assert.equal(verify(board, recordings[0].moves)?.pushes, best.pushes, title);
    assert.deepEqual(toLevel(level, true).par, { pushes: best.pushes, proved: true }, title);
  }
});

Deno.test("after the lessons, no level is less tangled than the one before", () => {
  const tangles = generated.flatMap(({ levels }) => levels)
    .map(({ board, recordings }) => tangle(measureMoves(board, recordings[0].moves)));
  assert.deepEqual(tangles, tangles.toSorted((a, b) => a - b));
});

Deno.test("no shipped level repeats another, turned or mirrored", () => {
  assert.equal(new Set(withClassics.map(({ board }) => shapeOf(board))).size, withClassics.length);
});

Deno.test("a board counts as a repeat in all eight views, and not once a box has moved", () => {
  let rows = ["######", "#@$ .#", "#  ###", "######"];
  const shape = shapeOf(boardFrom(rows.join("\n")));
  for (let turns = 0; turns < 4; turns++) {
    rows = [...rows[0]].map((_, column) => rows.map((row) => row[column]).reverse().join(""));
    assert.equal(shapeOf(boardFrom(rows.join("\n"))), shape);
    assert.equal(shapeOf(boardFrom(rows.toReversed().join("\n"))), shape);
  }
  assert.notEqual(shapeOf(boardFrom("######\n#@ $.#\n#  ###\n######")), shape);
});

Deno.test("a pack is picked without repeats, and without levels that other packs have", () => {
  const pool = Array.from({ length: 20 }, (_, seed) => generate("easy", seed));
  const plan: PackPlan = { id: "test", title: "Test", tangle: [0, Infinity], names: [..."ABCDE"] };
  const first = pickPack(plan, [...pool, ...pool], []).levels.map(({ board }) => board);
  const second = pickPack(plan, pool, first).levels.map(({ board }) => board);
  assert.equal(new Set([...first, ...second].map(shapeOf)).size, 10);
});
