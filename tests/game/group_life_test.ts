import assert from "node:assert/strict";
import { Person } from "../support/chat.ts";
import { DAY, forget, openSmallWorld } from "../support/small_world.ts";

const ONE = { level: "test/1" };

const groupKeys = async (chat) =>
  (await chat.dump()).map(({ key }) => key.join("/")).filter((key) => /\/[rt]\d{19}/.test(key));

Deno.test("a player starts 30 races and shared boards a day, and a server 300", async () => {
  await using chat = await openSmallWorld();
  const start = (player, n) => player.command(n % 2 ? "race" : "together", ONE);
  const answers = await Promise.all(Array.from({ length: 35 }, (_, n) => start(chat.ann, n)));
  assert.equal(answers.filter((answer) => !answer.private).length, 30);
  const refusal = await chat.ann.command("race");
  assert.ok(refusal.private);
  assert.match(refusal.text, /You have started 30 .* <t:1799107200:R>/);

  await forget(chat.ann);
  assert.match((await chat.ann.command("race", ONE)).text, /You have started 30/);

  for (let n = 30; n < 300; n++) {
    assert.ok(!(await start(new Person(chat, String(1000 + n % 9), "P"), n)).private);
  }
  assert.match((await chat.bob.command("race", ONE)).text, /This server has started 300/);
  chat.world.now += DAY / 2;
  assert.ok(!(await chat.ann.command("race", ONE)).private);
});

Deno.test("a race says that it is kept 30 days, and then nothing of it is left", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  await ann.play("test/2", "u");
  const race = await ann.command("race", ONE);
  const asPosted = race.copy();
  const run = await ann.pressAll(await ann.press(race, "Join"), "➡️", "➡️");
  chat.world.now += 30 * DAY - 1;
  await chat.bot.doChores();
  assert.match(race.text, /Kept for 30 days/);
  await ann.pressAll(run, "🔄");

  chat.world.now += 1;
  for (const [message, name] of [[run, "➡️"], [asPosted, "Join"], [asPosted, "Refresh"]]) {
    assert.match((await ann.press(message, name)).text, /kept for 30 days/);
  }
  await chat.bot.doChores();
  assert.deepEqual(await groupKeys(chat), []);
  assert.match((await ann.command("move", { moves: "d" })).text, /Room 2[^]*Moves 2/);
});

Deno.test("a shared board is kept 30 days after its last move", async () => {
  await using chat = await openSmallWorld();
  const board = await chat.ann.command("together");
  assert.match(board.text, /Kept for 30 days after its last move/);
  for (const name of ["➡️", "➡️", "🔄"]) {
    chat.world.now += 29 * DAY;
    await chat.bot.doChores();
    await (name === "🔄" ? chat.ann : chat.bob).pressAll(board, name);
  }
  chat.world.now += 30 * DAY;
  assert.match((await chat.bob.press(board, "➡️")).text, /kept for 30 days/);
  await chat.bot.doChores();
  assert.deepEqual(await groupKeys(chat), []);
});
