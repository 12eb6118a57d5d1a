import assert from "node:assert/strict";
import { DAY, openSmallWorld, pictured, ROOMS, SLOPPY } from "../support/small_world.ts";

const ONE = { level: "test/1" };
const MARK = /💡 (with hints|after a replay)/;

async function takeHint(player, level = "test/1") {
  await player.pressAll(await player.command("start", { level }), "💡");
}

Deno.test("a hint marks a Retry, a race, the daily and a crew's win of that board, and no other", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  await takeHint(ann);
  const solo = await ann.command("move", { moves: "rr" });
  assert.match(solo.text, /with hints[^]*marked 💡 until <t:1799668800:f>/);
  const games = [
    await ann.pressAll(solo, "🔄"),
    await ann.press(await bob.command("race", ONE), "Join"),
    await ann.command("daily"),
    await bob.command("together", ONE),
  ];
  for (const game of games) assert.match((await ann.pressAll(game, "➡️", "➡️")).text, MARK);
  assert.doesNotMatch((await ann.play("test/2", "rr")).text, MARK);
  assert.doesNotMatch((await bob.play("test/1", "rr")).text, MARK);
});

Deno.test("hints on an imported copy, or in a race, mark the same board elsewhere", async () => {
  await using chat = await openSmallWorld();
  await chat.ann.import(ROOMS[0], { filename: "copy.xsb" });
  await takeHint(chat.ann, "copy/1");
  assert.match((await chat.ann.pressAll(await chat.ann.command("daily"), "➡️", "➡️")).text, MARK);
  await chat.bob.pressAll(await chat.bob.press(await chat.bob.command("race", ONE), "Join"), "💡");
  assert.match((await chat.bob.play("test/1", "rr")).text, MARK);
});

Deno.test("the mark lasts until seven days have passed without help", async () => {
  await using chat = await openSmallWorld();
  await takeHint(chat.ann);
  chat.world.now += 5 * DAY;
  await takeHint(chat.ann);
  chat.world.now += 7 * DAY - 1;
  assert.match((await chat.ann.play("test/1", "rr")).text, MARK);
  chat.world.now += 1;
  assert.doesNotMatch((await chat.ann.play("test/1", "rr")).text, MARK);
  assert.equal((await chat.ann.command("leaderboard")).board, "🥇 Ann · 3 ★");
});

Deno.test("stars won without help rank first, and helped ones still count and unlock", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob, cy } = chat;
  for (const level of ["test/1", "test/2", "test/3"]) {
    await takeHint(bob, level);
    await bob.command("move", { moves: "rr" });
  }
  await cy.play("test/1", SLOPPY);
  await takeHint(cy);
  await cy.command("move", { moves: "rr" });
  await ann.play("test/1", "rr");
  assert.equal(
    (await ann.command("leaderboard")).board,
    "🥇 Ann · 3 ★\n🥈 Cy · 3 ★ 💡 (1 without help)\n🥉 Bob · 9 ★ 💡",
  );
  assert.match(
    (await ann.command("leaderboard", ONE)).board,
    /Cy · 4 pushes, 12 moves\n🥉 Bob · 2 pushes, 2 moves 💡/,
  );
  assert.match((await bob.command("stats")).text, /3 levels solved · 9\//);
});

Deno.test("a worse win without help, a week after a helped best, earns its own stars", async () => {
  await using chat = await openSmallWorld();
  await takeHint(chat.ann);
  await chat.ann.command("move", { moves: "rr" });
  chat.world.now += 7 * DAY;
  await chat.ann.play("test/1", SLOPPY);
  assert.match((await chat.ann.command("leaderboard")).board, /3 ★ 💡 \(1 without help\)/);
});

Deno.test("a replay warns whoever has not solved the level, and marks whoever watches it", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob, cy } = chat;
  const post = await ann.press(await ann.play("test/1", "rr"), "📤");
  const warning = await bob.press(post, "Replay");
  assert.ok(warning.private && warning.files.length === 0);
  assert.match(warning.text, /counts as help/);
  const daily = await bob.pressAll(await bob.command("daily"), "➡️", "➡️");
  assert.doesNotMatch(daily.text, MARK, "a warning is no help");
  assert.equal(pictured(await bob.press(warning, "Watch anyway")).lurd, "RR");
  assert.match((await bob.play("test/1", "rr")).text, /after a replay/);

  await cy.play("test/1", SLOPPY);
  assert.equal(pictured(await cy.press(post, "Replay")).lurd, "RR");
  assert.match((await cy.play("test/1", "rr")).text, /after a replay/);

  await ann.press(post, "Replay");
  assert.doesNotMatch((await ann.play("test/1", "rr")).text, MARK, "her own is no help");
});

Deno.test("being told that a position is lost is help", async () => {
  await using chat = await openSmallWorld();
  const game = await chat.ann.pressAll(await chat.ann.play("test/1", "urd"), "💡");
  assert.match(game.text, /cannot be won/);
  assert.match((await chat.ann.pressAll(game, "🔄", "➡️", "➡️")).text, MARK);
});

Deno.test("the replay of a crew's hinted win is help to the crew too", async () => {
  await using chat = await openSmallWorld();
  const board = await chat.bob.pressAll(await chat.ann.command("together", ONE), "⬆️", "↩️");
  await chat.ann.pressAll(board, "💡", "➡️", "➡️");
  await chat.bob.command("share", { replay: true });
  assert.match((await chat.bob.play("test/1", "rr")).text, /after a replay/);
});
