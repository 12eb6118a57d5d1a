import assert from "node:assert/strict";
import type { Json } from "../support/discord_rules.ts";
import { Host } from "../support/host.ts";
import { slash } from "../support/payloads.ts";
import { LAUNCH } from "../support/stand_in_commands.ts";
import { BOT_TOKEN, refusal } from "../support/stand_in_discord.ts";

const writes = ({ discord }: Host) => discord.requests.filter((line) => /^PUT/.test(line)).length;

async function register(host: Host, code = 0, env = {}) {
  const process = host.run(["register"], { DISCORD_TOKEN: BOT_TOKEN, ...env });
  assert.equal(await process.exited, code, process.output);
  return process.output;
}

Deno.test("an app with Activities starts, and keeps its Launch command as it was", async () => {
  await using host = new Host();
  host.discord.commands.set("global", [LAUNCH, { name: "old", description: "Old" }]);
  const { process } = await host.connect("gateway");
  const held = host.discord.commands.get("global");
  assert.deepEqual(held.map(({ name }: Json) => name), ["sokoban", "sokoban-admin", "launch"]);
  assert.partialDeepStrictEqual(held[2], LAUNCH);
  assert.doesNotMatch(process.output, /WARN/);
  await register(host);
  assert.equal(writes(host), 1);
});

Deno.test("commands are written only when they differ", async (t) => {
  const setUps: [string, Json, Record<string, string>][] = [
    ["globally", { 0: {}, 1: {} }, {}],
    ["with User Install off", { 0: {} }, {}],
    ["with Guild Install off", { 1: {} }, {}],
    ["in one server", { 0: {}, 1: {} }, { DISCORD_GUILD_ID: "500" }],
  ];
  for (const [name, installs, env] of setUps) {
    await t.step(name, async () => {
      await using host = new Host();
      host.discord.application.integration_types_config = installs;
      assert.match(await register(host, 0, env), /Registered/);
      assert.match(await register(host, 0, env), /up to date/);
      assert.equal(writes(host), 1);
      const [game] = host.discord.commands.get(env.DISCORD_GUILD_ID ?? "global");
      game.options[0].description_localizations.ko = "옛말";
      await register(host, 0, env);
      assert.equal(writes(host), 2);
    });
  }
});

Deno.test("a refusal is shown in Discord's words, and blames neither token nor installs", async () => {
  const errors = { 0: { description: { _errors: [{ message: "Too rude" }] } } };
  const cases: [Response, RegExp, Record<string, string>?][] = [
    [refusal(400, 50035, "Invalid Form Body", { errors }), /Too rude.*code 50035/],
    [refusal(400, 30032, "Too many commands"), /Too many commands \(code 30032\)/],
    [refusal(403, 20012, "Not your app"), /Not your app/, { DISCORD_GUILD_ID: "500" }],
  ];
  for (const [answer, words, env] of cases) {
    await using host = new Host();
    host.discord.inject(/PUT/, 1, () => answer);
    const output = await register(host, 1, env);
    assert.match(output, words);
    assert.doesNotMatch(output, /TOKEN|Install|not in the server/);
    assert.equal(writes(host), 1);
  }
});

Deno.test("commands are registered without installs if Discord refuses just those", async () => {
  await using host = new Host();
  const { application } = host.discord;
  application.integration_types_config = { 0: {} };
  const silent = { ...application, integration_types_config: undefined };
  host.discord.inject(/applications\/@me/, 1, () => Response.json(silent));
  assert.match(await register(host), /User Install/);
  assert.equal(host.discord.commands.get("global")[0].integration_types, undefined);
});

Deno.test("a bot under a long rate limit plays, waits as told, and still stops", async () => {
  await using host = new Host();
  host.discord.inject(/PUT/, 1, () => refusal(429, 0, "Slow down", { retry_after: 3600 }));
  const { process, send } = await host.connect("gateway");
  assert.match(process.stderr, /Could not register.*again in 3600 s/);
  assert.match(process.stdout, /oauth2\/authorize/);
  assert.equal((await send(slash("101", "start"))).type, 4);
  assert.equal(await process.stop("SIGTERM"), 0);
  assert.equal(writes(host), 1);
});

Deno.test("a bot registers in its server once it has been invited there", async () => {
  await using host = new Host();
  const { process } = await host.connect("gateway", { DISCORD_GUILD_ID: "9" });
  assert.match(process.stderr, /not in the server 9/);
  host.discord.guilds.push("9");
  await process.prints(/Registered the commands in server 9/);
  assert.equal(host.discord.commands.get("9")[0].name, "sokoban");
});

Deno.test("a token that is refused at a later try ends the bot", async () => {
  await using host = new Host();
  host.discord.inject(/PUT/, 1, () => refusal(400, 30032, "Too many commands"));
  host.discord.inject(/PUT/, 1, () => refusal(401, 0, "401: Unauthorized"));
  const { process } = await host.connect("gateway");
  await process.prints(/refused DISCORD_TOKEN/);
  assert.equal(await process.exited, 1);
});
