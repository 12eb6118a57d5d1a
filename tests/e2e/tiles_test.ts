import assert from "node:assert/strict";
import { TILE_IDS } from "../../bot/playground/tiles.ts";
import { tilePng } from "../../bot/render/picture/mod.ts";
import { TILE_NAMES, tileName } from "../../bot/render/tile_set.ts";
import { Host, TRANSPORTS } from "../support/host.ts";
import { boardIn, slash } from "../support/payloads.ts";
import { skipWithoutPostgres, startPostgres } from "../support/postgres.ts";
import { BOT_TOKEN, refusal } from "../support/stand_in_discord.ts";
import { until } from "../support/until.ts";

const UPLOAD = /POST .*emojis/;
const READY = /tiles are ready/;
const DEFAULT_LOOK = { SOKOBAN_THEME: "" };
const WITH_TOKEN = { ...DEFAULT_LOOK, DISCORD_TOKEN: BOT_TOKEN };

for (const transport of TRANSPORTS) {
  Deno.test(`${transport}: a bot plays and stops while an upload hangs, and the next finishes`, async () => {
    await using host = new Host();
    const { discord } = host;
    const missing = TILE_NAMES.slice(0, 5);
    for (const name of missing) discord.emoji.ids.delete(name);
    const held = Promise.withResolvers<Response>();
    using _release = { [Symbol.dispose]: () => held.resolve(new Response(null, { status: 502 })) };
    discord.inject(UPLOAD, 1, () => held.promise);
    discord.inject(UPLOAD, 2, () => refusal(429, 0, "Slow down", { retry_after: 0.05 }));

    const first = await host.connect(transport, WITH_TOKEN);
    await until("an upload", () => discord.requests.some((line) => UPLOAD.test(line)));
    assert.match(boardIn(await first.send(slash("101", "start"))), /⭕/);
    assert.equal(await first.process.stop("SIGTERM"), 0);

    const second = await host.connect(transport, WITH_TOKEN);
    await second.process.prints(READY);
    assert.deepEqual(discord.emoji.uploads, missing);
  });
}

Deno.test("the playground serves a tile by its id, and asks Discord for nothing", async () => {
  await using host = new Host();
  const url = await host.run(["start"]).prints(/http:\/\/127\S+(?=\n)/);
  const wall = { kind: "wall" } as const;
  const response = await fetch(`${url}/emoji/${TILE_IDS.get(tileName(wall))}`);
  assert.deepEqual(await response.bytes(), tilePng(wall));
  assert.deepEqual(host.discord.requests, []);
});

Deno.test("replicas on PostgreSQL upload each tile once, and one without a token learns them", {
  ignore: skipWithoutPostgres(),
}, async () => {
  await using server = await startPostgres();
  await using host = new Host();
  host.discord.emoji.ids.clear();
  const bots = await Promise.all(
    [WITH_TOKEN, WITH_TOKEN, DEFAULT_LOOK].map((env) =>
      host.connect("http", { ...env, SOKOBAN_STORE: server.url })
    ),
  );
  for (const { process } of bots) await process.prints(READY);
  assert.deepEqual(host.discord.emoji.uploads, TILE_NAMES);
});
