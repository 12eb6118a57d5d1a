import assert from "node:assert/strict";
import { startJobs } from "../../bot/jobs/mod.ts";
import { WorkerPool } from "../../bot/jobs/pool.ts";
import { boardFrom } from "../../engine/board.ts";
import { lastOnRoute } from "../../engine/route.ts";
import { toLevel } from "../../levels/level.ts";
import { libraryOf } from "../../levels/library.ts";
import { openChat, type Person, type Shown, testLibrary } from "../support/chat.ts";

const green = (game: Shown) => game.rows.flat().find((button) => button.style === 3);

async function followHints(player: Person, game: Shown) {
  const seen = new Set();
  while (!game.text.includes("solved it")) {
    assert.ok(!seen.has(game.board), "hints went in a circle");
    seen.add(game.board);
    if (!green(game)) await player.pressAll(game, "💡");
    await player.press(game, green(game));
  }
}

const BACK_STAIRS = "   ####\n ### @#\n #  $ #\n## # ###\n#  # #.#\n# #  $.#\n# $   .#\n########";

Deno.test("a hint shows the push without making it, and stands while the player walks", async () => {
  await using chat = await openChat();
  await chat.ann.play("classics/1", "ll");
  const game = await chat.ann.command("hint");
  assert.match(game.text, /Pushes 0.*\n💡 Push box 1 up\. 2→ ↑/);
  await chat.ann.pressAll(game, "➡️");
  assert.match(game.text, /Push box 1 up\. → ↑/);
  await chat.ann.pressAll(game, "➡️", "⬆️");
  assert.match(game.text, /with hints/);
});

for (const controls of ["arrows", "push"]) {
  Deno.test(`following hints wins a level that has no stored solution, with ${controls}`, async () => {
    await using chat = await openChat({ library: testLibrary(BACK_STAIRS) });
    await chat.ann.command("settings", { controls });
    const game = await chat.ann.command("start");
    await followHints(chat.ann, game);
    assert.match(game.text, /with hints/);
  });
}

Deno.test("a lost position is called lost, and rewinds to the last that can be won", async () => {
  const room = "#######\n#  .  #\n# $ $ #\n#  @ .#\n#     #\n#######";
  await using chat = await openChat({ library: testLibrary(room) });
  const game = await chat.ann.play("test/1", "lU drrU l");
  assert.equal(game.find("⏪"), undefined);
  await chat.ann.pressAll(game, "💡");
  assert.match(game.text, /cannot be won/);
  await chat.ann.pressAll(game, "⬇️", "🎮", "⏪");
  assert.match(game.text, /Moves 5 · Pushes 1/);
  await followHints(chat.ann, game);
});

Deno.test("out of time, a hint says so and offers the stored solution", async () => {
  const timeOut = (text: string, moves: string, known: never[]) =>
    Promise.resolve({ verdict: "unknown", back: lastOnRoute(boardFrom(text), moves, known) });
  const pool = {
    close() {},
    submit: (_player: string, _ms: number, job: (api: unknown) => unknown) =>
      job({ advise: timeOut }),
  } as never;
  await using chat = await openChat({ jobs: { ...startJobs(), quick: pool, long: pool } });
  await chat.ann.play("classics/1", "lur");
  const off = await chat.ann.command("hint");
  assert.match(off.text, /ran out of time.*rewinds/);
  await chat.ann.pressAll(off, "⏪", "💡");
  assert.match(off.text, /Moves 2 .*\n💡 Push box 1 up/);
});

Deno.test("a late hint looks at the game again", async () => {
  await using chat = await openChat();
  const game = await chat.ann.play("classics/1", "lur");
  const reply = await chat.router(chat.ann.pressPayload(game, "💡"));
  assert.equal(reply.callback.type, 6);
  await chat.ann.pressAll(game, "➡️");
  const edits: unknown[] = [];
  const record = (message: unknown) => Promise.resolve(void edits.push(message));
  await reply.later!({
    editOriginal: record,
    followUp: record,
    original: () => Promise.resolve(undefined),
  });
  assert.match(JSON.stringify(edits), /Moves 4.*changed since you asked/);
});

Deno.test("a full queue refuses a hint in words", async () => {
  const jobs = startJobs();
  jobs.quick = new WorkerPool({ ...jobs.quick.options, size: 0, maxWaiting: 0 });
  await using chat = await openChat({ jobs });
  const refusal = await chat.ann.press(await chat.ann.play("classics/1", "lur"), "💡");
  assert.ok(refusal.private && refusal.text.includes("too many people"));
});

Deno.test("a par that is only the best known says so, and beating it is celebrated", async () => {
  const board = boardFrom("#######\n#     #\n#@$ . #\n#######");
  const level = toLevel({ board, recordings: [{ title: "", moves: "RurrdLulldRR" }] }, false);
  await using chat = await openChat({
    library: libraryOf([{ id: "test", title: "Test", levels: [level] }]),
  });
  assert.match((await chat.ann.play("test/1", "rr")).text, /Par 4 \(best known\)\n🎉.*by 2 pushes/);
});
