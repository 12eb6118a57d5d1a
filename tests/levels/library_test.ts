import assert from "node:assert/strict";
import { boardFrom } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import { boardOf, levelId } from "../../levels/level.ts";
import { loadLibrary } from "../../levels/library.ts";

const { packs } = await loadLibrary();

Deno.test("every shipped level has a name and a solution that wins at par", () => {
  for (const level of packs.flatMap((pack) => pack.levels)) {
    assert.ok(level.title);
    assert.equal(verify(boardOf(level), level.solution!)?.pushes, level.par!.pushes, level.title);
  }
});

Deno.test("every shipped level has a solution in its par for moves, and neither beats the other", () => {
  for (const level of packs.flatMap((pack) => pack.levels)) {
    const forMoves = verify(boardOf(level), level.moveSolution!)!;
    assert.equal(forMoves.moves, level.movePar!.moves, level.title);
    assert.ok(forMoves.moves <= level.solution!.length, level.title);
    assert.ok(forMoves.pushes >= level.par!.pushes, level.title);
  }
});

Deno.test("classics keeps its levels, their pars and the ids that progress is stored under", () => {
  const { levels } = packs.find(({ id }) => id === "classics")!;
  assert.deepEqual(levels.map(({ id, title, par }) => `${id} ${title} ${par?.pushes}`), [
    "2a5bf453754a97656234 First Push 1",
    "73526d97c6d0496be9f7 Five Boxes 5",
    "39dce0acacae69c672b8 Six Boxes 6",
    "078d70af9234d9a0bb15 Seven Boxes 7",
    "8abd26c3394c6b9135c9 Back Stairs 11",
    "f35b73a340b9e53d41f1 Top Shelf 26",
    "75580371524dd6d9da4b The Long Way Round 31",
    "28aae9f8b47fe84975f5 The Chute 36",
    "97479418de806696dc6d Ten Stars 97",
  ]);
});

Deno.test("indents, trailing spaces and empty rows do not change a level's id", () => {
  const id = levelId(boardFrom("#####\n#@$.#\n#####"));
  assert.equal(levelId(boardFrom("\n  #####  \n  #@$.#\n  #####\n\n")), id);
  assert.notEqual(levelId(boardFrom("#####\n#.$@#\n#####")), id);
});
