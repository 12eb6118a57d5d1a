import assert from "node:assert/strict";
import { Chat, Person } from "../support/chat.ts";
import { openGalleryWorld } from "../support/gallery.ts";
import { forget, HOUR, MONDAY, openSmallWorld, SLOPPY } from "../support/small_world.ts";

const ONE = { level: "test/1" };

/** Counts the bot's own edits, which wait for `edits.gate` and fail with `edits.outcome`. */
async function openTrack() {
  const edits = { count: 0, outcome: undefined, gate: Promise.resolve() };
  const chat = await openSmallWorld({
    async editInChannel(...args) {
      edits.count++;
      await edits.gate;
      return edits.outcome ?? chat.editInChannel(...args);
    },
  });
  async function followAfter(ms) {
    chat.world.now += ms;
    await chat.bot.followRaces();
  }
  return Object.assign(chat, { edits, followAfter });
}

const move = (player, moves) => player.command("move", { moves });

Deno.test("a retry counts until the deadline, and after it nothing changes the result", async () => {
  await using chat = await openSmallWorld({ editInChannel: undefined });
  const { ann, bob, cy } = chat;
  const race = await ann.command("race", ONE);
  const asPosted = race.copy();
  const ends = `Ends at <t:${(MONDAY + HOUR) / 1000}:t>`;
  for (const player of [ann, bob, cy]) await player.press(race, "Join");
  assert.ok(race.text.includes(ends) && (await move(cy, "u")).text.includes(ends));
  const [anns, bobs] = [await move(ann, SLOPPY), await move(bob, SLOPPY)];
  chat.world.now += HOUR - 1;
  await bob.press(bobs, "🔄");
  assert.match((await move(bob, "rr")).text, /Your rank: #1/);
  chat.world.now += 1;
  await ann.press(anns, "🔄");
  assert.match((await move(ann, "rr")).text, /does not change its result/);
  assert.match((await chat.admin.press(asPosted, "Join")).text, /This race has ended/);
  await ann.pressAll(race, "Refresh");
  assert.equal(
    race.board,
    "🥇 Bob · 2 pushes · 59:59\n🥈 Ann · 4 pushes · 0:00\nCy · did not finish",
  );
  assert.ok(race.text.includes("Final result") && !race.find("Join"));
});

Deno.test("at equal pushes, the time shown is the time that ranks", async () => {
  await using chat = await openSmallWorld();
  const race = await chat.ann.command("race", ONE);
  for (const [player, seconds] of [[chat.ann, 17], [chat.bob, 2]]) {
    await player.press(race, "Join");
    chat.world.now += seconds * 1000;
    await move(player, "rr");
  }
  await chat.ann.pressAll(race, "Refresh");
  assert.equal(race.board, "🥇 Ann · 2 pushes · 0:17\n🥈 Bob · 2 pushes · 0:19");
});

Deno.test("the message follows joins, browser wins, forgetting and the deadline, across restarts", async () => {
  await using chat = await openTrack();
  const race = await chat.ann.command("race");
  const run = await chat.bob.press(race, "Join");
  await chat.cy.press(race, "Join");
  await chat.restart();
  await chat.followAfter(0);
  assert.match(race.board, /⏳ Bob.*\n⏳ Cy/);
  assert.ok(race.find("Join") && !race.find("Refresh"));

  const [scope, owner, level] = run.find("➡️").custom_id.split(":")[2].split(".");
  const bob = { id: owner, name: "Bob", moderator: false };
  const presses = [{ kind: "moves", lurd: "rr" }];
  await chat.bot.game.actInBatch(bob, { scope, owner, level, seen: 0 }, presses, { id: "1" });
  await chat.followAfter(5000);
  assert.match(race.board, /🥇 Bob/);

  await chat.followAfter(HOUR);
  assert.ok(race.text.includes("Final result") && race.rows.length === 0);
  await forget(chat.cy);
  await chat.followAfter(5000);
  assert.doesNotMatch(race.board, /Cy/);
  await chat.followAfter(HOUR);
  assert.equal(chat.edits.count, 4);
});

Deno.test("replicas edit a channel once in three seconds between them, and miss no change", async () => {
  await using chat = await openTrack();
  const replica = new Chat(chat.store, chat.options);
  await replica.restart();
  const races = [await chat.ann.command("race", ONE), await chat.ann.command("race", ONE)];
  for (let second = 0; second < 30; second++, chat.world.now += 1000) {
    await new Person(chat, String(200 + second), "P").press(races[second % 2], "Join");
    await Promise.all([chat.bot.followRaces(), replica.bot.followRaces()]);
  }
  assert.equal(chat.edits.count, 10);
  for (const _ of races) await chat.followAfter(3000);
  assert.deepEqual(races.map(({ board }) => board.split("\n").length), [15, 15]);
});

Deno.test("a join during an edit, or an edit that meets an outage, is shown later", async () => {
  await using chat = await openTrack();
  const race = await chat.ann.command("race", ONE);
  await chat.ann.press(race, "Join");
  chat.edits.outcome = "outage";
  await chat.followAfter(0);
  await chat.followAfter(29_000);
  assert.equal(chat.edits.count, 1);
  chat.edits.outcome = undefined;
  chat.edits.gate = { then: (resume) => chat.bob.press(race, "Join").then(resume) };
  await chat.followAfter(1000);
  assert.equal(race.board, "⏳ Ann · still playing");
  await chat.followAfter(3000);
  assert.match(race.board, /Bob/);
});

Deno.test("no edit is tried where the bot is absent, and none after one is refused", async () => {
  for (const [hasBot, edits] of [[false, 0], [true, 1]]) {
    await using chat = await openTrack();
    chat.outOfReach.add("600");
    const { editInChannel } = chat.options;
    await chat.restart({ editInChannel: undefined });
    const race = await chat.ann.command("race", ONE);
    await chat.restart({ editInChannel });
    if (!hasBot) chat.ann.extra = { authorizing_integration_owners: { 1: chat.ann.id } };
    for (const player of [chat.ann, chat.bob, chat.cy]) {
      await player.press(race, "Join");
      await chat.followAfter(HOUR / 3);
      await chat.ann.pressAll(race, "Refresh");
    }
    assert.match(race.text, /Cy[^]*Final result/);
    assert.equal(chat.edits.count, edits);
  }
});

Deno.test("the message keeps its starter's language, and a runner's own standings have theirs", async () => {
  await using chat = await openTrack();
  chat.ann.extra = { locale: "ko" };
  const race = await chat.ann.command("race", ONE);
  await chat.bob.press(race, "참가");
  assert.match((await chat.bob.pressAll(race, "새로고침")).board, /플레이 중/);
  const won = await move(chat.bob, "rr");
  await chat.followAfter(0);
  assert.match(race.board, /Bob · 밀기 2번/);
  assert.match((await chat.bob.pressAll(won, "Standings")).board, /Bob · 2 pushes/);
});

Deno.test("a player who is off the standings leaves a race's too, even its final result", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, admin } = chat;
  const race = await ann.command("race", ONE);
  async function boardAfter(ms) {
    chat.world.now += ms;
    await chat.bot.followRaces();
    return race.board;
  }
  for (const player of [ann, bob]) await player.press(race, "Join");
  await move(ann, "rr");
  await chat.unrank(ann);
  assert.match((await move(bob, "rr")).text, /Your rank: #1/);
  assert.match(await boardAfter(HOUR), /^🥇 Bob.*$/);
  await admin.press(await chat.about(ann), "Put back on the standings");
  assert.match(await boardAfter(5000), /^🥇 Ann.*\n🥈 Bob/);
});
