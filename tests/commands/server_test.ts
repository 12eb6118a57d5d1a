import assert from "node:assert/strict";
import { openChat, Person } from "../support/chat.ts";

const SLOPPY = "lur urrdl dlu";

function ticking() {
  let now = 1e12;
  return { now: () => now++ };
}

Deno.test("a level ranks by pushes, then by who was first, with hinted wins last", async () => {
  await using chat = await openChat(ticking());
  const [cy, di] = [new Person(chat, "103", "*Cy*"), new Person(chat, "104", "Di")];
  await di.pressAll(await di.command("start", { level: "classics/1" }), "💡", "⬆️");
  await chat.ann.play("classics/1", SLOPPY);
  await cy.play("classics/1", "u");
  await chat.bob.play("classics/1", "u");
  await cy.play("classics/1", "u");
  const level = await chat.ann.command("leaderboard", { level: "classics/1" });
  assert.equal(
    level.board,
    "🥇 \\*Cy\\* · 1 push, 1 move\n🥈 Bob · 1 push, 1 move\n" +
      "🥉 Ann · 3 pushes, 11 moves\n4\\. Di · 1 push, 1 move 💡",
  );
  await chat.ann.play("lessons/1", "3r");
  assert.match(
    (await chat.ann.command("leaderboard")).board,
    /^🥇 Ann · 4 ★\n.*Cy.*\n.*Bob.*\n.*Di · 3 ★ 💡$/,
  );
});

Deno.test("a server lists only those who won there, with the stars they earn anywhere", async () => {
  await using chat = await openChat(ticking());
  await chat.ann.play("classics/1", "u");
  chat.ann.extra = chat.bob.extra = { guild_id: "501" };
  await chat.ann.play("lessons/1", "3r");
  await chat.bob.play("lessons/1", "3r");
  chat.ann.extra = {};
  assert.equal((await chat.ann.command("leaderboard")).board, "🥇 Ann · 6 ★");
  const stats = await chat.ann.command("stats", { player: { id: "102", username: "Bob" } });
  assert.match(stats.text, /^Bob\n1 level solved · 3\//);
});

Deno.test("a page reads only its own entries", async () => {
  await using chat = await openChat(ticking());
  for (let n = 1; n <= 25; n++) await new Person(chat, String(n), `P${n}`).play("classics/1", "u");
  const { list } = chat.store;
  let read = 0;
  chat.store.list = async (...args) => {
    const entries = await list(...args);
    read += entries.length;
    return entries;
  };
  await chat.restart();
  const board = await chat.ann.pressAll(await chat.ann.command("leaderboard"), "Next", "Next");
  assert.match(board.board, /^21\\\. P21 [^]*P25 · 3 ★$/);
  assert.equal(read, 11 + 11 + 5);
});

Deno.test("a server chooses where games are public, and whether they are by default", async () => {
  await using chat = await openChat();
  assert.match((await chat.bob.admin()).text, /Manage Server/);
  chat.ann.permissions = "32";
  const panel = await chat.ann.admin();
  assert.match((await chat.bob.press(panel, "Make games private")).text, /Manage Server/);
  await chat.ann.press(panel, "Channels");
  await chat.ann.press(panel, "Channels for public games (none means all)", ["601"]);
  await chat.ann.press(panel, "Back");
  for (const name of ["start", "reset", "hint"]) assert.ok((await chat.bob.command(name)).private);
  assert.match((await chat.bob.command("together")).text, /public games to <#601>/);

  chat.bob.extra = { channel_id: "777", channel: { parent_id: "601" } };
  assert.ok(!(await chat.bob.command("start")).private);
  await chat.ann.pressAll(panel, "Make games private");
  assert.ok((await chat.bob.command("start")).private);
  assert.ok(!(await chat.bob.command("start", { private: false })).private);
});

Deno.test("the game works in direct messages, where server features say that they do not", async () => {
  await using chat = await openChat();
  const places = [
    { guild_id: undefined, member: undefined, user: { id: "101", username: "Ann" } },
    { authorizing_integration_owners: { 1: "101" } },
  ];
  for (chat.ann.extra of places) {
    assert.match((await chat.ann.play("classics/1", "u")).text, /solved it/);
    for (const name of ["leaderboard", "together", "race"]) {
      assert.match((await chat.ann.command(name)).text, /only in a server/);
    }
  }
});

Deno.test("forget clears standings, packs, races and shared boards", async () => {
  await using chat = await openChat();
  await chat.ann.play("classics/1", "u");
  await chat.ann.import("#####\n#@$.#\n#####");
  const race = await chat.bob.command("race", { level: "classics/1" });
  await chat.ann.pressAll(await chat.ann.press(race, "Join"), "⬆️");
  const shared = await chat.ann.pressAll(
    await chat.bob.command("together", { level: "classics/1" }),
    "⬅️",
  );
  await chat.ann.press(await chat.ann.command("forget"), "Delete everything");
  assert.doesNotMatch(
    JSON.stringify((await chat.dump()).map(({ key, value }) => [key, value])),
    /\b101\b|Ann/,
  );
  assert.match((await chat.bob.press(shared, "⬅️")).text, /Moves 2/);
});
