import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { openPostgresStore } from "../../../bot/store/postgres_store.ts";
import { writeAll } from "../../../bot/store/store.ts";
import {
  skipWithoutPgBouncer,
  skipWithoutPostgres,
  startPgBouncer,
  startPostgres,
} from "../../support/postgres.ts";

Deno.test("PostgreSQL", { ignore: skipWithoutPostgres() }, async (t) => {
  await using server = await startPostgres();
  await using stack = new AsyncDisposableStack();
  const stores = await Promise.all([1, 2, 3, 4].map(() => openPostgresStore(server.url, 50)));
  for (const store of stores) stack.defer(store.close);
  const [store] = stores;

  await t.step("drops expired keys and keeps the rest", async () => {
    await writeAll(store, [{ key: ["renewed"], value: "", expireIn: 60_000 }]);
    await writeAll(store, [
      { key: ["brief"], value: "", expireIn: 1 },
      { key: ["long"], value: "", expireIn: 60_000 },
      { key: ["renewed"], value: "" },
    ]);
    for (let n = 0; n < 500 && (await store.get([["brief"]]))[0]; n++) await sleep(20);
    const left = await store.list([], { limit: 9 });
    assert.deepEqual(left.map(({ key }) => key[0]), ["long", "renewed"]);
  });

  await t.step("fails every commit that waits on a stuck server, then recovers", async () => {
    const sql = postgres(server.url, { max: 1 });
    await sql`begin`;
    await sql`lock table sokoban`;
    const put = (n: number) => writeAll(store, [{ key: ["stuck", `${n}`], value: "" }]);
    const outcomes = await Promise.allSettled(Array.from({ length: 64 }, (_, n) => put(n)));
    assert.ok(outcomes.every(({ status }) => status === "rejected"));
    assert.equal(new Set(outcomes.map(({ reason }) => reason)).size, 1, "one wait for them all");
    await sql.end({ timeout: 0 });
    await sleep(10);
    await put(99);
    assert.equal((await store.list(["stuck"], { limit: 99 })).length, 1);
  });
});

Deno.test("PostgreSQL finds keys by its index, even in a small table", {
  ignore: skipWithoutPostgres(),
}, async () => {
  await using server = await startPostgres();
  await using stack = new AsyncDisposableStack();
  const sql = postgres(server.url, { max: 1 });
  stack.defer(() => sql.end());
  const store = await openPostgresStore(server.url);
  await writeAll(store, [{ key: ["a"], value: "" }, { key: ["b"], value: "" }]);
  await sql`analyze sokoban`;
  await store.get([["a"], ["b"]]);
  await store.commit({
    checks: [{ key: ["c"], version: null }],
    writes: [{ key: ["a"], value: null }],
  });
  await store.close();
  // A connection reports its counts as it ends.
  const open = () => sql`select from pg_stat_activity where application_name = 'sokoban'`;
  while ((await open()).length > 0) await sleep(10);
  const [counts] = await sql`select seq_tup_read::int, n_tup_del::int from pg_stat_user_tables`;
  assert.deepEqual(counts, { seq_tup_read: 0, n_tup_del: 1 });
});

Deno.test("the store's settings hold through PgBouncer, and reach no other client", {
  ignore: skipWithoutPgBouncer(),
}, async () => {
  await using server = await startPostgres();
  await using stack = new AsyncDisposableStack();
  const direct = postgres(server.url, { max: 1 });
  stack.defer(() => direct.end());
  await direct`alter database postgres set default_transaction_isolation = 'serializable'`;
  await using pooler = await startPgBouncer(server);
  const store = await openPostgresStore(pooler.url);
  const settings = `concat_ws(', ', current_setting('transaction_isolation'),
    current_setting('statement_timeout'), current_setting('enable_seqscan'))`;
  await direct.unsafe(`alter table sokoban add column seen text default ${settings}`);
  await writeAll(store, [{ key: ["a"], value: "" }]);
  await store.get([["a"]]);
  assert.deepEqual([...await direct`select seen from sokoban`], [{
    seen: "read committed, 2s, off",
  }]);

  await direct`begin`;
  await direct`lock table sokoban`;
  await assert.rejects(store.get([["a"]]), /statement timeout/);
  await assert.rejects(writeAll(store, [{ key: ["b"], value: "" }]), /statement timeout/);
  await direct`rollback`;
  await store.close();

  const other = postgres(pooler.url, { max: 1, prepare: false });
  stack.defer(() => other.end());
  for (let session = 0; session < 3; session++) {
    const [{ seen }] = await other.unsafe(`select ${settings} as seen`);
    assert.equal(seen, "serializable, 0, on");
  }
  assert.doesNotMatch(await Deno.readTextFile(`${server.folder}/log`), /WARNING/);
});
