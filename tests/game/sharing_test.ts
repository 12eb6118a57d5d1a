import assert from "node:assert/strict";
import { HOUR, openSmallWorld, pictured, SLOPPY } from "../support/small_world.ts";

const ONE = { level: "test/1" };

Deno.test("Share and Replay mean the win on their message, whatever was won since", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const first = await ann.play("test/1", SLOPPY);
  await ann.command("start", { ...ONE, private: true });
  await ann.command("move", { moves: "rr" });
  const post = await ann.press(first, "📤");
  assert.equal(pictured(post).pushes, 4);
  assert.equal(pictured(await ann.press(post, "Replay")).lurd, SLOPPY);
});

Deno.test("a crew's win can be shared and replayed after Retry, by any of them", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  await bob.play("test/2", "rr");
  const board = await bob.pressAll(await ann.command("together", ONE), "➡️");
  await ann.pressAll(board, "➡️", "🔄", "⬆️");
  const post = await bob.command("share");
  assert.match(post.text, /crew of 2 solved it!\n.*Room 1/);
  const replay = await bob.press(post, "Replay");
  assert.deepEqual([replay.private, pictured(replay).lurd], [false, "RR"]);
});

Deno.test("/sokoban share means the win made last, and reopening the daily is no win", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  await ann.pressAll(await ann.command("daily"), "➡️", "➡️");
  assert.match((await ann.command("share")).text, /Daily/);
  await ann.play("test/2", "rr");
  await ann.command("daily");
  assert.match((await ann.command("share")).text, /Room 2/);
});

Deno.test("a double tap on Share or Replay posts once, and a later one posts again", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const publicOnes = async (message, name) =>
    (await Promise.all([ann.press(message, name), ann.press(message, name)]))
      .filter((answer) => !answer.private);
  const win = await ann.play("test/1", "rr");
  const posts = await publicOnes(win, "📤");
  assert.equal(posts.length, 1);
  assert.equal((await publicOnes(posts[0], "Replay")).length, 1);
  chat.world.now += HOUR;
  assert.equal((await publicOnes(win, "📤")).length, 1);
});

Deno.test("a game keeps 25 wins, and drops those that were never posted first", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const post = await ann.press(await ann.play("test/1", SLOPPY), "📤");
  const unposted = await ann.play("test/1", "2500(ud)rr");
  for (let n = 0; n < 30; n++) await ann.play("test/1", "rr");
  assert.equal((await chat.dump()).filter(({ key }) => key.includes("win")).length, 25);
  assert.equal(pictured(await ann.press(post, "Replay")).lurd, SLOPPY);
  assert.match((await ann.press(unposted, "📤")).text, /no longer stored/);
});

Deno.test("a Replay or a Next that met a full queue can be pressed again, and was no help", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  const post = await ann.press(await ann.play("test/1", "rr"), "📤");
  const crews = await ann.pressAll(await ann.command("together"), "➡️", "➡️");
  await bob.play("test/1", SLOPPY);
  chat.world.isBusy = true;
  for (
    const [player, message, name] of [[ann, post, "Replay"], [bob, post, "Replay"], [
      ann,
      crews,
      "Next",
    ]]
  ) {
    assert.match((await player.press(message, name)).text, /too many people/);
  }
  chat.world.isBusy = false;
  assert.ok(
    !(await ann.press(post, "Replay")).private && !(await ann.press(crews, "Next")).private,
  );
  assert.doesNotMatch((await bob.play("test/1", "rr")).text, /💡/);
});
