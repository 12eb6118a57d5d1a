import assert from "node:assert/strict";
import { WorkerPool } from "../../../bot/jobs/pool.ts";

const LONG = 60_000;

function openPool() {
  const module = new URL("unruly_worker.ts", import.meta.url);
  const pool = new WorkerPool<{ echo(value: number): number; spin(): void; die(): void }>(
    { module, size: 1, maxWaiting: 2, maxPerPlayer: 2, idleMs: LONG },
  );
  return Object.assign(pool, { [Symbol.dispose]: () => pool.close() });
}

Deno.test("a full queue and a greedy player are refused at once, and the rest is done", async () => {
  using pool = openPool();
  const echo = (player: string, value: number) =>
    pool.submit(player, LONG, (api) => api.echo(value));
  const jobs = [echo("a", 1), echo("a", 2)];
  assert.throws(() => echo("a", 0), { reason: "player_busy" });
  jobs.push(echo("b", 3));
  assert.throws(() => echo("c", 0), { reason: "queue_full" });
  assert.deepEqual(await Promise.all(jobs), [1, 2, 3]);
  assert.equal(pool.depth, 0);
  assert.equal(await echo("a", 4), 4);
});

Deno.test("a worker that dies or overruns is replaced for the jobs behind it", async () => {
  using pool = openPool();
  const died = assert.rejects(pool.submit("a", LONG, (api) => api.die()), { reason: "crashed" });
  const overran = assert.rejects(pool.submit("b", 300, (api) => api.spin()), { reason: "overran" });
  assert.equal(await pool.submit("c", LONG, (api) => api.echo(7)), 7);
  await Promise.all([died, overran]);
});

Deno.test("a pool without workers keeps its own limits, and waits its turn at its host's", async () => {
  using host = openPool();
  const guest = new WorkerPool({ ...host.options, maxWaiting: 0 }, host);
  const order: string[] = [];
  const hold = Promise.withResolvers<void>();
  const jobs = [
    host.submit("a", LONG, () => hold.promise.then(() => order.push("host"))),
    guest.submit("a", LONG, (api) => (order.push("guest"), api.echo(0))),
  ];
  assert.throws(() => guest.submit("b", LONG, (api) => api.echo(0)), { reason: "queue_full" });
  assert.deepEqual([host.depth, guest.depth], [1, 1]);
  hold.resolve();
  await Promise.all(jobs);
  assert.deepEqual(order, ["host", "guest"]);
});
