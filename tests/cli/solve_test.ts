import assert from "node:assert/strict";
import { boardFrom } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import { BotProcess } from "../support/bot_process.ts";

const EASY = "#######\n#     #\n#@$  .#\n# $  .#\n#######";
const CORNERED = "#####\n#$ .#\n#@  #\n#####";
const NO_PLAYER = "#####\n# $.#\n#####";

async function sokobanSolve(levels: string[], ...args: string[]) {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.writeTextFile(`${folder}/levels.xsb`, levels.join("\n\n"));
    const process = new BotProcess(["solve", ...args], { folder });
    return { code: await process.exited, stdout: process.stdout, stderr: process.stderr };
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

const linesOf = (stdout: string) => stdout.trim().split("\n").map((line) => JSON.parse(line));

Deno.test("solve --json gives each level a line, and a bad level does not stop the rest", async () => {
  const levels = [NO_PLAYER, EASY, CORNERED];
  const { code, stdout, stderr } = await sokobanSolve(levels, "levels.xsb", "--json", "--optimal");
  const lines = linesOf(stdout);
  assert.deepEqual(
    lines.map(({ index, status }) => [index, status]),
    [[1, "invalid"], [2, "solved"], [3, "unsolvable"]],
  );
  assert.equal(verify(boardFrom(EASY), lines[1].lurd)?.pushes, 6);
  assert.ok(lines.every(({ ms }) => ms >= 0));
  assert.deepEqual([code, stderr], [0, ""]);
});

Deno.test("solve tells running out of time from having no solution", async () => {
  const { stdout } = await sokobanSolve([EASY], "levels.xsb", "--json", "--time", "1e-9");
  assert.equal(linesOf(stdout)[0].status, "timeout");
});

Deno.test("solve prints the moves and a total for people", async () => {
  const { stdout } = await sokobanSolve([EASY, CORNERED], "levels.xsb", "--optimal");
  assert.match(stdout, /^Level 1: solved: 6 pushes, \d+ moves .*\n[lurdLURD]+\n/);
  assert.match(stdout, /Level 2: proved unsolvable .*\nSolved 1 of 2\.\n$/);
});

Deno.test("solve names a missing file, and refuses a time that is no number", async () => {
  const missing = await sokobanSolve([], "other.xsb");
  assert.deepEqual([missing.code, missing.stdout], [1, ""]);
  assert.match(missing.stderr, /other\.xsb/);
  const soon = await sokobanSolve([EASY], "levels.xsb", "--time", "soon");
  assert.equal(soon.code, 2);
  assert.match(soon.stderr, /number of seconds/);
});
