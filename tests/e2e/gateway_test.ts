import assert from "node:assert/strict";
import type { BotProcess } from "../support/bot_process.ts";
import { Host } from "../support/host.ts";
import { movesIn, press, slash } from "../support/payloads.ts";
import { BOT_TOKEN, refusal } from "../support/stand_in_discord.ts";
import type { StandInGateway } from "../support/stand_in_gateway.ts";
import { until } from "../support/until.ts";

/** The stand-in's gateway at an address of its own, where connections can be refused. */
function frontDoor(gateway: StandInGateway) {
  const serve = (port: number) =>
    Deno.serve(
      { hostname: "127.0.0.1", port, onListen() {} },
      (request) => gateway.accept(request),
    );
  let server = serve(0);
  const { port } = server.addr;
  async function close() {
    const closing = server.shutdown();
    gateway.disconnect(4000);
    await closing;
  }
  return {
    url: `ws://127.0.0.1:${port}/gateway`,
    close,
    reopen: () => void (server = serve(port)),
    [Symbol.asyncDispose]: close,
  };
}

const times = (pattern: RegExp, { output }: BotProcess) => output.split(pattern).length - 1;

Deno.test("each shard that Discord asks for answers, also when it asks for more", async () => {
  await using host = new Host();
  const { gateway, gatewayInfo, commands } = host.discord;
  gatewayInfo.shards = 2;
  const { process, send } = await host.connect("gateway");
  async function eachAnswers(shards: number) {
    for (gateway.shard = 0; gateway.shard < shards; gateway.shard++) {
      assert.equal((await send(slash(`10${gateway.shard}`, "start"))).type, 4);
    }
  }
  const shardsFrom = (first: number) =>
    gateway.identifies.slice(first).map(({ shard }) => shard).sort();

  await until("both shards", () => gateway.identifies.length === 2);
  assert.deepEqual(shardsFrom(0), [[0, 2], [1, 2]]);
  assert.deepEqual(gateway.identifies.map(({ intents }) => intents), [0, 0]);
  assert.equal(commands.get("global")[0].name, "sokoban");
  assert.match(process.stdout, /oauth2\/authorize/);
  await eachAnswers(2);

  gatewayInfo.shards = gateway.leastShards = 3;
  gateway.disconnect(4011);
  await until("three more shards", () => times(/is online/, process) === 5);
  assert.deepEqual(shardsFrom(2), [[0, 3], [1, 3], [2, 3]]);
  await eachAnswers(3);
  assert.equal(gateway.connections, 3);
});

Deno.test("refused connections are tried at a slowing pace, and no press is missed", async () => {
  await using host = new Host();
  const { gateway, gatewayInfo } = host.discord;
  await using door = frontDoor(gateway);
  Object.assign(gatewayInfo, { url: door.url });
  const { process, send } = await host.connect("gateway");
  const game = await send(slash("101", "start", { level: "classics/1" }));

  const start = performance.now();
  await door.close();
  const missed = ["⬅️", "➡️"].map((arrow) => send(press("101", game, arrow)));
  await until("three refusals", () => times(/is offline/, process) >= 4);
  assert(performance.now() - start >= 1500, "The pauses of 0.5 s and 1 s were not kept");
  door.reopen();

  assert.deepEqual((await Promise.all(missed)).map(movesIn), [1, 2]);
  assert.deepEqual([gateway.identifies.length, gateway.resumes.length], [1, 1]);
});

Deno.test("a session is kept when only its address for resuming is down", async () => {
  await using host = new Host();
  const { discord, discord: { gateway } } = host;
  gateway.resumeUrl = `${discord.origin.replace("http", "ws")}/down`;
  const { send } = await host.connect("gateway");
  gateway.disconnect(4000);
  assert.equal((await send(slash("101", "start"))).type, 4);
  assert(discord.requests.includes("GET /down"));
  assert.deepEqual([gateway.identifies.length, gateway.resumes.length], [1, 1]);
});

Deno.test("a connection whose heartbeat goes unanswered is replaced", async () => {
  await using host = new Host();
  const { gateway } = host.discord;
  gateway.heartbeatMs = 1500;
  const { send } = await host.connect("gateway");
  // discordeno takes any packet for an answer, so a heartbeat missed before READY goes unnoticed.
  Object.assign(gateway, { heartbeatMs: 41_250, deaf: true });
  await until("a resume", () => gateway.resumes.length > 0);
  assert.equal((await send(slash("101", "start"))).type, 4);
  assert.equal(gateway.identifies.length, 1);
});

Deno.test("the bot stays online", async (t) => {
  await using host = new Host();
  const { discord, discord: { gateway } } = host;
  const { send, process } = await host.connect("gateway");

  await t.step("when its session is declared invalid but resumable", async () => {
    gateway.signal(9, true);
    await until("a resume", () => gateway.resumes.length === 1);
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
  const cases = [[4004, /4004: Discord refused DISCORD_TOKEN.*Reset Token/], [
    4014,
    /4014: .*Upgrade/,
  ]] as const;
  for (const [code, words] of cases) {
    await using host = new Host();
    host.discord.gateway.closeOnIdentify = code;
    const bot = host.run(["start"], { DISCORD_TOKEN: BOT_TOKEN });
    assert.equal(await bot.exited, 1);
    assert.match(bot.stderr, words);
    assert.equal(host.discord.gateway.identifies.length, 1);
  }
});

Deno.test("a start while Discord is down spends no session, and the next one works", async () => {
  await using host = new Host();
  const { discord } = host;
  discord.inject(/gateway\/bot/, 5, () => new Response(null, { status: 503 }));
  const first = host.run(["start"], { DISCORD_TOKEN: BOT_TOKEN });
  assert.equal(await first.exited, 1);
  assert.match(first.stderr, /503.*discordstatus/);
  assert.equal(discord.gateway.identifies.length, 0);

  const { send } = await host.connect("gateway");
  assert.equal((await send(slash("101", "start"))).type, 4);
  assert.equal(discord.gateway.identifies.length, 1);
});

Deno.test("a running bot that has used up its sessions waits for new ones", async () => {
  await using host = new Host();
  const { gateway, gatewayInfo } = host.discord;
  const { process } = await host.connect("gateway");
  gatewayInfo.session_start_limit.remaining = 0;
  gateway.disconnect(4009);
  await process.prints(/used up today's gateway sessions.*reconnect in 1 min/);
  assert.equal(await process.stop("SIGTERM"), 0);
  assert.equal(gateway.identifies.length, 1);
});

Deno.test("the bot does not spend a session that would get its token reset", async () => {
  await using host = new Host();
  host.discord.gatewayInfo.session_start_limit.remaining = 0;
  const bot = host.run(["start"], { DISCORD_TOKEN: BOT_TOKEN });
  assert.equal(await bot.exited, 1);
  assert.match(bot.stderr, /used up today's gateway sessions.*1 min/);
  assert.deepEqual(host.discord.gateway.identifies, []);
});
