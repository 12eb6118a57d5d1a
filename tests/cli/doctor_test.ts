import assert from "node:assert/strict";
import { Host } from "../support/host.ts";
import { LAUNCH } from "../support/stand_in_commands.ts";
import { BOT_TOKEN, refusal } from "../support/stand_in_discord.ts";

async function run(host: Host, command: string, code: number, env = {}) {
  const process = host.run(command.split(" "), { DISCORD_TOKEN: BOT_TOKEN, ...env });
  assert.equal(await process.exited, code, process.output);
  return process.stdout;
}

Deno.test("doctor finds missing and outdated commands, and passes once they are registered", async () => {
  await using host = new Host();
  assert.match(await run(host, "doctor", 1), /PROBLEM Commands: \/sokoban is missing.*register/);
  assert(host.discord.requests.every((line) => line.startsWith("GET ")));

  await run(host, "register", 0);
  assert.match(await run(host, "doctor", 0), /^(ok .*\n){7}$/);

  const [game, admin] = host.discord.commands.get("global");
  game.options[0].options[0].description_localizations = { fr: "Ancien" };
  host.discord.commands.set("global", [game, admin, { name: "old", description: "Old" }]);
  assert.match(await run(host, "doctor", 1), /: \/sokoban is outdated, \/old is not this bot's \(/);
});

Deno.test("doctor counts the tiles, uploads none, and minds only if they cannot fit", async () => {
  await using host = new Host();
  const { emoji } = host.discord;
  await run(host, "register", 0);
  assert.match(await run(host, "doctor", 0), /ok +Tiles: All \d+ are uploaded/);
  for (const name of [...emoji.ids.keys()].slice(0, 3)) emoji.ids.delete(name);
  assert.match(await run(host, "doctor", 0), /note +Tiles: 3 of \d+ are missing.*sokoban start/);
  while (emoji.ids.size < 1999) emoji.add(`other${emoji.ids.size}`);
  assert.match(await run(host, "doctor", 1), /PROBLEM Tiles: .*no room.*Delete 2 /);
  assert.deepEqual(emoji.uploads, []);
});

Deno.test("doctor looks in the server that DISCORD_GUILD_ID names", async () => {
  await using host = new Host();
  await run(host, "register", 0, { DISCORD_GUILD_ID: "500" });
  assert.match(await run(host, "doctor", 0, { DISCORD_GUILD_ID: "500" }), /date in server 500/);
  assert.match(await run(host, "doctor", 1, { DISCORD_GUILD_ID: "9" }), /not in the server 9/);
});

Deno.test("doctor says whether the app is set to gateway or HTTP, and checks the key", async () => {
  await using host = new Host();
  await run(host, "register", 0);
  host.discord.application.interactions_endpoint_url = "https://bot.example/interactions";
  assert.match(await run(host, "doctor", 1), /PROBLEM.*set to HTTP.*clear the Interactions/);
  assert.match(
    await run(host, "doctor", 1, { DISCORD_PUBLIC_KEY: "0".repeat(64) }),
    /PROBLEM.*not this app's.*General Information/,
  );
  assert.match(
    await run(host, "doctor", 0, { DISCORD_PUBLIC_KEY: host.discord.signer.publicKey }),
    /ok .*set to HTTP.*sokoban serve/,
  );
});

Deno.test("an app for servers only is healthy, and registers again once users can install it", async () => {
  await using host = new Host();
  host.discord.application.integration_types_config = { 0: {} };
  await run(host, "register", 0);
  assert.match(await run(host, "doctor", 0), /note +User install: Off.*Installation page/);
  host.discord.application.integration_types_config = { 0: {}, 1: {} };
  assert.match(await run(host, "doctor", 1), /\/sokoban is outdated/);
  await run(host, "register", 0);
  await run(host, "doctor", 0);
});

Deno.test("doctor reports a bad token and a bad store together", async () => {
  await using host = new Host();
  await Deno.writeTextFile(`${host.folder}/text`, "");
  const env = { DISCORD_TOKEN: `${BOT_TOKEN}x`, SOKOBAN_STORE: "text/db" };
  const report = await run(host, "doctor", 1, env);
  assert.match(report, /PROBLEM Token: Discord refused.*Reset Token/);
  assert.match(report, /PROBLEM Store: .*SOKOBAN_STORE/);
  assert.match(
    await run(host, "doctor", 1, { DISCORD_TOKEN: "" }),
    /TOKEN is not set[^]*ok +Store/,
  );
});

Deno.test("doctor finds commands that are listed twice, and its fix removes one copy", async () => {
  await using host = new Host();
  const { commands, guilds } = host.discord;
  const inServer = { DISCORD_GUILD_ID: "500" };
  guilds.unshift("499");
  commands.set("global", [LAUNCH]);
  await run(host, "register", 0, inServer);
  await run(host, "doctor", 0, inServer);
  await run(host, "register", 0);

  host.discord.inject(/guilds\/499/, 1, () => refusal(403, 50001, "Missing Access"));
  assert.match(await run(host, "doctor", 1), /PROBLEM Copies: .*server 500.*register --remove 500/);
  assert.match(await run(host, "register --remove 500", 0), /Removed the commands in server 500/);
  assert.deepEqual(commands.get("500"), []);
  await run(host, "doctor", 0);
  assert.match(await run(host, "register --remove 500", 0), /were not registered/);

  await run(host, "register", 0, inServer);
  assert.match(await run(host, "doctor", 1, inServer), /PROBLEM Copies: .*--remove global/);
  await run(host, "register --remove global", 0, inServer);
  assert.deepEqual(commands.get("global").map(({ name }: typeof LAUNCH) => name), ["launch"]);
  await run(host, "doctor", 0, inServer);
  await run(host, "register --remove both", 2);
});

Deno.test("doctor says when it has not looked for a second copy in every server", async () => {
  await using host = new Host();
  host.discord.guilds.push(...Array.from({ length: 40 }, (_, at) => String(501 + at)));
  await run(host, "register", 0);
  assert.match(await run(host, "doctor", 0), /note +Copies: Only 25 servers/);
  assert.equal(host.discord.requests.filter((line) => /guilds\/\d+/.test(line)).length, 25);
  host.discord.inject(/@me\/guilds/, 1, () => refusal(429, 0, "Slow down", { retry_after: 600 }));
  assert.match(await run(host, "doctor", 0), /skipped Copies: .*rate limiting/);
});
