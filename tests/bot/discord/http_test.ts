import assert from "node:assert/strict";
import { serveHttp } from "../../../bot/discord/http.ts";
import { asEdit, asPost, pong, post, type Reply } from "../../../bot/discord/reply.ts";
import { slash } from "../../support/payloads.ts";
import { Signer } from "../../support/signer.ts";
import { refusal, StandInDiscord } from "../../support/stand_in_discord.ts";

const MIB = 1024 * 1024;
const PING = '{"type":1}';

/** An endpoint whose router always gives this reply. */
async function endpoint(discord: StandInDiscord, reply: Reply) {
  const routed: unknown[] = [];
  const server = await serveHttp({
    isHealthy: () => Promise.resolve(true),
    router: (payload) => (routed.push(payload), Promise.resolve(reply)),
    publicKey: discord.signer.publicKey,
    apiUrl: discord.apiUrl,
    hostname: "127.0.0.1",
    port: 0,
  });
  const url = `http://127.0.0.1:${server.port}/interactions`;
  async function status(init?: RequestInit, path = "") {
    const response = await fetch(new URL(path, url), init);
    await response.arrayBuffer();
    return response.status;
  }
  return { url, routed, status, [Symbol.asyncDispose]: () => server.close() };
}

Deno.test("only a fresh request signed by Discord reaches the game", async () => {
  await using discord = new StandInDiscord();
  await using bot = await endpoint(discord, pong());
  const good = discord.signer.request(PING);
  for (
    const bad of [
      new Signer().request(PING),
      discord.signer.request(PING, -310),
      discord.signer.request(PING, 310),
      { ...good, body: '{"type":2}' },
      { ...good, headers: {} },
      { ...good, headers: { ...good.headers, "x-signature-ed25519": "zz".repeat(64) } },
      { ...good, headers: { ...good.headers, "x-signature-timestamp": "soon" } },
    ]
  ) assert.equal(await bot.status(bad), 401);
  assert.equal(await bot.status(discord.signer.request("{")), 400);
  assert.deepEqual(bot.routed, []);
  assert.equal(await bot.status(discord.signer.request(PING, -280)), 200);
});

Deno.test("a body over 1 MiB gets 413, whether or not its length is declared", async () => {
  await using discord = new StandInDiscord();
  await using bot = await endpoint(discord, pong());
  for (const [size, status] of [[MIB, 200], [MIB + 1, 413]]) {
    const request = discord.signer.request(PING.padEnd(size));
    assert.equal(await bot.status(request), status);
    const chunks = ReadableStream.from([new TextEncoder().encode(request.body)]);
    assert.equal(await bot.status({ ...request, body: chunks }), status);
  }
});

Deno.test("a monitor finds /healthz, and other requests are turned away", async () => {
  await using discord = new StandInDiscord();
  await using bot = await endpoint(discord, pong());
  assert.equal(await bot.status({}, "/healthz"), 200);
  assert.equal(await bot.status(), 405);
  assert.equal(await bot.status({}, "/"), 404);
});

Deno.test("an answer with a file goes through the callback route", async () => {
  await using discord = new StandInDiscord();
  const file = { name: "a.sok", contentType: "text/plain", bytes: new TextEncoder().encode("#@#") };
  await using bot = await endpoint(discord, post({ files: [file] }));
  const payload = slash("101", "export");
  await discord.sendOverHttp(bot.url, payload);
  const [received] = discord.exchange(payload).callback!.files;
  assert.deepEqual([received.name, await received.text()], ["a.sok", "#@#"]);
});

Deno.test("slow work lands even if it overtakes the response, and before shutdown", async () => {
  await using discord = new StandInDiscord();
  discord.inject(/PATCH/, 1, () => refusal(404, 10015, "Unknown Webhook"));
  const payload = slash("101", "hint");
  {
    await using bot = await endpoint(discord, {
      callback: { type: 5 },
      files: [],
      async later(webhook) {
        await webhook.editOriginal(asEdit({ content: "Done" }));
        await webhook.followUp(asPost({ content: "More", private: true }));
      },
    });
    await discord.sendOverHttp(bot.url, payload);
  }
  const { edits, followUps } = discord.exchange(payload);
  assert.deepEqual([...edits, ...followUps].map(({ json }) => json.content), ["Done", "More"]);
});
