import assert from "node:assert/strict";
import { type Board, boardFrom, GOAL, INSIDE } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import { solve } from "../../engine/solver/mod.ts";
import { readSok } from "../../levels/formats/sok.ts";
import { pickPack } from "../../levels/generator/campaign.ts";
import type { PackPlan } from "../../levels/generator/campaign_packs.ts";
import { goalsOf, hasGoalBlock, startsOnGoal } from "../../levels/generator/looks.ts";
import { generate } from "../../levels/generator/mod.ts";
import { hasSymmetricFloor, shapeOf } from "../../levels/generator/symmetry.ts";
import { goalDistances, UnwarnedPlay } from "../../levels/generator/temptation.ts";
import { toLevel } from "../../levels/level.ts";
import { sharedPath, skipWithoutShared } from "../support/needs.ts";
import { read as readFile } from "./formats/reading.ts";
import { TECHNIQUES } from "./techniques.ts";

const read = (id: string) => ({
  id,
  ...readSok(Deno.readTextFileSync(new URL(`../../levels/packs/${id}.sok`, import.meta.url))),
});

const [lessons, granary, classics, attic] = ["lessons", "granary", "classics", "attic"].map(read);
const small = ["porch", "cellar", "workshop", "harbour", "vault"].map(read);
const smallLevels = small.flatMap(({ levels }) => levels);
const afterLessons = [...smallLevels, ...granary.levels];
const shipped = [lessons, ...small, granary, classics, attic].flatMap(({ levels }) => levels);

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Counted up to a limit that only the last levels of the last small packs pass. */
const positions = new Map<Board, number>();
function positionsOf({ board }: { board: Board }) {
  if (!positions.has(board)) positions.set(board, new UnwarnedPlay(board).positions(6000));
  return positions.get(board)!;
}

Deno.test("the campaign has at least 120 levels, in packs that fit one menu", () => {
  assert(lessons.levels.length + afterLessons.length >= 120);
  for (const { levels, badLevels } of [lessons, ...small, granary]) {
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

Deno.test("each later pack opens with two or three levels that teach in one line", () => {
  for (const { id, levels } of [...small, granary]) {
    const teaching = levels.filter(({ notes }) => notes);
    assert([2, 3].includes(teaching.length), id);
    assert.deepEqual(teaching, levels.slice(0, teaching.length), id);
    for (const { notes } of teaching) assert.match(notes!, /^.{20,70}$/);
  }
});

Deno.test("every level uses its pack's technique, and each pack ends in a symmetric room", () => {
  for (const { id, levels } of small) {
    for (const { board, title, recordings } of levels) {
      assert(TECHNIQUES[id](board, recordings[0].moves), title);
    }
  }
  for (const { id, levels } of [...small, granary]) {
    assert(hasSymmetricFloor(levels.at(-1)!.board), id);
  }
});

Deno.test("levels fit 10 by 10, or 13 by 12 in the last pack, and each has a name of its own", () => {
  for (const { board } of [...lessons.levels, ...smallLevels]) {
    assert(board.width <= 10 && board.height <= 10, board.text);
  }
  for (const { board } of granary.levels) {
    assert(board.width <= 13 && board.height <= 12, board.text);
  }
  assert.equal(new Set(shipped.map(({ title }) => title?.toLowerCase())).size, shipped.length);
});

Deno.test("every small level's solution wins at par, and the solver finds no shorter one", () => {
  for (const level of [...lessons.levels, ...smallLevels, ...attic.levels]) {
    const { board, title, recordings } = level;
    const best = solve(board, board.start, { mode: "optimal", timeMs: Infinity });
    assert(best.status === "solved", title);
    assert.equal(verify(board, recordings[0].moves)?.pushes, best.pushes, title);
    assert.deepEqual(toLevel(level, true).par, { pushes: best.pushes, proved: true }, title);
  }
});

Deno.test("the solver wins every large level, and its quick answer does not beat par", () => {
  for (const level of granary.levels) {
    const found = solve(level.board, level.board.start, { mode: "fast", timeMs: Infinity });
    assert(found.status === "solved", level.title);
    assert(found.pushes >= toLevel(level, true).par!.pushes, level.title);
  }
});

Deno.test("the last pack has 15 levels or more of 7 to 15 boxes, where packing order matters", () => {
  assert(granary.levels.length >= 15);
  for (const { board, title } of granary.levels) {
    const { squares, width, start: { boxes } } = board;
    assert(boxes.length >= 7 && boxes.length <= 15, title);
    // With these goals filled and left alone, no box can be brought to that one.
    const shutsOut = (goal: number, filled: number[]) => {
      const rest = squares.map((flags, at) => filled.includes(at) ? 0 : flags & INSIDE);
      rest[goal] |= GOAL;
      const distances = goalDistances({ squares: rest, width });
      return boxes.every((box) => distances[box] === Infinity);
    };
    const goals = goalsOf(board);
    assert(goals.some((goal) => shutsOut(goal, goals.filter((other) => other !== goal))), title);
  }
});

Deno.test("after the lessons, no small level falls to luck or to the obvious try", () => {
  for (const { board, title } of smallLevels) {
    const play = new UnwarnedPlay(board);
    assert(play.luck(100) < 0.5, title);
    assert(!play.obviousPlayWins(Infinity), title);
  }
});

Deno.test("the campaign leaves room to go wrong, and looks composed", () => {
  assert(median(afterLessons.slice(0, 30).map(positionsOf)) >= 70);
  const share = (has: (board: Board) => boolean) =>
    afterLessons.filter(({ board }) => has(board)).length / afterLessons.length;
  assert(share(hasSymmetricFloor) >= 0.15);
  assert(share(hasGoalBlock) >= 0.4);
  assert(share(startsOnGoal) >= 0.15);
});

Deno.test("positions never halve within a pack after its teaching, and rise from pack to pack", () => {
  for (const { levels } of small) {
    let most = 0;
    for (const level of levels.filter(({ notes }) => !notes)) {
      most = Math.max(most, positionsOf(level));
      assert(positionsOf(level) * 2 > most, level.title);
    }
  }
  const medians = small.map(({ levels }) => median(levels.map(positionsOf)));
  assert.deepEqual(medians, medians.toSorted((a, b) => a - b));
});

Deno.test("no shipped level repeats another, turned or mirrored", () => {
  assert.equal(new Set(shipped.map(({ board }) => shapeOf(board))).size, shipped.length);
});

Deno.test("no shipped level repeats a public one, turned or mirrored", {
  ignore: skipWithoutShared(),
}, () => {
  const titles = new Map(shipped.map(({ board, title }) => [shapeOf(board), title]));
  for (const folder of ["levels/public/sets", "levels/public/formats"].map(sharedPath)) {
    const files = [...Deno.readDirSync(folder)];
    assert(files.length > 0, folder);
    for (const { name } of files) {
      const { levels } = readFile(Deno.readFileSync(`${folder}/${name}`));
      assert.deepEqual(levels.flatMap(({ board }) => titles.get(shapeOf(board)) ?? []), [], name);
    }
  }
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
