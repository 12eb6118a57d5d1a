/** `/sokoban play` and 🕹️. */
import assert from "node:assert/strict";
import { en } from "../../bot/messages/en.ts";
import { type Chat, openChat, type Shown, testLibrary } from "../support/chat.ts";

const URL = "https://games.example/sokoban";
const ROOM = "########\n#@     #\n# $. $ #\n#    . #\n#      #\n########";
const SIX = "#########\n#@      #\n# $ $ $ #\n# . . . #\n# $ $ $ #\n# . . . #\n#########";
const { inBrowser, inDiscord } = en.realTime;

const on = (hasActivity = false) => ({ realTime: { url: URL, hasActivity } });

async function follow(chat: Chat, offer: Shown) {
  assert.ok(offer.private);
  const [page, link] = offer.find(inBrowser).url.split("#");
  assert.equal(page, `${URL}/play`);
  const guest = await chat.bot.game.useLink(link, { id: "1" });
  assert.ok(guest.ok);
  return guest;
}

async function arrive(chat: Chat, id: string, channelId = "600") {
  const actor = { id, name: "From Discord", channelIds: [channelId], moderator: false };
  const guest = await chat.bot.game.admit({ actor, locale: "en-US" }, { id: "1" });
  assert.ok(guest.ok);
  return guest;
}

Deno.test("while real time is off there is no 🕹️, and the command and an old 🕹️ say why", async () => {
  await using chat = await openChat(on());
  const old = (await chat.ann.command("start")).copy();
  await chat.restart({ realTime: undefined });
  for (const answer of [await chat.ann.command("play"), await chat.ann.press(old, "🕹️")]) {
    assert.ok(answer.private);
    assert.match(answer.text, /SOKOBAN_PUBLIC_URL/);
  }
  const game = await chat.ann.command("start");
  assert.equal(game.find("🕹️"), undefined);
  await chat.ann.command("settings", { controls: "push" });
  assert.equal((await chat.ann.press(await chat.ann.command("start"), "🧰")).find("🕹️"), undefined);
});

Deno.test("a link is private, and carries its player, language and level but no rights", async () => {
  await using chat = await openChat(on());
  chat.ann.permissions = "8";
  const offer = await chat.ann.command("play", { level: "Lessons 1" });
  assert.equal(offer.find(inDiscord), undefined);
  assert.doesNotMatch(offer.text, /https:/);
  const { actor, level, locale } = await follow(chat, offer);
  assert.deepEqual([level, locale], ["lessons/1", "en-US"]);
  assert.deepEqual(actor, {
    id: "101",
    name: "Ann",
    globalName: "Ann",
    guildId: "500",
    channelIds: ["600"],
    roleIds: [],
    moderator: false,
  });
});

Deno.test("a locked or unknown level gets no link and no launch", async () => {
  await using chat = await openChat(on(true));
  const locked = await chat.ann.command("play", { level: "vault/1" });
  const launched = await chat.ann.press(locked, { custom_id: "1:launch:vault/1" });
  for (const answer of [locked, launched]) assert.match(answer.text, /locked/);
  assert.deepEqual((await chat.ann.command("play", { level: "nowhere" })).rows, []);
  assert.doesNotMatch(JSON.stringify(await chat.dump()), /"(link|launch)"/);
});

Deno.test("🕹️ leads to one's own game, one's race and any shared board, and to no other's", async () => {
  await using chat = await openChat(on());
  const { ann, bob } = chat;
  const own = await ann.command("start");
  assert.equal((await follow(chat, await ann.press(own, "🕹️"))).game?.scope, "s");
  const refused = await bob.press(own, "🕹️");
  assert.equal(refused.text, en.game.notYours);

  const race = await bob.press(await ann.command("race", { level: "lessons/1" }), en.race.join);
  const running = await follow(chat, await bob.press(race, "🕹️"));
  assert.deepEqual([running.game?.scope[0], running.game?.owner], ["r", "102"]);

  const shared = await ann.command("together", { level: "lessons/1" });
  const { actor, game } = await follow(chat, await bob.press(shared, "🕹️"));
  assert.deepEqual([actor.id, game?.scope[0], game?.owner], ["102", "t", "101"]);
});

Deno.test("with push controls 🕹️ is under 🧰, beside every other tool, and a double tap misses it", async () => {
  for (const board of [ROOM, SIX]) {
    await using chat = await openChat({ ...on(), library: testLibrary(board) });
    await chat.ann.command("settings", { controls: "push" });
    const game = await chat.ann.command("start");
    assert.equal(game.find("🕹️"), undefined);
    await chat.ann.press(game, "🧰");
    for (const tool of ["🕹️", "🧰", "🔄", "↪️", "⌨️", "⏹️"]) assert.ok(game.find(tool), tool);
    if (board === SIX) await follow(chat, await chat.ann.press(game, "🕹️"));
    else assert.match((await chat.ann.press(game, "🕹️")).text, /double tap/);
  }
});

Deno.test("the Activity opens on the level that was asked for, once, and in that channel", async () => {
  await using chat = await openChat(on(true));
  const offer = await chat.ann.command("play", { level: "lessons/1" });
  assert.ok(offer.find(inBrowser));
  assert.equal((await chat.ann.press(offer, inDiscord)).type, 12);
  assert.equal((await arrive(chat, "102")).level, undefined);
  assert.equal((await arrive(chat, "101", "601")).level, undefined);
  const { level, actor } = await arrive(chat, "101");
  assert.deepEqual([level, actor.name, actor.guildId], ["lessons/1", "Ann", "500"]);
  assert.equal((await arrive(chat, "101")).level, undefined);

  const shared = await chat.ann.command("together", { level: "lessons/1" });
  await chat.bob.press(await chat.bob.press(shared, "🕹️"), inDiscord);
  assert.equal((await arrive(chat, "102")).game?.owner, "101");
});

Deno.test("Launch opens the Activity under any name, and gives a link where there is none", async () => {
  await using chat = await openChat(on(true));
  const launch = () => chat.send(chat.ann.payload(2, { type: 4, name: "renamed" }));
  const offer = await chat.ann.command("play");
  assert.equal((await launch()).type, 12);
  await chat.restart(on(false));
  await follow(chat, await launch());
  await follow(chat, await chat.ann.press(offer, inDiscord));
});
