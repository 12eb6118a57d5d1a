import assert from "node:assert/strict";
import { openChat, testLibrary } from "../support/chat.ts";

Deno.test("a win opens the next level, also after a restart", async () => {
  await using chat = await openChat();
  const locked = await chat.ann.command("start", { level: "classics/4" });
  assert.ok(locked.private);
  assert.match(locked.text, /locked\. Solve 1 more of the levels before it/);
  await chat.ann.play("classics/1", "u");
  await chat.restart();
  assert.match((await chat.ann.command("start")).text, /Five Boxes/);
  assert.match((await chat.ann.command("start", { level: "classics/4" })).text, /Moves 0/);
});

Deno.test("a rearranged pack keeps what was solved and what was open", async () => {
  const rooms = [0, 1, 2, 3, 4, 5, 6, 7].map((n) => {
    const edge = "#".repeat(n + 5);
    return `${edge}\n#@$.${" ".repeat(n)}#\n${edge}`;
  });
  await using chat = await openChat({ library: testLibrary(...rooms) });
  await chat.ann.play("test/1", "r");
  await chat.restart({ library: testLibrary(...rooms.toReversed()) });
  const { options } = (await chat.ann.command("levels")).find("Choose a level");
  const badges = options.map(({ label }) => label.split(" ").at(-1));
  assert.equal(badges.join(" "), "☆☆☆ ☆☆☆ ☆☆☆ 🔒 ☆☆☆ ☆☆☆ ☆☆☆ ★★★");
});

Deno.test("a level can be named in several ways, and is suggested", async () => {
  await using chat = await openChat();
  const [choice] = await chat.ann.complete("start", "level", "six box");
  assert.equal(choice.value, "classics/3");
  for (const level of [choice.value, choice.name, " Classics 3 ", "six boxes"]) {
    assert.match((await chat.ann.command("start", { level })).text, /Classics 3\/9/, level);
  }
  assert.match((await chat.ann.command("start", { level: "classics/0" })).text, /levels 1 to 9/);
  assert.match((await chat.ann.command("start", { level: "nope/1" })).text, /no level “nope\/1”/);
});

Deno.test("a chosen theme is used from then on", async () => {
  await using chat = await openChat();
  const settings = await chat.ann.command("settings", { theme: "classic" });
  assert.match((await chat.ann.command("start")).board, /■/);
  await chat.ann.press(settings, "How the board is drawn", ["emoji"]);
  assert.match((await chat.ann.command("start")).board, /🟦/);
  assert.match((await chat.ann.command("help")).text, /⭐\sbox/);
});

Deno.test("forget asks first, then leaves nothing of the player and all of everyone else", async () => {
  await using chat = await openChat();
  const game = await chat.ann.play("classics/2", "5000(lr)");
  await chat.ann.play("classics/1", "u");
  await chat.bob.play("classics/1", "l");
  const mentionsAnn = async () =>
    (await chat.dump()).some((entry) => /"101"|Ann/.test(JSON.stringify(entry)));

  await chat.ann.press(await chat.ann.command("forget"), "Keep it");
  assert.ok(await mentionsAnn());
  await chat.ann.press(await chat.ann.command("forget"), "Delete everything");
  assert.match((await chat.ann.press(game, "⬅️")).text, /no longer stored/);
  assert.ok(!await mentionsAnn());
  assert.match((await chat.bob.command("start")).text, /Moves 1/);
});

Deno.test("a level that an onlooker tried stays open to them", async () => {
  await using chat = await openChat();
  await chat.ann.play("classics/1", "u");
  const game = await chat.ann.command("start", { level: "classics/4" });
  await chat.bob.press(await chat.bob.press(game, "⬆️"), "Try this level");
  assert.match((await chat.bob.command("start", { level: "classics/4" })).text, /Moves 0/);
});

Deno.test("help has a line outside its embeds, and links the host's policies", async () => {
  await using chat = await openChat();
  const links = async () =>
    (await chat.ann.command("help")).rows.flat().flatMap(({ url }) => url ?? []);
  assert.match((await chat.ann.command("help")).data.content, /Show embeds/);
  assert.deepEqual(await links(), []);
  const policies = { privacy: "https://example.org/privacy", terms: "https://example.org/terms" };
  await chat.restart({ policies });
  assert.deepEqual(await links(), Object.values(policies));
});

Deno.test("a text board does not begin with a space, which Android would strip", async () => {
  await using chat = await openChat({ library: testLibrary("  ###\n###.#\n#@$ #\n#   #\n#####") });
  const { description } = (await chat.ann.command("start")).data.embeds[0];
  assert.ok(description.startsWith("```\n\u200b  ###\n###.#"));
});
