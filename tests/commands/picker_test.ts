import assert from "node:assert/strict";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { commandDefinitions } from "../../commands/mod.ts";
import { libraryOf } from "../../levels/library.ts";
import { openChat, Person, type Shown } from "../support/chat.ts";
import { levels, openSmallWorld, ROOMS } from "../support/small_world.ts";

/** A file of different boards, each won by "r". */
const fileOf = (...titles: string[]) =>
  titles.map((title, n) => {
    const [edge, floor] = ["#".repeat(5 + n % 150), " ".repeat(n % 150)];
    const rows = Array(1 + Math.floor(n / 150)).fill(`#   ${floor}#`);
    return [`${title}\n`, edge, `#@$.${floor}#`, ...rows, `${edge}\n`].join("\n");
  }).join("\n");

const numbered = (size: number) => Array.from({ length: size }, (_, n) => `Hall ${n + 1}`);

const described = (message: Shown, menu: string) =>
  message.find(menu).options.map(({ label, description }) => `${label}: ${description}`);

Deno.test("the picker previews a level without opening it, and Play opens it", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  await ann.play("test/1", "rr");
  const picker = await ann.command("levels");
  assert.equal(picker.board, ROOMS[1]);
  const before = await chat.dump();
  await ann.press(picker, "Choose a level", ["1"]);
  assert.match(picker.text, /1\. Room 1 ★★★[^]*Par 2\nYour best: 2 pushes, 2 moves/);
  assert.equal((await ann.pressAll(picker, "▶️", "▶️")).board, ROOMS[2]);
  assert.deepEqual(await chat.dump(), before);
  const game = await ann.press(picker, "Play");
  assert.ok(picker.private && !game.private);
  assert.match(game.text, /Test 3\/3/);
});

Deno.test("a locked level says what opens it, and cannot be played", async () => {
  await using chat = await openChat();
  const picker = await chat.ann.command("levels");
  await chat.ann.press(picker, "Choose a level", ["4"]);
  assert.match(picker.text, /🔒[^]*Solve 1 more/);
  assert.ok(picker.find("Play").disabled);
  assert.match((await chat.ann.press(picker, "Play")).text, /locked/);
});

Deno.test("the menu of a picker that the last release posted still opens a level", async () => {
  await using chat = await openSmallWorld();
  const picker = await chat.ann.command("levels");
  assert.match(
    (await chat.ann.press(picker, { custom_id: "1:pick" }, ["test/2"])).text,
    /Test 2\/3/,
  );
});

Deno.test("every pack says whose it is and how much of it is solved", async () => {
  const shipped = [{ id: "test", title: "Test", needs: 0, levels }];
  const hosted = { id: "hosted", title: "Hosted", levels: [levels[0]] };
  await using chat = await openSmallWorld({ library: libraryOf(shipped, [hosted]) });
  const { ann, admin } = chat;
  await ann.import(fileOf(...numbered(600)), { filename: "Mine.sok" });
  await admin.import(fileOf("Yard"), { filename: "Ours.sok", server: true });
  for (const level of ["mine/1", "mine/600"]) await ann.play(level, "r");
  assert.deepEqual(described(await ann.command("levels"), "Another pack"), [
    "Test: built in · 0/3 solved · 0 ★",
    "Hosted: the host's · 0/1 solved · 0 ★",
    "Mine: yours · 2/600 solved · 6 ★",
    "Ours: this server's · 1/1 solved · 3 ★",
  ]);
  assert.match((await ann.command("packs")).text, /`mine` Mine · 2\/600/);
  const [{ name }] = await ann.complete("start", "level", "yard");
  assert.equal(name, "server-ours/1 · Yard · ★★★ · this server's · 5×4 · 1 box");
  assert.match((await ann.command("start", { level: name })).text, /Yard/);
});

Deno.test("an imported title is found with or without its accents, by its owner alone", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  const titles = ["Crème Brûlée", "Søren's Straße", "Cote", "Côte", "かき", "かぎ", "창고"];
  await ann.import(fileOf(...numbered(520), ...titles), { filename: "Café.sok" });
  const suggested = async (player: Person, typed: string) =>
    (await player.complete("start", "level", typed)).map(({ value }) => value);
  const opened = async (level: string) =>
    /Café (\d+)/.exec((await ann.command("start", { level })).text)?.[1];

  for (const typed of ["creme brulee", "CRÈME BRÛLÉE", "Crème Brûlée".normalize("NFD")]) {
    assert.deepEqual([await suggested(ann, typed), await opened(typed)], [["café/521"], "521"]);
  }
  assert.deepEqual(await suggested(ann, "strasse soren"), ["café/522"]);
  assert.deepEqual([await opened("cote"), await opened("côte")], ["523", "524"]);
  assert.deepEqual([await suggested(ann, "かぎ"), await suggested(ann, "창")], [["café/526"], [
    "café/527",
  ]]);
  assert.equal(await opened("cafe/7"), "7");
  assert.deepEqual(await suggested(ann, ""), ["test/1", "test/2", "test/3", "café/1"]);
  assert.deepEqual(await suggested(bob, "creme"), []);
});

Deno.test("a shipped pack is suggested by its translated name", async () => {
  await using chat = await openChat();
  chat.ann.extra = { locale: "ko" };
  assert.equal((await chat.ann.complete("start", "level", "고전 3"))[0].value, "classics/3");
});

Deno.test("a search reads an imported pack once, and sees its replacement", async () => {
  const store = await openKvStore(":memory:");
  let read = 0;
  const list: typeof store.list = async (prefix, page) => {
    const entries = await store.list(prefix, page);
    read += entries.length;
    return entries;
  };
  await using chat = await openSmallWorld({ store: { ...store, list } });
  const { ann } = chat;
  await ann.import(fileOf(...numbered(100)));
  await Promise.all(["x", "xy", "xyz"].map((typed) => ann.complete("start", "level", typed)));
  assert.ok(read >= 100 && read < 200, `${read} records`);

  const panel = await ann.command("packs");
  await ann.press(panel, "Remove a pack", [panel.find("Remove a pack").options[0].value]);
  await ann.pressAll(panel, "Remove…", "Remove it");
  await ann.import(fileOf("Xyz"));
  assert.equal((await ann.complete("start", "level", "xyz")).length, 1);
});

Deno.test("a pack is removed only once that is confirmed, and a late press does no harm", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  await ann.import(fileOf("One"), { filename: "Halls.sok" });
  const panel = await ann.command("packs");
  await ann.press(panel, "Remove a pack", [panel.find("Remove a pack").options[0].value]);
  const selected = panel.copy();
  const question = (await ann.pressAll(panel, "Remove…")).copy();
  assert.match(question.text, /Remove \*\*Halls\*\* \(1 level\)\?/);
  assert.match((await ann.pressAll(panel, "Keep the pack")).text, /1 of 10/);
  assert.match((await ann.press(question.copy(), "Remove it")).text, /Removed[^]*Your packs \(0/);

  await ann.import(fileOf("Two"), { filename: "Halls.sok" });
  for (const [old, face] of [[question, "Remove it"], [selected, "Remove…"]] as const) {
    assert.match((await ann.press(old, face)).text, /no longer here[^]*Your packs \(1/);
  }
});

Deno.test("Keep, pressed just after Delete, does not claim that all was kept", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  await ann.command("start");
  const question = await ann.command("forget");
  assert.match((await ann.press(question.copy(), "Keep it")).text, /Nothing was deleted/);
  for (let tap = 0; tap < 2; tap++) {
    assert.match((await ann.press(question.copy(), "Delete everything")).text, /Done/);
  }
  assert.match((await ann.press(question, "Keep it")).text, /Nothing about you is stored/);
});

Deno.test("paging moves no button of the picker or of a leaderboard", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const faces = ({ rows }: Shown) => rows.map((row) => row.map((c) => c.label ?? c.emoji?.name));
  async function pressToTheEnd(message: Shown, face: string) {
    const first = faces(message);
    let presses = 0;
    for (; !message.find(face).disabled; presses++) {
      assert.deepEqual(faces(await ann.pressAll(message, face)), first);
    }
    return presses;
  }
  const report = await ann.import(fileOf(...numbered(52)));
  const picker = await ann.press(report, "Choose a level");
  for (const [face, presses] of [["Next", 2], ["▶️", 1], ["Previous", 2], ["▶️", 51], ["◀️", 51]]) {
    assert.equal(await pressToTheEnd(picker, face), presses, face);
  }
  for (let n = 0; n < 21; n++) await new Person(chat, `${200 + n}`, `P${n}`).play("test/1", "rr");
  const leaderboard = await ann.command("leaderboard");
  assert.equal(await pressToTheEnd(leaderboard, "Next"), 2);
  assert.equal(await pressToTheEnd(leaderboard, "Top"), 1);
});

Deno.test("help's pages name every command and every button of push controls", async () => {
  await using chat = await openSmallWorld();
  const help = await chat.ann.command("help");
  const menu = help.rows.at(-1)![0];
  let text = "";
  for (const { value } of menu.options) text += (await chat.ann.press(help, menu, [value])).text;
  const names = commandDefinitions()[0].options.map(({ name }) => name);
  assert.deepEqual(names.filter((name) => !text.includes(`/sokoban ${name}\``)), ["help"]);
  for (const face of ["🎮", "🎯", "📖", "↩️"]) assert.ok(text.includes(face), face);
  assert.match((await chat.ann.press(help, { custom_id: "1:start" })).text, /Room 1/);
});
