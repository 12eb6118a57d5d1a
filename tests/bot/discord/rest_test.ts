import assert from "node:assert/strict";
import { sendCallback, webhookFor } from "../../../bot/discord/interaction_api.ts";
import { asPost, tell } from "../../../bot/discord/reply.ts";
import { isOutage, send } from "../../../bot/discord/rest.ts";
import { slash } from "../../support/payloads.ts";
import { refusal, StandInDiscord } from "../../support/stand_in_discord.ts";

const patience = { deadlineMs: 10_000, retryIf: isOutage };

Deno.test("an answer gets through a rate limit and a server error", async () => {
  await using discord = new StandInDiscord();
  const payload = slash("101", "help");
  const exchange = discord.exchange(payload);
  discord.inject(/callback/, 1, () => refusal(429, 0, "Slow down", { retry_after: 0.01 }));
  discord.inject(/callback/, 1, () => new Response(null, { status: 502 }));
  await sendCallback(discord.apiUrl, payload, tell("Hello"));
  assert.equal(exchange.callback?.json.data.content, "Hello");
});

Deno.test("a follow-up that may have been posted is not posted again", async () => {
  await using discord = new StandInDiscord();
  discord.inject(/webhooks/, 9, () => new Response(null, { status: 502 }));
  const webhook = webhookFor(discord.apiUrl, slash("101", "help"));
  await assert.rejects(webhook.followUp(asPost({ content: "Hello" })), /502/);
  assert.equal(discord.requests.length, 1);
});

Deno.test("rate limits are neither spun on nor waited out past the deadline", async () => {
  for (const [seconds, tries] of [["0", 5], ["3600", 1]] as const) {
    await using discord = new StandInDiscord();
    const headers = { "retry-after": seconds };
    discord.inject(/./, Infinity, () => new Response(null, { status: 429, headers }));
    await assert.rejects(send(discord.apiUrl, {}, patience), /429/);
    assert.equal(discord.requests.length, tries);
  }
});

Deno.test("a rate limit that is stated only in the body is kept", async () => {
  await using discord = new StandInDiscord();
  discord.inject(/./, Infinity, () => refusal(429, 0, "Slow down", { retry_after: 3600 }));
  await assert.rejects(send(discord.apiUrl, {}, patience), /429/);
  assert.equal(discord.requests.length, 1);
});

Deno.test("a server that never answers is given up on", async () => {
  await using discord = new StandInDiscord();
  const hang = Promise.withResolvers<Response>();
  discord.inject(/./, 1, () => hang.promise);
  await assert.rejects(send(discord.apiUrl, {}, { ...patience, deadlineMs: 100 }), /timed out/);
  hang.resolve(new Response());
});

Deno.test("a server that drops every connection is given up on", async () => {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const dropping = (async () => {
    for await (const connection of listener) connection.close();
  })();
  const url = `http://127.0.0.1:${listener.addr.port}`;
  await assert.rejects(send(url, {}, { ...patience, deadlineMs: 500 }), /did not answer/);
  listener.close();
  await dropping;
});
