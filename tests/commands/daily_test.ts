import assert from "node:assert/strict";
import { encode } from "../../game/records/format.ts";
import { dailySlot } from "../../game/records/levels.ts";
import { boardFrom } from "../../engine/board.ts";
import { addDays, difficultyOn } from "../../levels/daily.ts";
import { toLevel } from "../../levels/level.ts";
import { Chat, openChat, type Person } from "../support/chat.ts";
import { checkFollowUp } from "../support/discord_rules.ts";

const HOUR = 3_600_000;
const MONDAY = Date.parse("2027-01-04T12:00Z");

/** A chat with a clock, a channel to post in, and a one-push level stored for each day. */
async function openDays() {
  const world = {
    now: MONDAY,
    posts: [] as string[],
    sentTo: [] as string[][],
    outcome: "sent" as unknown,
  };
  const chat = await openChat({
    now: () => world.now,
    postToChannel(channel, { data }, nonce) {
      checkFollowUp(data);
      world.sentTo.push([channel, nonce]);
      if (world.outcome === "sent") world.posts.push(JSON.stringify(data));
      return Promise.resolve(world.outcome as never);
    },
  });
  const level = toLevel({
    board: boardFrom("#####\n#@$.#\n#####"),
    recordings: [{ title: "", moves: "r" }],
  }, true);
  const writes = Array.from(
    { length: 16 },
    (_, n) => ({ key: dailySlot(addDays(20270104, n)).key, value: encode(level) }),
  );
  await chat.store.commit({ checks: [], writes });
  chat.ann.permissions = "32";
  return Object.assign(chat, { world });
}

const winDaily = async (player: Person) => player.pressAll(await player.command("daily"), "➡️");

Deno.test("two bots make the same daily level, keep it, and prepare tomorrow's", async () => {
  await using one = await openChat({ now: () => MONDAY });
  await using two = await openChat({ now: () => MONDAY + 11 * HOUR });
  const [first, second] = await Promise.all([one.ann.command("daily"), two.bob.command("daily")]);
  assert.equal(first.board, second.board);
  assert.ok(first.private && first.text.includes("Daily 2027-01-04 · easy"));
  await one.bot.doChores();
  await one.restart({ now: () => MONDAY + 12 * HOUR });
  const tuesday = await one.ann.command("daily");
  assert.equal(tuesday.type, 4, "ready without waiting");
  assert.notEqual(tuesday.board, first.board);
});

Deno.test("the daily level gets harder toward the weekend", () => {
  const week = [0, 1, 2, 3, 4, 5, 6].map((n) => difficultyOn(addDays(20270104, n)));
  assert.equal(week.join(" "), "easy easy medium medium medium hard hard");
});

Deno.test("the daily leaves the campaign game alone, and its result spoils nothing", async () => {
  await using chat = await openDays();
  await chat.ann.play("classics/1", "ll");
  const shared = await chat.ann.press(await winDaily(chat.ann), "📤");
  assert.ok(!shared.private && shared.files.length === 1 && !shared.data.embeds[0].description);
  assert.match(shared.text, /Daily 2027-01-04[^]*1 push/);
  assert.match((await chat.ann.command("daily")).text, /solved it/);
  const resumed = await chat.ann.command("start");
  assert.ok(!resumed.private);
  assert.match(resumed.text, /First Push[^]*Moves 2/);
});

Deno.test("streaks grow by the day, end after a missed one, and ignore a win after the hour of grace", async () => {
  await using chat = await openDays();
  await winDaily(chat.ann);
  chat.world.now += 12 * HOUR;
  assert.match((await winDaily(chat.ann)).text, /Streak: 2 days\nServer streak: 2 days/);
  chat.world.now += 48 * HOUR - 1;
  const late = await chat.ann.command("daily");
  assert.match((await winDaily(chat.bob)).text, /Streak: 1 day\nServer streak: 3 days/);
  chat.world.now += HOUR + 1;
  const missed = await chat.ann.press(late, "➡️");
  assert.match(missed.text, /did not count/);
  assert.doesNotMatch(missed.text, /Streak/);
  assert.match((await chat.ann.command("stats")).text, /streak: 0 days \(longest: 2\)/);
  assert.match((await winDaily(chat.ann)).text, /Streak: 1 day\nServer streak: 4 days/);
  chat.world.now += 48 * HOUR;
  assert.match((await winDaily(chat.ann)).text, /Server streak: 1 day/);
});

Deno.test("a daily begun on its day counts for that day until an hour after midnight", async () => {
  await using chat = await openDays();
  await winDaily(chat.ann);
  chat.world.now += 24 * HOUR;
  const [anns, bobs] = [await chat.ann.command("daily"), await chat.bob.command("daily")];
  chat.world.now += 12 * HOUR + 20_000;
  assert.match((await winDaily(chat.ann)).text, /Streak: 1 day/, "Wednesday's, before Tuesday's");
  assert.match((await chat.ann.press(anns, "➡️")).text, /Streak: 3 days\nServer streak: 3 days/);
  chat.world.now += HOUR - 20_001;
  assert.match((await chat.bob.press(bobs, "➡️")).text, /Streak: 1 day/);
  assert.equal(
    (await chat.ann.command("leaderboard", { board: "daily" })).board,
    "🥇 Ann · 1 push, 1 move",
  );
});

Deno.test("the daily post goes out once a day, across restarts and replicas, and pings nobody", async () => {
  await using chat = await openDays();
  const replica = new Chat(chat.store, chat.options);
  await replica.restart();
  const chores = () => Promise.all([chat.bot.doChores(), replica.bot.doChores()]);
  await chores();
  assert.equal(chat.world.posts.length, 0);

  const panel = await chat.ann.press(await chat.ann.admin(), "Channel for the daily post", ["600"]);
  await chores();
  await winDaily(chat.bob);
  await chat.ann.pressAll(panel, "Turn the daily post off");
  await chat.ann.press(panel, "Channel for the daily post", ["600"]);
  for (const step of [60_000, 12 * HOUR - 60_001, 1, 60_000]) {
    chat.world.now += step;
    await chat.restart();
    await chores();
  }
  assert.equal(chat.world.posts.length, 2);
  assert.match(
    chat.world.posts[1],
    /2027-01-05.*🥇 Bob · 1 push.*"allowed_mentions":\{"parse":\[\]\}/,
  );
});

Deno.test("a post is tried again after an outage, and stops with a reason if it cannot work", async () => {
  await using chat = await openDays();
  await chat.ann.press(await chat.ann.admin(), "Channel for the daily post", ["600"]);
  for (const outcome of ["outage", "sent"]) {
    chat.world.now += 60_000;
    chat.world.outcome = outcome;
    await chat.bot.doChores();
  }
  assert.equal(chat.world.posts.length, 1);
  for (const outcome of ["no_token", "sent", "gone", "sent"]) {
    chat.world.now += 24 * HOUR;
    chat.world.outcome = outcome;
    await chat.bot.doChores();
  }
  assert.equal(chat.world.posts.length, 2);
  assert.match((await chat.ann.admin()).text, /Stopped in <#600>: the channel is gone/);
  await chat.restart({ postToChannel: undefined });
  assert.match((await chat.ann.admin()).text, /no working token/);
});

Deno.test("a post claimed by a bot that died is taken over only while its nonce holds", async () => {
  for (const [pause, posts] of [[1000, 0], [60_000, 1], [HOUR, 0]]) {
    await using chat = await openDays();
    await chat.ann.press(await chat.ann.admin(), "Channel for the daily post", ["600"]);
    const dying = new Chat(chat.store, {
      ...chat.options,
      postToChannel: () => Promise.reject(new Error("killed")),
    });
    await dying.restart();
    await dying.bot.doChores();
    chat.world.now += pause;
    await chat.bot.doChores();
    assert.equal(chat.world.posts.length, posts);
  }
});

Deno.test("a daily won elsewhere counts in a server once it is opened there", async () => {
  await using chat = await openDays();
  await winDaily(chat.ann);
  chat.ann.extra = { guild_id: "501" };
  await chat.ann.command("daily");
  assert.equal(
    (await chat.ann.command("leaderboard", { board: "daily" })).board,
    "🥇 Ann · 1 push, 1 move",
  );
  assert.match((await chat.ann.command("leaderboard")).board, /Nobody/);
});

const POST_MENU = "Channel for the daily post";

Deno.test("the daily post shows the board, at the hour that the admin chose", async () => {
  await using chat = await openDays();
  const panel = await chat.ann.press(await chat.ann.admin(), POST_MENU, ["600"]);
  await chat.ann.press(panel, "Hour of the daily post", ["18"]);
  assert.match(panel.text, /at 18:00 UTC \(<t:1799085600:t> for you\)/);
  assert.match((await chat.ann.press(panel, "Hour of the daily post", ["24"])).text, /not know/);
  assert.match((await chat.bob.press(panel, "Hour of the daily post", ["1"])).text, /Manage/);
  for (const [step, posts] of [[6 * HOUR - 1, 0], [1, 1], [24 * HOUR - 1, 1], [1, 2]]) {
    chat.world.now += step;
    await chat.bot.doChores();
    assert.equal(chat.world.posts.length, posts);
  }
  assert.match(JSON.parse(chat.world.posts[0]).embeds[0].description, /#@\$\.#/);
  await chat.ann.press(panel, "Hour of the daily post", ["19"]);
  chat.world.now += HOUR;
  await chat.bot.doChores();
  assert.equal(chat.world.posts.length, 2, "a later hour is no second post");
  assert.doesNotMatch(panel.text, /skipped/);
});

Deno.test("a post that is moved goes to its new channel today, and to no channel twice", async () => {
  await using chat = await openDays();
  const panel = await chat.ann.admin();
  for (const channel of ["600", "601", "600", "601"]) {
    await chat.ann.press(panel, POST_MENU, [channel]);
    chat.world.now += 60_000;
    await chat.bot.doChores();
  }
  const [first, second, ...more] = chat.world.sentTo;
  assert.deepEqual([first[0], second[0], more], ["600", "601", []]);
  assert.notEqual(first[1], second[1], "Discord would drop a post with the same nonce");
});

Deno.test("the panel names a skipped day for a week, and no day on which the post was off", async () => {
  await using chat = await openDays();
  const skipped = async () => /post of (\S+) was skipped/.exec((await chat.ann.admin()).text)?.[1];
  async function choresAfter(ms: number, outcome = "sent") {
    Object.assign(chat.world, { now: chat.world.now + ms, outcome });
    await chat.bot.doChores();
  }
  const panel = await chat.ann.press(await chat.ann.admin(), POST_MENU, ["600"]);
  await choresAfter(0, "outage");
  assert.equal(await skipped(), undefined, "it is still being tried");
  await choresAfter(HOUR);
  assert.equal(await skipped(), "2027-01-04");
  await choresAfter(24 * HOUR);
  assert.equal(await skipped(), "2027-01-04");
  await choresAfter(48 * HOUR);
  assert.equal(await skipped(), "2027-01-06", "the bot was not running");
  for (let day = 8; day <= 14; day++) {
    await choresAfter(24 * HOUR);
    assert.equal(await skipped(), day < 14 ? "2027-01-06" : undefined);
  }
  await chat.ann.pressAll(panel, "Turn the daily post off");
  chat.world.now += 72 * HOUR;
  await chat.ann.press(panel, POST_MENU, ["600"]);
  assert.equal(await skipped(), undefined);
});
