import assert from "node:assert/strict";
import { Person } from "../support/chat.ts";
import {
  DAY,
  forget,
  HOUR,
  MONDAY,
  openSmallWorld,
  pictured,
  SLOPPY,
} from "../support/small_world.ts";

const MIDNIGHT = (MONDAY + 12 * HOUR) / 1000;

async function winDaily(player, moves = "rr", options = {}) {
  await player.command("daily", options);
  return player.command("move", { moves });
}

const week = async (player) => (await player.command("leaderboard", { board: "week" })).board;

const storedDays = async (chat) =>
  (await chat.dump()).filter(({ key }) => key[0] === "daily").map(({ key }) => key[1]);

Deno.test("every fifth win in the campaign points to the daily, until that is won", async () => {
  await using chat = await openSmallWorld();
  async function tipsInTenWins() {
    const tips = [];
    for (let win = 1; win <= 10; win++) {
      if ((await chat.ann.play("test/1", "rr")).text.includes("/sokoban daily")) tips.push(win);
    }
    return tips;
  }
  assert.deepEqual(await tipsInTenWins(), [5, 10]);
  await winDaily(chat.ann);
  assert.deepEqual(await tipsInTenWins(), []);
  chat.world.now += DAY;
  assert.deepEqual(await tipsInTenWins(), [5, 10]);
});

Deno.test("the daily says when it ends, and its win gives rank, streak and the next one", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  assert.ok((await ann.command("daily")).text.includes(`Ends at <t:${MIDNIGHT}:t>`));
  const won = await winDaily(ann, SLOPPY);
  assert.match(
    won.text,
    new RegExp(`rank: #1\\n.*Streak: 1 day\\n.*\\n.*Next daily <t:${MIDNIGHT}:R>`),
  );
  assert.match((await winDaily(bob)).text, /rank: #1/);
  assert.match((await ann.command("daily")).text, /rank: #2/, "as it is now");
  chat.world.now++;
  await ann.press(won, "🔄");
  assert.match((await ann.command("move", { moves: "rr" })).text, /rank: #2/, "Bob was first");
  chat.cy.extra = { guild_id: undefined };
  assert.doesNotMatch((await winDaily(chat.cy)).text, /rank/);
});

Deno.test("a contest's picture is given no board, and no text shows one in its place", async () => {
  await using chat = await openSmallWorld();
  await winDaily(chat.ann);
  const card = pictured(await chat.ann.command("share"));
  assert.deepEqual([card.board, card.position, card.streak, card.pushes], [
    undefined,
    undefined,
    1,
    2,
  ]);
  await chat.ann.press(await chat.ann.command("race"), "Join");
  await chat.ann.command("move", { moves: "rr" });
  assert.equal(pictured(await chat.ann.command("share")).board, undefined);
  chat.world.isBusy = true;
  const plain = await chat.ann.command("share");
  assert.ok(plain.text.includes("solved it") && !plain.data.embeds[0].description);
});

Deno.test("an earlier daily is practice, even in its hour of grace", async () => {
  await using chat = await openSmallWorld();
  await chat.ann.play("test/2", "rr");
  chat.world.now += 12.5 * HOUR;
  chat.ann.extra = { guild_id: "501" };
  const won = await winDaily(chat.ann, "rr", { date: "2027-01-04" });
  assert.match(won.text, /Daily 2027-01-04[^]*Practice/);
  assert.match((await chat.ann.command("stats")).text, /streak: 0 days \(longest: 0/);
  const there = (await chat.dump()).filter(({ key }) => key.includes("501"));
  assert.deepEqual(there.filter(({ key }) => key[2] !== "active"), []);
  assert.match((await winDaily(chat.ann, "rr", { date: "2027-01-05" })).text, /Streak: 1 day/);
});

Deno.test("no date opens a coming level, or generates one from more than a year ago", async () => {
  await using chat = await openSmallWorld();
  for (
    const date of [
      "2027-01-05",
      "2026-12-36",
      "2026-02-30",
      "2026-01-03",
      "20270103",
      "",
      "0000-01-01",
    ]
  ) {
    const { text } = await chat.ann.command("daily", { date });
    assert.match(text, /no daily level .* from 2026-01-04 to 2027-01-04/, date);
  }
  assert.deepEqual(await storedDays(chat), []);
  await chat.ann.command("daily", { date: "2026-01-04" });
  assert.deepEqual(await storedDays(chat), ["20260104"]);
  chat.world.now += 400 * DAY;
  chat.world.isBusy = true;
  assert.match((await chat.bob.command("daily", { date: "2026-01-04" })).text, /Practice/);
});

Deno.test("a week ranks by dailies without help, then all dailies, then pushes over par", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob, cy } = chat;
  const di = new Person(chat, "104", "Di");
  for (let day = 0; day < 3; day++, chat.world.now += DAY) {
    await cy.command("daily");
    await cy.command("hint");
    await winDaily(cy);
    if (day > 0) await winDaily(ann, SLOPPY);
    if (day < 2) await winDaily(bob, day === 0 ? SLOPPY : "rr");
    if (day === 2) await winDaily(di);
  }
  assert.equal(
    await week(ann),
    "🥇 Bob · 2 dailies · +2\n🥈 Ann · 2 dailies · +4\n🥉 Di · 1 daily · +0\n4\\. Cy · 3 dailies (3 💡) · +0",
  );
  const won = await winDaily(di, SLOPPY);
  for (const moves of ["rr", SLOPPY]) {
    await di.press(won.copy(), "🔄");
    await di.command("move", { moves });
  }
  assert.match(
    await week(ann),
    /^🥇 Di · 2 dailies · \+0\n🥈 Bob/,
    "a day counts once, at its best",
  );
  await forget(di);
  assert.ok(!await chat.mentions(di));
});

Deno.test("a week ends with Sunday, and Monday's post alone names its winners", async () => {
  const posts = [];
  await using chat = await openSmallWorld({
    postToChannel: (
      _channel,
      { data },
    ) => (posts.push(JSON.stringify(data)), Promise.resolve("sent")),
  });
  await chat.admin.press(await chat.admin.admin(), { custom_id: "1:daily-post" }, ["600"]);
  await winDaily(chat.ann);
  chat.world.now += 6 * DAY + 12 * HOUR - 1;
  await winDaily(chat.ann);
  await chat.bob.command("daily");
  await chat.bot.doChores();
  assert.match(await week(chat.ann), /Ann · 2 dailies/);
  chat.world.now += 1;
  assert.match((await chat.bob.command("move", { moves: "rr" })).text, /Streak: 1 day/);
  assert.match(await week(chat.ann), /Nobody/);
  await chat.bot.doChores();
  chat.world.now += DAY;
  await chat.bot.doChores();
  assert.deepEqual(
    posts.map((post) => JSON.parse(post).embeds[2]?.description),
    [undefined, "🥇 Ann · 2 dailies · +0", undefined],
  );
});

Deno.test("a page of the week reads as much with 60 players as with 12", async () => {
  const costs = [];
  for (const players of [12, 60]) {
    await using chat = await openSmallWorld();
    for (let n = 0; n < players; n++) await winDaily(new Person(chat, String(200 + n), "P"));
    let read = 0;
    for (const name of ["get", "list"]) {
      const original = chat.store[name];
      chat.store[name] = async (...args) => {
        const entries = await original(...args);
        read += entries.length;
        return entries;
      };
    }
    await chat.restart();
    read = 0;
    assert.equal((await week(chat.ann)).split("\n").length, 10);
    costs.push(read);
  }
  assert.ok(costs[0] >= 10);
  assert.equal(costs[1], costs[0]);
});

Deno.test("the lines of /sokoban stats add up to its total", async () => {
  await using chat = await openSmallWorld();
  await chat.ann.play("test/1", "rr");
  await chat.ann.import("#####\n#@$.#\n#####", { filename: "mine.sok" });
  await chat.ann.play("mine/1", "r");
  await winDaily(chat.ann);
  assert.match(
    (await chat.ann.command("stats")).text,
    /2 levels solved · 3\/9 ★\n.*1\/3 solved · 3 ★\n.*Other levels.* 1 solved/,
  );
});
