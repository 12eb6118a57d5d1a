/** Solutions and saved games that come in a file. */
import assert from "node:assert/strict";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { readLevelFile } from "../../levels/formats/mod.ts";
import { loadLibrary } from "../../levels/library.ts";
import { openChat, type Person } from "../support/chat.ts";
import { sharedPath, skipWithoutShared } from "../support/needs.ts";
import { forget, openSmallWorld, ROOMS, SLOPPY, WANDERING } from "../support/small_world.ts";

const MINE = "Count them as mine";

/** A level, and each of its recordings as a title and moves. */
const entry = (board: string, ...recordings: string[]) => [board, ...recordings].join("\n\n");
const solved = (board: string, ...all: string[]) =>
  entry(board, ...all.map((moves) => `Solution\n${moves}`));

async function claim(player: Person, file: string) {
  return player.press(await player.import(file), MINE);
}

async function listing(player: Person, pack: string, number: number) {
  const picker = await player.command("levels");
  return (await player.press(picker, { custom_id: `1:look:${pack}:${number}` })).text;
}

async function removePack(player: Person) {
  const list = await player.command("packs");
  await player.press(list, "Remove a pack", [list.find("Remove a pack").options[0].value]);
  await player.pressAll(list, "Remove…", "Remove it");
}

const keysUnder = async (chat, part: RegExp) =>
  (await chat.dump()).filter(({ key }) => part.test(key.join("/")));

Deno.test("solutions are offered, and once accepted show as imported, on a shipped level too", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const report = await ann.import(
    `${solved(ROOMS[0], SLOPPY, WANDERING)}\n\n${solved(ROOMS[1], "r")}`,
  );
  assert.match(report.text, /Level 2: a solution does not win[^]*solutions to 1 level\./);
  assert.doesNotMatch(await listing(ann, "test", 1), /📥/);

  assert.match((await ann.press(report, MINE)).text, /solutions to 1 level now show/);
  const both = /☆☆☆ 📥[^]*Imported: 2 pushes, 20 moves\n📥 Imported: 4 pushes, 12 moves/;
  for (const pack of ["test", "my-levels"]) assert.match(await listing(ann, pack, 1), both);
  assert.doesNotMatch(await listing(ann, "test", 2), /📥/);
  assert.match((await ann.command("stats")).text, /0 levels solved · 0\/9[^]*Imported.* 1 level/);
  assert.deepEqual(await keysUnder(chat, /offer|unlisted/), []);

  await removePack(ann);
  assert.match(await listing(ann, "test", 1), both);
  assert.equal((await ann.import(ROOMS[0])).find(MINE), undefined);
});

Deno.test("imported solutions open nothing and rank nowhere, and a real win then does both", async () => {
  await using chat = await openChat();
  const { ann } = chat;
  const { levels } = (await loadLibrary()).shipped[0];
  await claim(ann, levels.map(({ text, solution }) => solved(text, solution)).join("\n\n"));
  for (const level of ["lessons/4", "porch/1"]) {
    assert.match((await ann.command("start", { level })).text, /locked/);
  }
  for (const which of [{}, { level: "lessons/1" }]) {
    assert.match((await ann.command("leaderboard", which)).text, /Nobody is here/);
  }

  const { text } = await ann.play("lessons/1", "rlrrr");
  assert.match(text, /First win.*\n📥 Imported: \d push\w*, 3 moves/);
  assert.doesNotMatch(text, /💡/);
  assert.match((await ann.command("leaderboard", { level: "lessons/1" })).board, /5 moves$/);
  assert.equal((await ann.command("leaderboard")).board, "🥇 Ann · 3 ★");
  assert.match((await ann.command("start", { level: "lessons/4" })).text, /Moves 0/);
  assert.doesNotMatch((await ann.play("lessons/1", "rrr")).text, /Imported/);
});

Deno.test("a file's poor solution does not set the par of its copy of a shipped level", async () => {
  await using chat = await openSmallWorld();
  await chat.ann.import(solved(ROOMS[0], SLOPPY));
  // No search can put it right.
  chat.world.isBusy = true;
  await chat.ann.play("my-levels/1", SLOPPY);
  assert.equal((await chat.ann.command("leaderboard")).board, "🥇 Ann · 1 ★");
});

Deno.test("an imported solution is not at hand in a contest on its level, and keeps no streak", async () => {
  await using chat = await openSmallWorld();
  await claim(chat.ann, solved(ROOMS[0], "rr"));
  await chat.ann.command("daily");
  const actor = { id: "101", name: "Ann", moderator: false };
  const { view } = await chat.bot.game.look(actor, "current", { id: "1" });
  assert.equal(view.level.text, ROOMS[0]);
  assert.equal((await chat.bot.game.offeredSolutions(actor, view.ref)).imported, false);
  assert.match((await chat.ann.command("stats")).text, /streak: 0 days/);
});

Deno.test("an offer is taken once, by its importer alone, and ends with its pack", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob, admin } = chat;
  const forServer = await admin.import(solved(ROOMS[0], "rr"), { server: true });
  const report = await ann.import(solved(ROOMS[0], "rr"));
  for (const offer of [forServer, report]) {
    assert.match((await bob.press(offer, MINE)).text, /not on offer/);
  }
  assert.ok(!await chat.mentions(bob));
  await chat.restart();
  const answers = await Promise.all([ann.press(report, MINE), ann.press(report, MINE)]);
  assert.deepEqual(answers.map(({ text }) => /not on offer/.test(text)), [false, true]);
  assert.match((await ann.command("stats")).text, /Imported.* 1 level/);

  await removePack(admin);
  assert.match((await admin.press(forServer, MINE)).text, /not on offer/);
  assert.deepEqual(await keysUnder(chat, /offer|unlisted/), []);
});

Deno.test("more files add to a level's solutions, up to ten, and both records always stay", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const slow = Array.from({ length: 12 }, (_, n) => `${"ud".repeat(10 + n)}RR`);
  await claim(ann, `${solved(ROOMS[0], ...slow)}\n\n${solved(ROOMS[0], SLOPPY)}`);
  await claim(ann, solved(ROOMS[0], WANDERING, slow[0]));
  const read = readLevelFile((await ann.command("export")).files[0].bytes);
  assert.deepEqual(
    read.collection.levels.flatMap(({ recordings }) => recordings.map(({ moves }) => moves)),
    [WANDERING, ...slow.slice(0, 8), SLOPPY],
  );
});

Deno.test("a player's room for imports is stated and holds", async () => {
  await using chat = await openSmallWorld();
  const data = { solved: 0, size: 50 * 2 ** 20 - 600 };
  const writes = [{ key: ["player", "101", "imports"], value: JSON.stringify({ v: 2, data }) }];
  await chat.store.commit({ checks: [], writes });
  const file = ROOMS.map((room) => solved(room, "rr")).join("\n\n");
  assert.match((await claim(chat.ann, file)).text, /limit of 50 MB/);
  assert.match((await chat.ann.command("stats")).text, /Imported.* 1 level/);
  assert.match((await chat.ann.import(entry(ROOMS[2], "Savegame\nr"))).text, /no room.*: 1\./);
});

Deno.test("an import or an acceptance that is cut short leaves nothing, or can be done again", async () => {
  const file = Array.from(
    { length: 120 },
    (_, n) => solved(`#####${"#".repeat(n)}\n#@$.${" ".repeat(n)}#\n#####${"#".repeat(n)}`, "r"),
  ).join("\n\n");
  const store = await openKvStore(":memory:");
  let left = Infinity;
  const commit = (changes) =>
    left-- > 0 ? store.commit(changes) : Promise.reject(new Error("Down"));
  await using chat = await openSmallWorld({ store: { ...store, commit } });
  const { ann } = chat;
  left = 3;
  assert.match((await ann.import(file)).text, /not saved/);
  assert.equal((await keysUnder(chat, /\/offer\//)).length, 120);
  left = Infinity;
  chat.world.now += 3_600_000;
  await chat.bot.doChores();
  assert.deepEqual(await keysUnder(chat, /offer|unlisted/), []);

  const report = await ann.import(file);
  left = 1;
  await ann.press(report, MINE);
  assert.match((await ann.command("stats")).text, /Imported.* 100 levels/);
  left = Infinity;
  assert.match((await ann.press(report, MINE)).text, /120 levels/);
  assert.match((await ann.command("stats")).text, /Imported.* 120 levels/);
});

Deno.test("forgetting takes imported solutions, saved games and offers with it", async () => {
  await using chat = await openSmallWorld();
  const { admin } = chat;
  await claim(admin, entry(ROOMS[0], "Solution\n3000(ud)rr", "Savegame\nr"));
  const report = await admin.import(solved(ROOMS[1], "rr"), { server: true });
  await forget(admin);
  assert.match((await admin.press(report, MINE)).text, /not on offer/);
  assert.ok(!await chat.mentions(admin));
});

Deno.test("a saved game resumes once, at its mark, and a win from it is an imported solution", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const report = await ann.import([
    entry(ROOMS[0], "Savegame\nu", "Snapshot\n2(ud)R*u"),
    entry(ROOMS[1], "Savegame\nll"),
  ].join("\n\n"));
  assert.match(report.text, /Level 2: a saved game is left out[^]*resumes.*\(1\)/);
  assert.equal(report.find(MINE), undefined);
  assert.match((await ann.command("daily")).text, /Moves 0/);

  const game = await ann.press(report, "Play");
  assert.match(game.text, /Resumed from your file/);
  assert.match(game.text, /Moves 5 · Pushes 1/);
  assert.match((await ann.pressAll(game, "↩️")).text, /Moves 4 · Pushes 0/);
  assert.match((await ann.command("move", { moves: "rr" })).text, /kept as an imported solution/);
  assert.match(await listing(ann, "test", 1), /☆☆☆ 📥[^]*Imported: 2 pushes, 6 moves/);

  assert.match((await ann.play("test/1", WANDERING)).text, /First win/);
  assert.match((await ann.command("leaderboard", { level: "test/1" })).board, /20 moves$/);
  assert.deepEqual(await keysUnder(chat, /\/imported.*saved/), []);
});

Deno.test("a saved game one move short of a win earns no star, rank or unlock", async () => {
  await using chat = await openChat();
  const { ann } = chat;
  const { levels } = (await loadLibrary()).shipped[0];
  await ann.import(
    levels.map(({ text, solution }) => entry(text, `Savegame\n${solution.slice(0, -1)}`))
      .join("\n\n"),
  );
  for (const [index, { solution }] of levels.entries()) {
    const { text } = await ann.play(`my-levels/${index + 1}`, solution.at(-1));
    assert.match(text, /kept as an imported solution/);
    assert.doesNotMatch(text, /⭐⭐⭐|First win/);
  }
  for (const level of ["lessons/4", "porch/1"]) {
    assert.match((await ann.command("start", { level })).text, /locked/);
  }
  for (const which of [{}, { level: "lessons/1" }]) {
    assert.match((await ann.command("leaderboard", which)).text, /Nobody is here/);
  }
});

Deno.test("undoing a reset brings back whose try it was, the file's or the player's", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  await ann.import(entry(ROOMS[0], "Savegame\nr"));
  const anns = await ann.command("start", { level: "test/1" });
  assert.doesNotMatch((await ann.pressAll(anns, "🔄", "⬆️")).text, /Resumed from your file/);
  assert.match((await ann.pressAll(anns, "↩️", "↩️")).text, /Resumed from your file/);
  assert.match((await ann.pressAll(anns, "➡️")).text, /as an imported/);

  await bob.play("test/1", "r");
  await bob.command("reset");
  await bob.import(entry(ROOMS[0], "Savegame\nu"));
  const bobs = await bob.command("start", { level: "test/1" });
  assert.match((await bob.pressAll(bobs, "↩️", "↩️", "➡️")).text, /First win/);
});

Deno.test("a file's try stays known when a full history drops the tries before it", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  await ann.play("test/1", "ud".repeat(1000));
  await ann.command("reset");
  await ann.import(entry(ROOMS[0], "Savegame\n48900(ud)"));
  await ann.command("start", { level: "test/1" });
  const { text } = await ann.command("move", { moves: `${"ud".repeat(500)}rr` });
  assert.match(text, /as an imported/);
});

Deno.test("a saved game takes the place of no game in progress, nor follows its win", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  for (const player of [ann, bob]) {
    await player.play("test/1", "ud");
    await player.import(entry(ROOMS[0], "Savegame\nr"));
  }
  assert.match((await ann.command("start", { level: "test/1" })).text, /Moves 2 · Pushes 0/);
  assert.match((await bob.command("move", { moves: "rr" })).text, /First win/);
  assert.match((await bob.command("start", { level: "test/1" })).text, /Moves 0/);
});

Deno.test("a real file's solutions and saved games come through", {
  ignore: skipWithoutShared(),
}, async () => {
  await using chat = await openSmallWorld();
  const text = await Deno.readTextFile(sharedPath("levels/public/formats/Original_and_Extra.sok"));
  const report = await chat.ann.import(text);
  assert.match((await chat.ann.press(report, MINE)).text, /solutions to 90 levels/);
  const [, pack] = /level:(.*)\/1/.exec(report.text);
  const [, number] = /its level \((\d+)/.exec(report.text);
  const game = await chat.ann.command("start", { level: `${pack}/${number}` });
  assert.match(game.text, /Moves 30 · Pushes 13/);
});
