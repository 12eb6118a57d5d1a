import assert from "node:assert/strict";
import { Host } from "../support/host.ts";
import { slash } from "../support/payloads.ts";
import { BOT_TOKEN, refusal } from "../support/stand_in_discord.ts";
import { until } from "../support/until.ts";

Deno.test("the bot connects each shard that Discord asks for, with no intents", async () => {
  await using host = new Host();
  const { gateway, gatewayInfo, commands } = host.discord;
  gatewayInfo.shards = 2;
  const { process } = await host.connect("gateway");
  await until("both shards", () => gateway.identifies.length === 2);
  assert.deepEqual(gateway.identifies.map(({ shard }) => shard).sort(), [[0, 2], [1, 2]]);
  assert.deepEqual(gateway.identifies.map(({ intents }) => intents), [0, 0]);
  assert.equal(commands.get("global")[0].name, "sokoban");
  assert.match(process.stdout, /oauth2\/authorize/);
});

Deno.test("the bot stays online", async (t) => {
  await using host = new Host();
  const { discord, discord: { gateway } } = host;
  const { send, process } = await host.connect("gateway");

  await t.step("through an outage, and answers what it missed", async () => {
    discord.inject(/GET \/gateway$/, 1, () => new Response(null, { status: 503 }));
    gateway.disconnect(4000);
    assert.equal((await send(slash("101", "start"))).type, 4);
    assert.deepEqual([gateway.identifies.length, gateway.resumes.length], [1, 1]);
  });

  await t.step("when Discord asks it to reconnect", async () => {
    gateway.signal(7);
    await until("a resume", () => gateway.resumes.length === 2);
    assert.equal((await send(slash("101", "start"))).type, 4);
  });

  await t.step("when its session is declared invalid", async () => {
    gateway.signal(9, false);
    await until("a new session", () => gateway.identifies.length === 2);
    assert.equal((await send(slash("101", "start"))).type, 4);
    assert.equal(gateway.connections, 1);
  });

  await t.step("when an answer is refused, and logs that without the token", async () => {
    discord.inject(/callback/, 1, ({ url }) => refusal(404, 10062, `Unknown: ${url}`));
    gateway.dispatch("INTERACTION_CREATE", slash("101", "start"));
    await process.prints(/did not reach Discord.*\[redacted\]/);
    assert.equal((await send(slash("101", "start"))).type, 4);
  });
});

Deno.test("a fatal close code ends the bot in words, with no second try", async () => {
  await using host = new Host();
  host.discord.gateway.closeOnIdentify = 4004;
  const bot = host.run(["start"], { DISCORD_TOKEN: BOT_TOKEN });
  assert.equal(await bot.exited, 1);
  assert.match(bot.stderr, /4004: Discord refused DISCORD_TOKEN.*Reset Token/);
  assert.equal(host.discord.gateway.identifies.length, 1);
});

Deno.test("the bot does not spend a session that would get its token reset", async () => {
  await using host = new Host();
  host.discord.gatewayInfo.session_start_limit.remaining = 0;
  const bot = host.run(["start"], { DISCORD_TOKEN: BOT_TOKEN });
  assert.equal(await bot.exited, 1);
  assert.match(bot.stderr, /used up today's gateway sessions.*1 min/);
  assert.deepEqual(host.discord.gateway.identifies, []);
});
