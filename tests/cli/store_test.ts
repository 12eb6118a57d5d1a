import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { writeAll } from "../../bot/store/store.ts";
import { Host } from "../support/host.ts";
import { movesIn, press, slash } from "../support/payloads.ts";
import { POSTGRES_PASSWORD, skipWithoutPostgres, startPostgres } from "../support/postgres.ts";

async function refuses(host: Host, store: string, words: RegExp) {
  const bot = host.run(["start"], { SOKOBAN_STORE: store });
  assert.equal(await bot.exited, 1, bot.output);
  assert.match(bot.stderr, words);
  assert.equal(bot.output.trim().split("\n").length, 1, bot.output);
  assert.ok(!bot.output.includes(POSTGRES_PASSWORD), bot.output);
}

Deno.test("a store from a newer release is refused and left alone", async () => {
  await using host = new Host();
  const store = await openKvStore(`${host.folder}/newer.db`);
  await writeAll(store, [{ key: ["format"], value: '{"v":99,"data":{}}' }]);
  const before = await store.get([["format"]]);
  await refuses(host, "newer.db", /format 99.*Upgrade/);
  assert.deepEqual(await store.get([["format"]]), before);
  await store.close();
});

Deno.test("a damaged file is called damaged", async () => {
  await using host = new Host();
  const path = `${host.folder}/cut.db`;
  const store = await openKvStore(path);
  await writeAll(store, [{ key: ["a"], value: "a".repeat(60_000) }]);
  await store.close();
  const file = new DatabaseSync(path);
  file.exec("pragma wal_checkpoint(truncate)");
  file.close();
  await Deno.truncate(path, 10_000);
  await refuses(host, path, /damaged.*sokoban restore/);
});

Deno.test("a press waits while another process has the file locked", async () => {
  await using host = new Host();
  const bot = await host.connect("http");
  const game = await bot.send(slash("101", "start", { level: "classics/1" }));
  const other = new DatabaseSync(`${host.folder}/sokoban.db`, { timeout: 5000 });
  other.exec("begin immediate");
  const answer = bot.send(press("101", game, "⬅️"));
  await sleep(300);
  other.close();
  assert.equal(movesIn(await answer), 1);
});

Deno.test("a fault in a PostgreSQL URL is named, without the password", {
  ignore: skipWithoutPostgres(),
}, async () => {
  await using host = new Host();
  await using server = await startPostgres();
  const { url } = server;
  await refuses(host, url.replace("@", "x@"), /authentication failed.*user and the password/);
  await refuses(host, url.replace("@", "/x@"), /not a valid URL.*%2F/);
  await refuses(host, `${url}x`, /does not exist.*createdb/);
  await refuses(host, url.replace("postgres:", "mysql:"), /not a kind of store/);
  await server.stop();
  await refuses(host, url.replace("postgres:", "postgresql:"), /REFUSED.*PostgreSQL is running/);
});
