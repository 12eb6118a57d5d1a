/**
 * A store that 5f92b4d wrote, with what a forget could leave there: Di's leaderboard entries without
 * Di, and Ed's pointers and list of packs without the entries and levels that they name.
 */
import assert from "node:assert/strict";
import { Person } from "../support/chat.ts";
import { DAY, forget, MONDAY, openSmallWorld, pictured } from "../support/small_world.ts";
import { messagesOf, restoredStore } from "../support/stored_fixtures.ts";

const FIXTURE = "format_1_upgrade";

async function upgraded(daysLater = 0) {
  const world = { now: MONDAY + daysLater * DAY };
  const chat = await openSmallWorld({ store: await restoredStore(FIXTURE), now: () => world.now });
  return Object.assign(chat, { world, old: await messagesOf(FIXTURE) });
}

Deno.test("stars from format 1 are ranked anew, and what an old forget left is mended", async () => {
  await using chat = await upgraded();
  assert.equal(
    (await chat.ann.command("leaderboard")).board,
    "🥇 Ann · 3 ★\n🥈 Cy · 3 ★ 💡 (1 without help)\n🥉 Bob · 6 ★ 💡",
  );
  assert.ok(!await chat.mentions(new Person(chat, "104", "Di")));
  const ed = new Person(chat, "105", "Ed");
  assert.match((await ed.command("packs")).text, /Your packs \(0 of/);
  await ed.play("test/3", "rr");
  assert.match(
    (await ed.command("leaderboard", { level: "test/3" })).board,
    /^🥇 Ed · 2 pushes, 2 moves$/,
  );
});

Deno.test("hints from format 1 count from their win or, with none yet, from the upgrade", async () => {
  await using chat = await upgraded(3);
  assert.match((await chat.bob.play("test/1", "rr")).text, /with hints/);
  chat.world.now += 5 * DAY;
  assert.doesNotMatch((await chat.bob.play("test/2", "rr")).text, /with hints/);
  assert.match((await chat.bob.play("test/3", "rr")).text, /with hints/);
});

Deno.test("old Share and Replay buttons keep their win, and an old win is not undone into", async () => {
  await using chat = await upgraded();
  const { ann, bob, old } = chat;
  assert.match((await ann.command("share")).text, /Race/);
  await ann.pressAll(old.retried, "↩️", "↩️");
  assert.match(old.retried.text, /Nothing to undo/);
  await ann.command("move", { moves: "rr" });
  assert.match((await ann.press(old.won, "📤")).text, /2 pushes, 4 moves/);
  assert.equal(pictured(await ann.press(old.post, "Replay")).lurd, "udRR");
  const crewPost = await bob.press(old.crewWin, "📤");
  assert.equal(pictured(await bob.press(crewPost, "Replay")).lurd, "RR");

  assert.match((await bob.press(old.together, "🔄")).text, /Only whoever started/);
  await ann.pressAll(old.together, "🔄");
  await forget(bob);
  assert.ok(!await chat.mentions(bob));
});

Deno.test("races and shared boards from format 1 live 30 days from the upgrade", async () => {
  await using chat = await upgraded(100);
  chat.world.now += 30 * DAY - 1;
  await chat.restart();
  await chat.bot.doChores();
  assert.match((await chat.ann.press(chat.old.race, "Refresh")).text, /🥇 Ann/);
  assert.match((await chat.ann.press(chat.old.crewWin, "📤")).text, /solved it/);
  chat.world.now += 1;
  await chat.bot.doChores();
  const keys = (await chat.dump()).map(({ key }) => key.join("/"));
  assert.deepEqual(keys.filter((key) => /\/[rt]\d{19}/.test(key)), []);
});

Deno.test("a race from format 1 stays open for a week, and a Refresh has its message follow it", async () => {
  await using chat = await upgraded(100);
  const { cy, old: { race } } = chat;
  chat.messages.set(race.id, race);
  chat.world.now += 7 * DAY - 1;
  await cy.pressAll(race, "Refresh");
  const asRefreshed = race.copy();
  assert.match((await cy.press(race, "Join")).text, /Ends at/);
  await cy.command("move", { moves: "rr" });
  chat.world.now += 1;
  await chat.bot.followRaces();
  assert.match(
    race.text,
    /🥇 Ann · 2 pushes · 0:00\n🥈 Cy · 2 pushes · 2567:59:59[^]*Final result/,
  );
  assert.match((await new Person(chat, "106", "Fay").press(asRefreshed, "Join")).text, /has ended/);
});

Deno.test("dailies that were won in format 1 count for their week", async () => {
  await using chat = await openSmallWorld({ store: await restoredStore("format_1") });
  assert.match(
    (await chat.bob.command("leaderboard", { board: "week" })).board,
    /^🥇 Ann · 1 daily/,
  );
  await forget(chat.ann);
  assert.match((await chat.bob.command("leaderboard", { board: "week" })).board, /Nobody/);
});

Deno.test("a migration that is cut short anywhere, or run by two replicas, ends the same", async () => {
  const contents = async (chat) =>
    (await chat.dump()).map(({ key, value }) => [key, JSON.parse(value)]);
  await using whole = await upgraded();
  for (let commits = 0, isLast = false; !isLast; commits += 3) {
    const store = await restoredStore(FIXTURE);
    let left = commits;
    const commit = (changes) =>
      left-- > 0 ? store.commit(changes) : Promise.reject(new Error("Down"));
    isLast = await openSmallWorld({ store: { ...store, commit } }).then(() => true, () => false);
    const [chat] = await Promise.all([openSmallWorld({ store }), openSmallWorld({ store })]);
    assert.deepEqual(await contents(chat), await contents(whole), `after ${commits} commits`);
    await store.close();
  }
});

Deno.test("one damaged record does not keep the bot from starting", async () => {
  const store = await restoredStore(FIXTURE);
  const damaged = { key: ["player", "102", "best", "0"], value: '{"v":1,"data":{}}' };
  await store.commit({ checks: [], writes: [damaged] });
  await using chat = await openSmallWorld({ store });
  assert.match((await chat.ann.command("stats")).text, /1 level solved/);
});
