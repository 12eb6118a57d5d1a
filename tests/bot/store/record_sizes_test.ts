/** The largest records that legal input can make, in a store that refuses any above 64 KiB. */
import assert from "node:assert/strict";
import postgres from "postgres";
import { StoreDatabase } from "../../../bot/store/database.ts";
import { keyToBytes } from "../../../bot/store/key_bytes.ts";
import { openKvStore } from "../../../bot/store/kv_store.ts";
import { openPostgresStore } from "../../../bot/store/postgres_store.ts";
import { boardFrom } from "../../../engine/board.ts";
import { nextPush } from "../../../engine/route.ts";
import { replay } from "../../../engine/rules.ts";
import { planSlot, writePlan } from "../../../game/records/attempts.ts";
import { creationSlot, storable } from "../../../game/records/levels.ts";
import { openChat } from "../../support/chat.ts";
import { skipWithoutPostgres, startPostgres } from "../../support/postgres.ts";
import { library, MONDAY } from "../../fixtures/stores/world.ts";
import { messagesOf, restoredStore } from "../../support/stored_fixtures.ts";

const walled = (row: string) => `#${row.padEnd(198, "*")}#`;
const WALL = "#".repeat(200);

/** 200 by 200, with a box on all but a few squares. */
const CRAMMED = boardFrom([WALL, ...Array(197).fill(walled("")), walled(" @$ ."), WALL].join("\n"));

async function openDatabase() {
  const store = await openKvStore(":memory:");
  return Object.assign(new StoreDatabase(store), { [Symbol.asyncDispose]: store.close });
}

Deno.test("a long plan for the fullest board is saved, and gives each hint", async () => {
  await using db = await openDatabase();
  const from = { ...CRAMMED.start, boxes: CRAMMED.start.boxes.toReversed() };
  const route = { from, lurd: `RR${"lr".repeat(50_000)}` };
  await db.transact("", (tx) => Promise.resolve(writePlan(tx, ["game"], route)));
  const plan = (await db.peek(planSlot(["game"])))!;
  assert.deepEqual(plan.from, CRAMMED.start);
  const box = CRAMMED.start.boxes.indexOf(CRAMMED.start.player + 1);
  for (const moves of ["", "R"]) {
    assert.deepEqual(nextPush(CRAMMED, replay(CRAMMED, moves), [plan]), { box, direction: "r" });
  }
});

Deno.test("a plan of format 1, which lists its boxes, is still read", async () => {
  await using db = await openDatabase();
  const route = { from: { player: 6, boxes: [9, 7] }, lurd: "R" };
  await db.transact("", (tx) => Promise.resolve(tx.write(planSlot(["game"]), route)));
  assert.deepEqual(await db.peek(planSlot(["game"])), route);
});

Deno.test("the largest level is saved with its solution, whatever its names", async () => {
  await using db = await openDatabase();
  // A control character is the longest in JSON.
  for (const name of ["箱".repeat(5000), "\x01".repeat(5000)]) {
    const solution = "r".repeat(20_000);
    const par = { pushes: 20_000, proved: false };
    const level = storable({
      id: "a".repeat(20),
      text: CRAMMED.text,
      title: name,
      author: name,
      par,
      solution,
    });
    const slot = creationSlot("1", level.id);
    await db.transact(
      "",
      (tx) => Promise.resolve(tx.write(slot, { level, creator: "🟫".repeat(32) })),
    );
    assert.equal((await db.peek(slot))?.level.solution, solution);
  }
});

Deno.test("games that format 1 left too large in PostgreSQL are upgraded and play on", {
  ignore: skipWithoutPostgres(),
}, async () => {
  await using server = await startPostgres();
  const store = await openPostgresStore(server.url);
  const fixture = await restoredStore("format_1");
  const sql = postgres(server.url, { max: 1 });
  for (const { key, value } of await fixture.list([], { limit: 500 })) {
    const record = JSON.parse(value);
    if (record.data.place) record.data.place.title = "箱".repeat(30_000);
    const bytes = new TextEncoder().encode(JSON.stringify(record));
    await sql`insert into sokoban (key, value) values (${keyToBytes(key)}, ${bytes})`;
  }
  await Promise.all([sql.end(), fixture.close()]);

  await using chat = await openChat({ store, library: library(), now: () => MONDAY + 3_600_000 });
  const old = await messagesOf("format_1");
  assert.match((await chat.ann.press(old.together, "➡️")).text, /Moves 2/);
  assert.match((await chat.ann.press(old.race, "Refresh")).text, /🥇 Ann · 1 push/);
});
