import assert from "node:assert/strict";
import { JobError, startJobs } from "../../bot/jobs/mod.ts";
import { boardFrom } from "../../engine/board.ts";
import { wayBack } from "../../engine/way_back.ts";
import { openChat, testLibrary } from "../support/chat.ts";

/** Two boxes against the top wall, where there is one goal: lost, though no warning shows it. */
const LEDGE = "#########\n#  .    #\n# $  $  #\n#@   .  #\n#########";
const LOST = "rUdrrrU";

Deno.test("⏪ goes back past pushes that were lost before any warning, and is no hint", async () => {
  await using chat = await openChat({ library: testLibrary(LEDGE) });
  const game = await chat.ann.play("test/1", `${LOST}luR`);
  assert.doesNotMatch(game.text, /⚠️/);
  await chat.ann.pressAll(game, "➡️", "⏪");
  assert.match(game.text, /Moves 6 · Pushes 1.*\nFrom here it can be won/);
  await chat.ann.press(game, { custom_id: game.find("↩️").custom_id.replace("undo", "rewind") });
  assert.match(game.text, /Moves 6 .*\nNothing to rewind/);
  const win = await chat.ann.command("move", { moves: "luurDlllluR" });
  assert.match(win.text, /solved it/);
  assert.doesNotMatch(win.text, /💡/);
});

Deno.test("without room for a search, ⏪ still goes back to before the warning", async () => {
  const jobs = startJobs();
  await using chat = await openChat({ library: testLibrary(LEDGE), jobs });
  const game = await chat.ann.play("test/1", `${LOST}luRR`);
  jobs.quick.submit = () => {
    throw new JobError("queue_full");
  };
  assert.match((await chat.ann.pressAll(game, "⏪")).text, /Pushes 3.*\nBack to before/);
});

Deno.test("a position that the search cannot judge is kept", () => {
  const board = boardFrom(LEDGE);
  const judge = ({ pushes }) => pushes >= 2 ? "lost" : "unknown";
  assert.deepEqual(wayBack(board, `${LOST}luRR`, judge), { moves: 6, isWinnable: false });
});

Deno.test("a position with no legal push says so, and offers ⏪", async () => {
  const library = testLibrary("########\n#@$.####\n### $ .#\n########");
  await using chat = await openChat({ library });
  const game = await chat.ann.play("test/1", "r");
  assert.match(game.text, /⚠️ No box can be pushed/);
  assert.match((await chat.ann.pressAll(game, "⏪")).text, /Moves 0/);
});

Deno.test("⏪ drops a search's answer if the game has changed during it", async () => {
  const jobs = startJobs();
  await using chat = await openChat({ library: testLibrary(LEDGE), jobs });
  const game = await chat.ann.play("test/1", `${LOST}luRR`);
  jobs.quick.submit = async () => {
    await chat.ann.press(game, "↩️");
    return { moves: 6, isWinnable: true };
  };
  assert.match((await chat.ann.pressAll(game, "⏪")).text, /Moves 0 .*\nNothing to rewind/);
});
