/** Exporting from one bot, and importing into another. */
import assert from "node:assert/strict";
import { boardFrom } from "../../engine/board.ts";
import { MAX_FILE_BYTES } from "../../levels/formats/collection.ts";
import { SokFileRoom } from "../../levels/formats/file_room.ts";
import { readLevelFile, writeSok } from "../../levels/formats/mod.ts";
import { levelId } from "../../levels/level.ts";
import type { Person } from "../support/chat.ts";
import { DAY, openSmallWorld, ROOMS, SLOPPY, WANDERING } from "../support/small_world.ts";

/** A different board for each number, won by "r". */
function hall(number: number) {
  const below = number.toString(2).padStart(13, "0").replaceAll("1", "#").replaceAll("0", " ");
  const edge = "#".repeat(15);
  return `${edge}\n#@$.${" ".repeat(10)}#\n#${below}#\n${edge}`;
}

/** The messages of an export, pressing for more where that is offered. */
async function exportAll(player: Person) {
  const messages = [];
  let answer = await player.command("export");
  while (answer) {
    messages.push(answer, ...answer.followUps);
    const last = messages.at(-1);
    answer = last.find("Next files") && await player.press(last, "Next files");
  }
  assert.ok(messages.every((message) => message.private && message.files.length === 1));
  return messages;
}

function levelsIn(messages) {
  return messages.flatMap(({ files: [{ bytes }] }) => {
    const read = readLevelFile(bytes);
    assert.ok(read.ok, JSON.stringify(read));
    assert.deepEqual([read.collection.badLevels, read.collection.remarks], [[], undefined]);
    return read.collection.levels;
  });
}

/** In any order. */
function contentsOf(messages) {
  return new Map(
    levelsIn(messages).map(({ board, title, author, recordings }) => [
      board.text,
      [title, author, ...recordings.map(({ title, moves }) => `${title} ${moves}`).sort()],
    ]),
  );
}

async function importAll(player: Person, messages) {
  for (const { files: [{ name, bytes }] } of messages) {
    const report = await player.import(new TextDecoder().decode(bytes), { filename: name });
    assert.match((await player.press(report, "Count them as mine")).text, /now show/);
  }
}

/** Stores what `count` wins would have, which is much quicker than playing them. */
async function seedWins({ store }, count: number, lurd = "R") {
  const writes = Array.from({ length: count }, (_, at) => {
    const text = hall(at);
    const id = levelId(boardFrom(text));
    const presses = { pages: 0, tail: lurd };
    return Object.entries({
      [`best/${id}`]: { pushes: 1, moves: lurd.length, hinted: false, stars: 3, at },
      [`solution/${id}`]: presses,
      [`game/s/${id}`]: { copied: true, presses, cursor: lurd.length, revision: 1 },
      [`game/s/${id}/level`]: { id, text, title: `Hall ${at}` },
    }).map(([key, data]) => (
      { key: ["player", "101", ...key.split("/")], value: JSON.stringify({ v: 2, data }) }
    ));
  }).flat();
  while (writes.length > 0) await store.commit({ checks: [], writes: writes.splice(0, 500) });
}

Deno.test("both records, daily wins and a saved game move whole from one bot to the next", async () => {
  await using first = await openSmallWorld();
  const { ann } = first;
  for (const moves of [SLOPPY, WANDERING, `ud${WANDERING}`]) await ann.play("test/2", moves);
  await ann.command("daily");
  await ann.command("move", { moves: SLOPPY });
  await ann.command("reset");
  await ann.command("move", { moves: WANDERING });
  first.world.now += DAY;
  await ann.command("daily", { date: "2027-01-04" });
  await ann.command("move", { moves: "udrr" });
  await ann.import(`Collection: Halls\nAuthor: Zoë\n\n大厅\n\n${hall(0)}`);
  await ann.play("halls/1", "r");
  await ann.play("test/3", "udr");

  const sent = await exportAll(ann);
  const both = [`Solution 12/4 ${SLOPPY}`, `Solution 20/2 ${WANDERING}`];
  assert.deepEqual([...contentsOf(sent)], [
    [ROOMS[2], ["Room 3", undefined, "Savegame 3/1 udR"]],
    [ROOMS[0], ["Daily 2027-01-04 · easy", undefined, ...both, "Solution 4/2 udRR"]],
    [ROOMS[1], ["Room 2", undefined, ...both]],
    [hall(0), ["大厅", "Zoë", "Solution 1/1 R"]],
  ]);

  await using second = await openSmallWorld();
  assert.match((await second.bob.command("export")).text, /no game yet/);
  await importAll(second.bob, sent);
  assert.deepEqual(contentsOf(await exportAll(second.bob)), contentsOf(sent));
  assert.match((await second.bob.command("start", { level: "test/3" })).text, /Moves 3 /);

  // Back at home, it changes nothing.
  await importAll(ann, sent);
  assert.deepEqual(contentsOf(await exportAll(ann)), contentsOf(sent));
});

Deno.test("a win of a race is exported", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  await ann.press(await ann.command("race", { level: "test/2" }), "Join");
  await ann.command("move", { moves: SLOPPY });
  await ann.play("test/1", "rr");
  assert.deepEqual(
    contentsOf(await exportAll(ann)).get(ROOMS[1]),
    ["Room 2", undefined, `Solution 12/4 ${SLOPPY}`],
  );
});

Deno.test("more levels than one import takes come in two files, after an answer that waits for neither", async () => {
  await using first = await openSmallWorld();
  await seedWins(first, 5010);
  const { callback } = await first.router(first.ann.commandPayload("export"));
  assert.deepEqual(callback, { type: 5, data: { flags: 64 } });
  const sent = await exportAll(first.ann);
  assert.deepEqual(sent.map(({ text }) => text), [
    "File 1: 5,000 levels. More follow.",
    "File 2: 10 levels. That is all of them. Import each file by itself.",
  ]);

  await using second = await openSmallWorld();
  await importAll(second.ann, sent);
  assert.deepEqual(contentsOf(await exportAll(second.ann)), contentsOf(sent));
  assert.equal(contentsOf(sent).size, 5010);
});

Deno.test("files keep to Discord's size limit, five to an answer, and a win meanwhile loses none", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  await seedWins(chat, 100, `${"du".repeat(50)}R`);
  ann.extra = { attachment_size_limit: 2000 };
  const sent = await exportAll(ann);
  assert.ok(sent.length > 10 && sent.every(({ followUps }) => followUps.length <= 4));
  assert.ok(sent.every(({ files }) => files[0].bytes.length <= 2000));
  const titles = (messages) => levelsIn(messages).map(({ title }) => title);
  assert.deepEqual(titles(sent), Array.from({ length: 100 }, (_, n) => `Hall ${n}`));

  await ann.play("test/1", "rr");
  assert.deepEqual(titles([await ann.press(sent[4], "Next files")]), titles([sent[5]]));
  assert.match((await bob.press(sent[4], "Next files")).text, /no game yet/);
});

Deno.test("a file that Discord refuses takes no earlier one with it, and one player exports once at a time", async () => {
  await using chat = await openSmallWorld();
  await seedWins(chat, 100);
  chat.ann.extra = { attachment_size_limit: 5000 };
  const calls = [];
  const webhook = {
    async editOriginal() {
      calls.push("edit", (await chat.ann.command("export")).text);
    },
    followUp: ({ data, files }) =>
      files.length > 0
        ? Promise.reject(new Error("413"))
        : Promise.resolve(calls.push(data.content)),
  };
  await (await chat.router(chat.ann.commandPayload("export"))).later(webhook);
  assert.match(calls.join("\n"), /^edit\n.*still working.*\n.*nothing was lost.*$/);
  assert.equal((await chat.ann.command("export")).files.length, 1);
});

Deno.test("a file that is as full as an export makes it can be read, whichever limit fills it", () => {
  const tall = ["###", "#@#", "#$#", "#.#", ...Array(190).fill("# #"), "###"].join("\n");
  const crammed = ["#".repeat(200), `#@$.${"*".repeat(195)}#`, "#".repeat(200)].join("\n");
  for (const [text, moves] of [[hall(0), "du".repeat(40_000)], [tall, "D"], [crammed, "R"]]) {
    const level = { number: 1, board: boardFrom(text), recordings: [{ title: "Moves", moves }] };
    const room = new SokFileRoom(2 * MAX_FILE_BYTES);
    const levels = [];
    while (room.take(level)) levels.push(level);
    const read = (all) =>
      readLevelFile(new TextEncoder().encode(writeSok({ levels: all, badLevels: [] })));
    assert.ok(read(levels).ok);
    assert.ok(!read([...levels, ...levels.slice(0, levels.length / 20)]).ok);
  }
});
