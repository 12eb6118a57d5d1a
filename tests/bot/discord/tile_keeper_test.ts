/** Replicas that keep the tiles, against the stand-in for Discord and a clock that the test moves. */
import assert from "node:assert/strict";
import { botApi } from "../../../bot/discord/bot_api.ts";
import { type KeeperOptions, TileKeeper } from "../../../bot/discord/tile_keeper.ts";
import { tilePng } from "../../../bot/render/picture/mod.ts";
import { TILE_NAMES } from "../../../bot/render/tile_set.ts";
import { holdsData } from "../../../bot/store/contents.ts";
import { openKvStore } from "../../../bot/store/kv_store.ts";
import { BOT_TOKEN, refusal, StandInDiscord } from "../../support/stand_in_discord.ts";
import { until } from "../../support/until.ts";

const PNG = tilePng({ kind: "wall" });
const UPLOAD = /POST .*emojis/;
const FEW = TILE_NAMES.slice(0, 3);

/** An app that lacks these tiles, and an empty store. */
async function appLacking(names: readonly string[]) {
  const discord = new StandInDiscord();
  const store = await openKvStore(":memory:");
  for (const name of names) discord.emoji.ids.delete(name);
  let time = 1_000_000;
  return {
    discord,
    store,
    emoji: discord.emoji,
    replica: (options: Partial<KeeperOptions> = {}) =>
      new TileKeeper({
        store,
        api: botApi(discord.apiUrl, BOT_TOKEN),
        drawTile: () => Promise.resolve(PNG),
        now: () => time,
        ...options,
      }),
    /** Lets this long pass, and then has all these replicas tend at once. */
    async after(seconds: number, ...replicas: TileKeeper[]) {
      time += seconds * 1000;
      await Promise.all(replicas.map((replica) => replica.tend()));
    },
    emojiRequests: () => discord.requests.filter((line) => line.endsWith("/emojis")).length,
    /** Starts a turn, and keeps its first upload from Discord until `release`. */
    async stall(replica: TileKeeper) {
      const held = Promise.withResolvers<void>();
      discord.inject(UPLOAD, 1, async (request) => {
        const body = await request.json();
        await held.promise;
        return discord.emoji.create(body);
      });
      const sent = () => discord.requests.filter((line) => UPLOAD.test(line)).length;
      const [before, turn] = [sent(), replica.tend()];
      await until("an upload", () => sent() > before);
      return { release: () => (held.resolve(), turn) };
    },
    async [Symbol.asyncDispose]() {
      await store.close();
      await discord[Symbol.asyncDispose]();
    },
  };
}

Deno.test("replicas that start together upload each tile once, and all learn the ids", async () => {
  await using app = await appLacking(TILE_NAMES);
  const publicKey = app.discord.signer.publicKey.toUpperCase();
  const replicas = [app.replica(), app.replica(), app.replica({ publicKey })];
  replicas.push(app.replica({ publicKey, api: undefined }));
  await app.after(0, ...replicas);
  await app.after(5, ...replicas);
  assert.deepEqual(app.emoji.uploads, TILE_NAMES);
  for (const { ids } of replicas) assert.deepEqual(ids, app.emoji.ids);
  assert.equal(await holdsData(app.store), false);
});

Deno.test("however many replicas there are, Discord is asked once a minute", async () => {
  await using app = await appLacking([]);
  const replicas = Array.from({ length: 5 }, () => app.replica());
  for (const replica of replicas) await replica.tend();
  const before = app.emojiRequests();
  for (let seconds = 0; seconds < 180; seconds += 5) await app.after(5, ...replicas);
  assert.equal(app.emojiRequests() - before, 3);
});

Deno.test("older art and the host's own emoji are left alone", async () => {
  await using app = await appLacking(FEW);
  for (const name of ["w0", "party"]) app.emoji.add(name);
  const before = new Map(app.emoji.ids);
  const replica = app.replica();
  await replica.tend();
  assert.deepEqual(app.emoji.uploads, FEW);
  for (const [name, id] of before) assert.equal(app.emoji.ids.get(name), id);
  assert.deepEqual([...replica.ids!.keys()].sort(), TILE_NAMES.toSorted());
});

Deno.test("a short 429 is waited out, and a long one holds back every replica", async () => {
  await using app = await appLacking(FEW);
  app.discord.inject(UPLOAD, 2, () => refusal(429, 0, "Slow down", { retry_after: 0.01 }));
  app.discord.inject(UPLOAD, 1, async (request) => app.emoji.create(await request.json()));
  app.discord.inject(UPLOAD, 1, () => refusal(429, 0, "Slow down", { retry_after: 3600 }));
  const first = app.replica();
  await first.tend();
  assert.deepEqual([app.emoji.uploads, first.ids], [[FEW[0]], undefined]);

  await first.stop();
  const [restarted, before] = [app.replica(), app.emojiRequests()];
  await app.after(3599, restarted);
  assert.equal(app.emojiRequests(), before);
  await app.after(1, restarted);
  assert.deepEqual([app.emoji.uploads, restarted.ids], [FEW, app.emoji.ids]);
});

Deno.test("an upload whose answer is lost is not made twice", async () => {
  await using app = await appLacking(FEW);
  app.discord.inject(UPLOAD, 1, async (request) => {
    app.emoji.create(await request.json());
    return new Response(null, { status: 502 });
  });
  const replica = app.replica();
  await replica.tend();
  await app.after(5, replica);
  assert.deepEqual([app.emoji.uploads, replica.ids], [FEW, app.emoji.ids]);
});

Deno.test("deleted tiles are given up by every replica, and come back under new ids", async () => {
  await using app = await appLacking([]);
  const keeper = app.replica();
  const reader = app.replica({ api: undefined, publicKey: app.discord.signer.publicKey });
  await keeper.tend();
  await reader.tend();
  assert.ok(keeper.ids && reader.ids);

  app.emoji.ids.delete(FEW[0]);
  await app.after(60);
  const { release } = await app.stall(keeper);
  await reader.tend();
  const during = [keeper.ids, reader.ids];
  await release();
  assert.deepEqual(during, [undefined, undefined]);
  await reader.tend();
  assert.deepEqual([keeper.ids, reader.ids], [app.emoji.ids, app.emoji.ids]);
});

Deno.test("a restarted bot has the ids before Discord answers, and checks them at once", async () => {
  await using app = await appLacking([]);
  await app.replica().tend();
  const restarted = app.replica();
  await restarted.read();
  assert.deepEqual(restarted.ids, app.emoji.ids);
  app.emoji.ids.delete(FEW[0]);
  await restarted.tend();
  assert.deepEqual(restarted.ids, app.emoji.ids);
});

Deno.test("another replica takes over from one that hangs, which then uploads no more", async () => {
  await using app = await appLacking(FEW);
  const [hung, other] = [app.replica(), app.replica()];
  const { release } = await app.stall(hung);
  await app.after(29, other);
  const early = [...app.emoji.uploads];
  await app.after(1);
  const takeover = await app.stall(other);
  await release();
  const late = [...app.emoji.uploads];
  // Discord refuses this one, as the name is taken by now.
  await takeover.release();
  assert.deepEqual([early, late], [[], [FEW[0]]]);
  await app.after(5, other);
  await app.after(5, hung, other);
  assert.deepEqual([hung.ids, other.ids], [app.emoji.ids, app.emoji.ids]);
});

Deno.test("a replica that stops uploads no more, and hands over at once", async () => {
  await using app = await appLacking([]);
  const [leaving, other] = [app.replica(), app.replica()];
  await other.tend();
  for (const name of FEW) app.emoji.ids.delete(name);
  const { release } = await app.stall(leaving);
  await leaving.stop();
  await release();
  assert.deepEqual(app.emoji.uploads, [FEW[0]]);
  await other.tend();
  assert.deepEqual([app.emoji.uploads, other.ids], [FEW, app.emoji.ids]);
});

Deno.test("a store that served another app gives none of that app's ids", async () => {
  await using app = await appLacking(FEW);
  await using old = await appLacking([]);
  const api = { ...botApi(old.discord.apiUrl, BOT_TOKEN), applicationId: "1" };
  await app.replica({ api }).tend();
  const replicas = [
    app.replica(),
    app.replica({ api: undefined, publicKey: app.discord.signer.publicKey }),
  ];
  for (const replica of replicas) {
    await replica.read();
    assert.equal(replica.ids, undefined);
  }
  for (const replica of replicas) {
    await replica.tend();
    assert.deepEqual(replica.ids, app.emoji.ids);
  }
});

Deno.test("over HTTP, a token of another app uploads nothing and lends no ids", async () => {
  await using app = await appLacking([]);
  await app.replica().tend();
  app.emoji.ids.delete(FEW[0]);
  const mismatched = app.replica({ publicKey: "0".repeat(64) });
  await app.after(60, mismatched);
  assert.deepEqual([app.emoji.uploads, mismatched.ids], [[], undefined]);
});

Deno.test("a token that is reset is not tried again, and holds up no other replica", async () => {
  await using app = await appLacking(FEW);
  const [stale, fresh] = [app.replica(), app.replica()];
  app.discord.inject(/emojis/, 1, () => refusal(401, 0, "401: Unauthorized"));
  await stale.tend();
  await fresh.tend();
  const before = app.discord.requests.length;
  await app.after(3600, stale);
  assert.deepEqual([app.discord.requests.length, stale.ids], [before, app.emoji.ids]);
});

Deno.test("an app without room gets no part of a set, and is asked less and less", async () => {
  await using app = await appLacking(FEW);
  while (app.emoji.ids.size < 1998) app.emoji.add(`other${app.emoji.ids.size}`);
  const replica = app.replica();
  for (let seconds = 0; seconds < 600; seconds += 5) await app.after(5, replica);
  assert.deepEqual([app.emoji.uploads, app.emojiRequests()], [[], 7]);
  app.emoji.ids.delete("other1997");
  await app.after(900, replica);
  assert.ok(replica.ids);
});

Deno.test("the ids outlast an outage of Discord or of the store", async () => {
  await using app = await appLacking([]);
  const replica = app.replica();
  await replica.tend();
  app.discord.inject(/emojis/, 1, () => new Response("<html>"));
  await app.after(60, replica);
  assert.deepEqual(replica.ids, app.emoji.ids);
  app.store.get = app.store.list = () => Promise.reject(new Error("down"));
  await app.after(60, replica);
  assert.deepEqual(replica.ids, app.emoji.ids);
});
