import assert from "node:assert/strict";
import { startJobs } from "../../bot/jobs/mod.ts";
import { WorkerPool } from "../../bot/jobs/pool.ts";
import { healthOf } from "../../bot/store/health.ts";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { openChat } from "../support/chat.ts";

const FIRST = { level: "classics/1" };

/** A store whose commits wait for `gate`, and fail if it does. */
async function gatedStore() {
  const store = await openKvStore(":memory:");
  const control = { gate: Promise.resolve() };
  const commit: typeof store.commit = (commit) => control.gate.then(() => store.commit(commit));
  return { store: { ...store, commit }, control };
}

Deno.test("a player's flood is slowed in words, and nobody else is", async () => {
  let now = 0;
  await using chat = await openChat({ ratePerPlayer: 5, now: () => now });
  const game = await chat.ann.command("start", FIRST);
  const answers = await Promise.all(
    Array.from({ length: 50 }, (_, n) => chat.ann.press(game, n % 2 ? "➡️" : "⬅️")),
  );
  assert.equal(
    answers.filter((answer) => answer.private && answer.text.includes("Slow down")).length,
    41,
  );
  assert.match((await chat.bob.command("start")).text, /Moves 0/);
  now += 200;
  assert.match((await chat.ann.command("start")).text, /Moves 9/);
  assert.deepEqual(await chat.ann.complete("start", "level", ""), []);
});

Deno.test("a press that could not be saved is told so, changes nothing, and shows in the health check", async () => {
  const { store, control } = await gatedStore();
  await using chat = await openChat({ store });
  const game = await chat.ann.command("start", FIRST);
  assert.equal(await healthOf(store)(), true);
  control.gate = Promise.reject(new Error("disk full"));
  control.gate.catch(() => {});
  const answer = await chat.ann.press(game, "⬆️");
  assert.ok(answer.private && answer.text.includes("not saved"));
  assert.equal(await healthOf(store)(), false);
  control.gate = Promise.resolve();
  assert.match((await chat.ann.command("start")).text, /First Push[^]*Moves 0/);
});

Deno.test("a stalled store gets honest answers in time: busy means not done", async () => {
  const { store, control } = await gatedStore();
  await using chat = await openChat({ store });
  const game = await chat.ann.command("start", FIRST);
  await chat.restart({ limits: { answerByMs: 300, maxInFlight: 2 } });
  const stall = Promise.withResolvers<void>();
  control.gate = stall.promise;

  const press = () => chat.router(chat.ann.pressPayload(game, "⬅️"));
  const [committing, queued, shed] = await Promise.all([press(), press(), press()]);
  assert.match(JSON.stringify(committing.callback), /cannot tell yet/);
  for (const reply of [queued, shed]) assert.match(JSON.stringify(reply.callback), /too busy/);

  stall.resolve();
  const edits: unknown[] = [];
  const record = (message: unknown) => Promise.resolve(void edits.push(message));
  await committing.later!({
    editOriginal: record,
    followUp: record,
    original: () => Promise.resolve(undefined),
  });
  assert.match(JSON.stringify(edits), /Moves 1/);
  await chat.restart({ limits: {} });
  assert.match((await chat.ann.command("start")).text, /Moves 1/);
});

Deno.test("a hint whose worker dies is told so, and the game goes on", async () => {
  const jobs = startJobs();
  jobs.quick = new WorkerPool({
    ...jobs.quick.options,
    module: new URL("data:text/javascript,throw 1"),
  });
  await using chat = await openChat({ jobs });
  const game = await chat.ann.pressAll(await chat.ann.play("classics/1", "lur"), "💡");
  assert.match(game.followUps[0].text, /went wrong on my side/);
  assert.match((await chat.ann.press(game, "↩️")).text, /Moves 0/);
});
