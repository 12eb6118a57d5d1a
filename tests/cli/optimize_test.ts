import assert from "node:assert/strict";
import { readSok } from "../../levels/formats/sok.ts";
import { runOnFile } from "../support/level_command.ts";

const ROOM = "#######\n#     #\n#@ $. #\n#     #\n#######";
const ROUNDABOUT = "urrrdLulldRR";
/** Its fewest pushes are 5, in 16 moves, and its fewest moves are 12, with 7 pushes. */
const TRADE_OFF = "####\n#  ##\n# $ ###\n#   $@#\n#. . ##\n######";

const linesOf = (stdout: string) => stdout.trim().split("\n").map((line) => JSON.parse(line));
const withoutBoards = ({ levels, ...rest }) => ({
  ...rest,
  levels: levels.map((level) => ({ ...level, board: level.board.text })),
});

Deno.test("optimize puts a shorter solution first, and keeps everything that the file had", async () => {
  const file = [
    "Collection: Rooms\nAuthor: Ann\nComment:\nMade on a train.\nComment-End:",
    `One\n\n${ROOM}\nAuthor: Bo\nComment:\nEasy.\nComment-End:`,
    `Solution by Bo\n${ROUNDABOUT}\n\nSaved game\nur\n\nSolution\nudrR`,
    `Two\n\n${ROOM}`,
    `Three\n\n${ROOM}\n\nSolution\nrr`,
  ].join("\n\n");
  const { code, stdout, stderr } = await runOnFile("optimize", file);
  const expected = readSok(file);
  assert.equal(expected.levels[0].recordings.length, 3);
  expected.levels[0].recordings.unshift({
    title: "Solution 2/1 (optimized for pushes)",
    moves: "rR",
  });
  assert.deepEqual(withoutBoards(readSok(stdout)), withoutBoards(expected));
  assert.equal(stderr, "Shortened 1 of 2: from 2 pushes, 6 moves to 2 pushes, 4 moves.\n");
  assert.equal(code, 0);
});

Deno.test("optimize --json gives each level a line, in the figure that was chosen", async () => {
  const file = `${ROOM}\n\n${TRADE_OFF}\n\nSolution\nLrldllluuurDrDLulD`;
  const figures = async (...flags: string[]) => {
    const { code, stdout, stderr } = await runOnFile("optimize", file, "--json", ...flags);
    const [none, { lurd, ...line }] = linesOf(stdout);
    assert.deepEqual(none, { index: 1, lurd: null, before: null, after: null });
    assert.deepEqual([code, stderr], [0, ""]);
    return { ...line, moves: lurd.length };
  };
  assert.deepEqual(await figures(), { index: 2, before: 5, after: 5, moves: 16 });
  assert.deepEqual(await figures("--for", "moves"), { index: 2, before: 18, after: 12, moves: 12 });
});

Deno.test("optimize names a bad level and a solution that does not solve, and does the rest", async () => {
  const file = [
    "#####\n# $.#\n#####",
    `${ROOM}\n\nSolution A\nruu\n\nSolution B\nr\n\nSolution C\n${ROUNDABOUT}`,
  ].join("\n\n");
  const { code, stdout, stderr } = await runOnFile("optimize", file);
  assert.match(stderr, /Level 1, line 1: it has no player/);
  assert.match(stderr, /Level 2: "Solution A" does not solve the level: move 3 is blocked/);
  assert.match(stderr, /Level 2: "Solution B" does not solve the level: it ends before the win/);
  const kept = readSok(stdout).levels[0].recordings.map(({ moves }) => moves);
  assert.deepEqual([code, kept], [1, ["rR", "ruu", "r", ROUNDABOUT]]);
  assert.equal((await runOnFile("optimize", `${ROOM}\n\nSolution\nr`)).code, 1);
});

Deno.test("optimize pushes no saved game out of a level that is full", async () => {
  const file = `${ROOM}\n\nSolution\n${ROUNDABOUT}${"\n\nSaved game\nur".repeat(19)}`;
  const { stdout, stderr } = await runOnFile("optimize", file);
  assert.deepEqual(readSok(stdout).levels[0].recordings, readSok(file).levels[0].recordings);
  assert.match(stderr, /at most 20 .* not added:\nrR\n/);
});

Deno.test("a file without solutions is pointed to solve --sok, whose output optimize reads", async () => {
  assert.match((await runOnFile("optimize", ROOM)).stderr, /solve FILE --sok/);
  const solved = await runOnFile("solve", `${ROOM}\n\n#####\n#$@.#\n#####`, "--sok");
  assert.equal(solved.stderr, "Level 2: proved unsolvable\nSolved 1 of 2.\n");
  const { stdout } = await runOnFile("optimize", solved.stdout, "--json");
  assert.deepEqual(linesOf(stdout).map(({ lurd }) => lurd), ["rR", null]);
});

Deno.test("optimize for an unknown figure is wrong usage", async () => {
  assert.equal((await runOnFile("optimize", ROOM, "--for", "speed")).code, 2);
});
