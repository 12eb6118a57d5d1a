import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { openPostgresStore } from "../../../bot/store/postgres_store.ts";
import { writeAll } from "../../../bot/store/store.ts";
import { skipWithoutPostgres, startPostgres } from "../../support/postgres.ts";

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
