import assert from "node:assert/strict";
import { openChat, Person } from "../support/chat.ts";

const magic = (file: { bytes: Uint8Array }) => new TextDecoder().decode(file.bytes.slice(0, 6));
const WITHOUT_ATTACH_FILES = { app_permissions: "19456" };

Deno.test("a win is shared as a picture with alt text, the name beside it, and an invitation", async () => {
  await using chat = await openChat();
  const player = new Person(chat, "103", "김민준");
  assert.match((await player.command("share")).text, /no win/);
  await player.command("start", { level: "classics/1", private: true });
  await player.pressAll(await player.command("move", { moves: "u" }), "🔄");
  const shared = await player.command("share");
  assert.ok(!shared.private);
  assert.match(magic(shared.files[0]), /PNG/);
  assert.match(
    shared.data.attachments[0].description,
    /김민준 solved Classics 1\/9 · First Push in 1 push, for 3 stars/,
  );
  assert.match(shared.text, /^김민준 solved it/);
  assert.match((await chat.bob.press(shared, "Try this level")).text, /^Bob.*\n.*First Push/);

  const [own, others] = [
    await player.press(shared, "Replay"),
    await chat.bob.press(await chat.bob.press(shared, "Replay"), "Watch anyway"),
  ];
  assert.deepEqual([own.private, others.private], [false, true]);
  assert.deepEqual([own.files[0].name, magic(own.files[0])], ["SPOILER_replay.gif", "GIF89a"]);
});

Deno.test("without permission to attach files, the emoji board stands in", async () => {
  await using chat = await openChat();
  chat.ann.extra = WITHOUT_ATTACH_FILES;
  const game = await chat.ann.command("start", { level: "classics/1", theme: "picture" });
  assert.match(game.board, /⭐/);
  const shared = await chat.ann.press(await chat.ann.pressAll(game, "⬆️"), "📤");
  assert.ok(shared.files.length === 0 && !shared.private && shared.board.includes("✅"));
});

Deno.test("the picture theme replaces its attachment at each move", async () => {
  await using chat = await openChat();
  await chat.ann.command("start", { level: "classics/1", theme: "picture" });
  const game = await chat.ann.command("start");
  const [before] = game.files;
  await chat.ann.pressAll(game, "⬅️");
  assert.notDeepEqual(game.files[0].bytes, before.bytes);
  assert.equal(game.data.attachments.length, 1);
  assert.equal(game.data.embeds[0].image.url, `attachment://${game.files[0].name}`);
  assert.deepEqual((await chat.ann.pressAll(game, "⏹️")).data.attachments, []);
});

Deno.test("the character chosen in settings is in the winner's picture and replay, whoever watches", async () => {
  await using chat = await openChat();
  const choose = async (who: Person, character: string) =>
    who.press(await who.command("settings"), "Who you play as", [character]);
  await chat.ann.play("classics/1", "u");
  const drawn = async () => {
    const shared = await chat.ann.command("share");
    const replay = await chat.ann.command("share", { replay: true });
    return { shared, png: shared.files[0].bytes.toHex(), gif: replay.files[0].bytes.toHex() };
  };
  const keeper = await drawn();

  const settings = await choose(chat.ann, "cat");
  assert.match(settings.text, /Character: \*\*cat\*\*/);
  const { options } = settings.find("Who you play as");
  assert.equal(options.find((option: { default: boolean }) => option.default).value, "cat");
  const cat = await drawn();
  assert.ok(cat.png !== keeper.png && cat.gif !== keeper.gif);

  await choose(chat.bob, "robot");
  const watched = await chat.bob.press(await chat.bob.press(cat.shared, "Replay"), "Watch anyway");
  assert.ok(watched.files[0].bytes.toHex() === cat.gif);
});
