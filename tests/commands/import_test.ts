import assert from "node:assert/strict";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { readLevelFile } from "../../levels/formats/mod.ts";
import { openChat, type Person, type Shown } from "../support/chat.ts";

const MANAGE_SERVER = "32";

const corridor = (length: number) => {
  const edge = "#".repeat(length + 5);
  return `${edge}\n#@$.${" ".repeat(length)}#\n${edge}`;
};
const pack = (size: number, title = "Halls") =>
  `Collection: ${title}\nAuthor: *Zoë*\n\n` +
  Array.from({ length: size }, (_, n) => `Hall ${n + 1}\n\n${corridor(n % 150)}\n`).join("\n");
const options = (message: Shown, menu: string) => message.find(menu).options;

async function askToRemove(player: Person) {
  const list = await player.command("packs");
  await player.press(list, "Remove a pack", [options(list, "Remove a pack")[0].value]);
  return player.press(list, "Remove…");
}

Deno.test("an imported pack is all open, credits its author, and is played through", async () => {
  await using chat = await openChat();
  const report = await chat.ann.import(pack(30));
  assert.match(report.text, /Halls\n30 levels/);
  const game = await chat.ann.command("start", { level: "halls/29" });
  assert.match(game.text, /Halls 29\/30 · Hall 29[^]*Par 1[^]*by \*Zoë\*/);
  await chat.ann.pressAll(game, "➡️", "Next");
  assert.match(game.text, /Hall 30/);

  const picker = await chat.ann.pressAll(await chat.ann.command("levels"), "Next");
  assert.equal(options(picker, "Choose a level · page 2/2")[3].label, "29. Hall 29 ★★★");
  assert.equal((await chat.ann.complete("start", "level", "halls/27"))[0].value, "halls/27");
  assert.match((await chat.ann.press(report, "Play")).text, /Hall 1\n/);
  assert.match((await chat.bob.command("start", { level: "halls/1" })).text, /no level/);
  assert.match(
    (await chat.bob.press(await chat.bob.press(game, "➡️"), "Try this level")).text,
    /Hall 30/,
  );
});

Deno.test("a server's pack needs Manage Server, to add and to remove", async () => {
  await using chat = await openChat();
  assert.match((await chat.ann.import(pack(1), { server: true })).text, /Manage Server/);
  chat.ann.permissions = MANAGE_SERVER;
  await chat.ann.import(pack(1), { server: true });
  assert.match((await chat.bob.play("server-halls/1", "r")).text, /finished \*\*Halls/);
  const question = await askToRemove(chat.ann);
  assert.match(question.text, /for everyone in this server/);
  assert.match((await chat.bob.press(question, "Remove it")).text, /Manage Server/);
  assert.match(
    (await chat.ann.press(question, "Remove it")).text,
    /Removed[^]*server's packs \(0 of 10/,
  );
});

Deno.test("a game outlives its pack, and a removed pack leaves nothing else", async () => {
  await using chat = await openChat();
  await chat.ann.import(pack(3));
  const game = await chat.ann.command("start", { level: "halls/2" });
  await chat.ann.press(await askToRemove(chat.ann), "Remove it");
  assert.ok(!(await chat.dump()).some(({ key }) => key.includes("pack") || key[0] === "unlisted"));
  assert.match((await chat.ann.press(game, "➡️")).text, /solved it/);
});

Deno.test("bad levels are named and the rest loads; a file of no use is refused", async () => {
  await using chat = await openChat();
  const bad = "#####\n# $.#\n#####\n";
  assert.match(
    (await chat.ann.import(`${corridor(0)}\n\n${bad}`)).text,
    /my levels\n1 level\n[^]*Level 2, line \d: it has no player/,
  );
  assert.match((await chat.ann.import(bad)).text, /nothing was imported[^]*no player/);
  assert.match((await chat.ann.import("Dear diary")).text, /no level in that/);
  const file = { filename: "big.sok", size: 6e6, url: "data:," };
  assert.match((await chat.ann.command("import", { file })).text, /limit of 5 MB/);
});

Deno.test("the quota is stated and holds", async () => {
  await using chat = await openChat();
  for (let n = 0; n < 10; n++) await chat.ann.import(pack(1));
  assert.match((await chat.ann.import(pack(1))).text, /room for 10 packs/);
  assert.match((await chat.ann.command("packs")).text, /10 of 10[^]*`halls-10`/);
});

Deno.test("an import that fails leaves nothing, even if the store stays down for a while", async () => {
  const store = await openKvStore(":memory:");
  let commitsLeft = Infinity;
  let now = 0;
  const commit: typeof store.commit = (commit) =>
    commitsLeft-- > 0 ? store.commit(commit) : Promise.reject(new Error("disk full"));
  await using chat = await openChat({ store: { ...store, commit }, now: () => now });
  commitsLeft = 2;
  assert.match((await chat.ann.import(pack(1200))).text, /not saved/);
  assert.match((await chat.ann.command("packs")).text, /Your packs \(0 of/);
  commitsLeft = Infinity;
  now += 3_600_000;
  await chat.bot.doChores();
  assert.ok(!(await chat.dump()).some(({ key }) => key.includes("pack") || key[0] === "unlisted"));
});

Deno.test("the largest board is played through a window that follows the player", async () => {
  await using chat = await openChat({ defaultTheme: "emoji" });
  const rows = Array(200).fill(`#${" ".repeat(198)}#`);
  rows[0] = rows[199] = "#".repeat(200);
  rows[1] = `#@${" ".repeat(197)}#`;
  rows[198] = `#${" ".repeat(196)}$.#`;
  await chat.ann.import(`Collection: Big\n\n仓库\n\n${rows.join("\n")}`, { filename: "big.xsb" });
  const pictured = await chat.ann.play("big/1", "197d 195r");
  assert.match(pictured.text, /Columns 151–200\/200, rows 151–200\/200/);
  chat.ann.extra = { app_permissions: "19456" };
  const game = await chat.ann.command("start");
  assert.match(game.text, /仓库/);
  assert.match(game.board, /@\$\.#\n#{30}$/);
  assert.match(game.text, /Columns 171–200\/200, rows 171–200\/200/);
  assert.match((await chat.ann.press(game, "➡️")).text, /solved it/);
});

Deno.test("an export holds the current level, its saved game and the player's solutions", async () => {
  await using chat = await openChat();
  await chat.ann.play("classics/1", "lru");
  await chat.ann.play("classics/2", "ud");
  const read = readLevelFile((await chat.ann.command("export")).files[0].bytes);
  assert.ok(read.ok);
  assert.deepEqual(
    read.collection.levels.map((
      { title, recordings },
    ) => [title, recordings.map(({ moves }) => moves)]),
    [["Five Boxes", ["Ud"]], ["First Push", ["lrU"]]],
  );
});

Deno.test("push controls bring far boxes into view", async () => {
  await using chat = await openChat();
  const edge = "#".repeat(90);
  await chat.ann.import(`${edge}\n#@${" ".repeat(85)}$.#\n${edge}`);
  const game = await chat.ann.command("start", { level: "my-levels/1" });
  assert.match(game.board, /@/);
  assert.match((await chat.ann.press(game, "🎮")).board, /1\.#/);
});

Deno.test("a poor solution in a file does not set the par, and a dead level offers no rewind", async () => {
  await using chat = await openChat();
  await chat.ann.import(
    "######\n#    #\n#@$ .#\n######\n\nSolution\nRurrdLulldRR\n\n#####\n#$@.#\n#####",
    { filename: "2.txt" },
  );
  assert.match((await chat.ann.command("start", { level: "pack-2/1" })).text, /Par 2\n/);
  const dead = await chat.ann.command("start", { level: "2" });
  assert.match(dead.text, /no longer reach any goal\.$/m);
  assert.equal(dead.find("⏪"), undefined);
});

Deno.test("the reply says which solutions were left out, and how digits were read", async () => {
  await using chat = await openChat();
  const file = `${corridor(0)}\nSolution: r3\n\n${corridor(1)}\nSolution: l`;
  assert.match((await chat.ann.import(file)).text, /Level 1: .*left out.*\nLevel 2: .*not win/);
  assert.match((await chat.ann.import("11111\n13241\n11111")).text, /2 box, 3 player, 4 goal/);
});

Deno.test("a pack without a title is named as its file was before Discord renamed it", async () => {
  await using chat = await openChat();
  const url = `data:,${encodeURIComponent(corridor(0))}`;
  const file = { filename: "3f9a1c0b7e2d4a68.sok", title: "我的关卡 v1.2", size: 20, url };
  const report = await chat.ann.command("import", { file });
  assert.match(report.text, /我的关卡 v1\.2\n1 level/);
  assert.match((await chat.ann.press(report, "Play")).text, /我的关卡 v1\.2 1\/1/);
});
