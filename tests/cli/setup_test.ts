import assert from "node:assert/strict";
import type { BotProcess } from "../support/bot_process.ts";
import { Host } from "../support/host.ts";
import { APPLICATION_ID } from "../support/payloads.ts";
import { BOT_TOKEN } from "../support/stand_in_discord.ts";

async function assertOneLine(bot: BotProcess, pattern: RegExp) {
  assert.equal(await bot.exited, 1, bot.output);
  const lines = bot.stderr.trim().split("\n").filter((line) => !line.includes('"level":"INFO"'));
  assert.equal(lines.length, 1, bot.stderr);
  assert.match(lines[0], pattern);
}

Deno.test("a set-up error is one line with the cause and the fix", async (t) => {
  await using host = new Host();
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const PORT = String(taken.addr.port);
  const DISCORD_PUBLIC_KEY = host.discord.signer.publicKey;
  await Deno.writeTextFile(`${host.folder}/text`, "This is not a database. ".repeat(50));
  const cases: [string, string, Record<string, string>, RegExp][] = [
    ["no token", "register", {}, /DISCORD_TOKEN is not set.*Reset Token/],
    ["not a token", "start", { DISCORD_TOKEN: "my token" }, /not look like a bot token.*Reset/],
    ["a wrong token", "start", { DISCORD_TOKEN: `${BOT_TOKEN}x` }, /refused DISCORD_TOKEN.*Reset/],
    [
      "a server without the bot",
      "register",
      { DISCORD_TOKEN: BOT_TOKEN, DISCORD_GUILD_ID: "9" },
      /not in the server 9.*oauth2/,
    ],
    ["no key", "serve", {}, /DISCORD_PUBLIC_KEY is not set.*General Information/],
    ["a token for a key", "serve", { DISCORD_PUBLIC_KEY: BOT_TOKEN }, /64 hexadecimal/],
    ["a taken port", "serve", { DISCORD_PUBLIC_KEY, PORT }, /already in use.*PORT/],
    ["a taken playground port", "start", { PORT }, /already in use.*PORT/],
    ["an unwritable store", "start", { SOKOBAN_STORE: "text/db" }, /Cannot write.*SOKOBAN_STORE/],
    ["another kind of file", "start", { SOKOBAN_STORE: "text" }, /Cannot write.*SOKOBAN_STORE/],
  ];
  for (const [name, command, env, pattern] of cases) {
    await t.step(name, () => assertOneLine(host.run([command], env), pattern));
  }
});

Deno.test("help exits with 0 and wrong usage with 2", async () => {
  await using host = new Host();
  const help = host.run(["serve", "--help"]);
  assert.equal(await help.exited, 0);
  assert.match(help.stdout, /DISCORD_PUBLIC_KEY/);
  assert.equal(await host.run(["dance"]).exited, 2);
  assert.equal(await host.run(["serve", "--fast"]).exited, 2);
});

Deno.test("register reads .env, registers in one server and prints the invite link", async () => {
  await using host = new Host();
  await Deno.writeTextFile(
    `${host.folder}/.env`,
    `DISCORD_TOKEN=${BOT_TOKEN}\nDISCORD_GUILD_ID=500\n`,
  );
  const bot = host.run(["register"]);
  assert.equal(await bot.exited, 0, bot.output);
  assert.deepEqual([...host.discord.commands.keys()], ["500"]);
  assert.deepEqual(Object.fromEntries(new URL(await bot.prints(/https:\S+/)).searchParams), {
    client_id: APPLICATION_ID,
    scope: "bot applications.commands",
    permissions: String(2 ** 10 + 2 ** 11 + 2 ** 14 + 2 ** 15),
  });
});

Deno.test("start without a token opens the playground on loopback", async () => {
  await using host = new Host();
  const bot = host.run(["start"], { SOKOBAN_HOST: "" });
  const page = await fetch(await bot.prints(/http:\/\/(127\.0\.0\.1|localhost):\d+\S*/));
  assert.match(await page.text(), /<html/i);
  await bot.prints(/DISCORD_TOKEN=/);
  await bot.prints(/saved in .*sokoban\.db/);
  assert.deepEqual(host.discord.requests, []);
  assert.equal(await bot.stop("SIGINT"), 0);
});

Deno.test("start warns when Discord sends the app's interactions elsewhere", async () => {
  await using host = new Host();
  host.discord.application.interactions_endpoint_url = "https://bot.example/interactions";
  const { process } = await host.connect("gateway");
  assert.match(process.stderr, /Clear the Interactions Endpoint URL/);
  assert.equal(await process.stop("SIGHUP"), 0);
});

Deno.test("a KV Connect token is read from .env", async () => {
  await using host = new Host();
  await Deno.writeTextFile(`${host.folder}/.env`, "DENO_KV_ACCESS_TOKEN=from-the-file\n");
  let authorization;
  host.discord.inject(/POST \/kv/, 1, (request) => {
    authorization = request.headers.get("authorization");
    return new Response(null, { status: 401 });
  });
  await host.run(["start"], { SOKOBAN_STORE: `${host.discord.origin}/kv` }).exited;
  assert.equal(authorization, "Bearer from-the-file");
});
