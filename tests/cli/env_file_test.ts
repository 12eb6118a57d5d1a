import assert from "node:assert/strict";
import { realpathSync } from "node:fs";
import iconv from "iconv-lite";
import { BotProcess, inPackage, LAUNCHER, plannedFlags, RUN } from "../support/bot_process.ts";
import { Host } from "../support/host.ts";
import { BOT_TOKEN } from "../support/stand_in_discord.ts";

const SECRET = "MTIzNDU2.Gabcde.hunter2";

const SCRIPT = `
  import { loadConfig } from ${JSON.stringify(import.meta.resolve("../../cli/config.ts"))};
  import * as env from ${JSON.stringify(import.meta.resolve("../../cli/env_file.ts"))};
  try { loadConfig(); } catch (error) { console.error(error); }
  console.log(JSON.stringify(env.examineEnvFile()));`;

/** What is found in a folder of these files, with only the permissions that `start` gets. */
function examine(files: Record<string, string | Uint8Array>, variables = {}) {
  const cwd = realpathSync(Deno.makeTempDirSync());
  try {
    for (const [name, data] of Object.entries({ ...files, "look.js": SCRIPT })) {
      if (name.endsWith("/")) Deno.mkdirSync(`${cwd}/${name}`);
      else {Deno.writeFileSync(
          `${cwd}/${name}`,
          typeof data === "string" ? iconv.encode(data, "utf-8") : data,
        );}
    }
    const inherited = Object.entries(Deno.env.toObject())
      .filter(([name]) => /^(HOME|DENO_DIR|XDG_CACHE_HOME|NPM_CONFIG_REGISTRY)$/.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      DISCORD_API_URL: "http://127.0.0.1:9",
      ...variables,
    };
    const options = { cwd, env, clearEnv: true };
    const args = [...RUN, ...plannedFlags(["start"], options), "look.js"];
    const result = new Deno.Command(Deno.execPath(), { ...options, args }).outputSync();
    const [output, errors] = [result.stdout, result.stderr].map((bytes) =>
      new TextDecoder().decode(bytes)
    );
    assert.ok(result.success, errors);
    assert.doesNotMatch(output + errors, /hunter2/i);
    const findings = JSON.parse(output.replaceAll(cwd, "/HERE"));

    const texts = (wanted: boolean) =>
      findings.filter(({ isFault }) => isFault === wanted).map(({ text }) => text);
    return { facts: texts(false), faults: texts(true) };
  } finally {
    Deno.removeSync(cwd, { recursive: true });
  }
}

function matchAll(lines: string[], patterns: RegExp[]) {
  assert.equal(lines.length, patterns.length, lines.join("\n"));
  patterns.forEach((pattern, at) => assert.match(lines[at], pattern));
}

Deno.test("a host is told which file was read, what it sets and what is overridden", () => {
  const text = `DISCORD_TOKEN=${SECRET}\r\nPORT=81\r\nPGPASSWORD=hunter2\r\nDISCORD_GUILD_ID=\r\n` +
    'TOKEN=old\r\nGITHUB_TOKEN="hunter2\r\nhunter2 goes on"\r\nhunter2==\r\n';
  const { facts, faults } = examine({ ".env": iconv.encode(text, "utf-16") }, {
    PORT: "82",
    SOKOBAN_PORT: "tcp://x",
  });
  assert.deepEqual(faults, []);
  matchAll(facts, [
    /^Read \/HERE\/\.env, which sets DISCORD_TOKEN, PGPASSWORD, PORT\.$/,
    /environment overrides PORT\./,
    /Line 6 .* GITHUB_TOKEN, which the bot does not read/,
    /Line 8 .* nothing that the bot reads/,
  ]);
});

Deno.test("the example file has no fault", () => {
  const { facts, faults } = examine({ ".env": Deno.readFileSync(inPackage(".env.example")) });
  matchAll([...facts, ...faults], [/sets none of the bot's settings/]);
});

Deno.test("a file saved as .env.txt is pointed out", () => {
  const stray = { ".env.txt": `DISCORD_TOKEN=${SECRET}` };
  const { facts, faults } = examine(stray);
  matchAll(facts, [/There is no \/HERE\/\.env,/]);
  matchAll(faults, [/\/HERE\/\.env\.txt is not read\. Rename it to \.env/]);
  matchAll(examine({ ...stray, ".env": "PORT=81" }).faults, [/Move DISCORD_TOKEN from it/]);
  matchAll(examine({ ...stray, ".env": `DISCORD_TOKEN=${SECRET}` }).faults, []);
});

Deno.test("each line that misses is named, with its fix", () => {
  const rename = /Rename it to DISCORD_TOKEN/i;
  const cases: [string, RegExp][] = [
    [`TOKEN=${SECRET}`, /Line 1 of \.env sets TOKEN,.* Rename it to DISCORD_TOKEN/],
    [`discord_token=${SECRET}`, rename],
    [`DISCORD_BOT_TOKEN = ${SECRET}`, rename],
    [`discord-token=${SECRET}`, rename],
    [`DISORD_TOKEN=${SECRET}`, rename],
    [`set DISCORD_TOKEN=${SECRET}`, rename],
    [`$env:DISCORD_TOKEN="${SECRET}"`, rename],
    ["GUILD_ID=500", /to DISCORD_GUILD_ID/],
    ["DATABASE_URL=postgres://me:hunter2@db/x", /to SOKOBAN_STORE/],
    ["pgsslmode=require", /to PGSSLMODE/],
    ["SOKOBAN_THEEM=ascii", /SOKOBAN_THEEM.*spelling/],
    [`DISCORD_TOKEN: ${SECRET}`, /Write it as DISCORD_TOKEN=value/],
    [`"token": "${SECRET}",`, /Write it as DISCORD_TOKEN=value/],
    [
      "SOKOBAN_STORE: postgres://me:hunter2@db/x?sslmode=require",
      /Write it as SOKOBAN_STORE=value/,
    ],
    [SECRET, /Line 15 of \.env is not NAME=value/],
  ];
  const { faults } = examine({ ".env": cases.map(([line]) => line).join("\n") });
  matchAll(faults, cases.map(([, words]) => words));
});

Deno.test("a value that was mangled is named", () => {
  const faultsOf = (file: string | Uint8Array) => examine({ ".env": file }).faults;
  matchAll(faultsOf(`DISCORD_TOKEN=“${SECRET}”`), [/DISCORD_TOKEN in \.env has a curly/]);
  matchAll(faultsOf(`PORT="80\nDISCORD_TOKEN=${SECRET}\nPGUSER="me"`), [/PORT in \.env has/]);
  matchAll(faultsOf(iconv.encode("PGPASSWORD=hunter2é", "latin1")), [/PGPASSWORD.*UTF-8/]);
  matchAll(faultsOf(`${"#".repeat(200)}\nPGPASSWORD=hunter2\0`), [/Line 2.*UTF-8/, /PGPASSWORD/]);
});

Deno.test("what Docker passes on is examined too", () => {
  const { facts, faults } = examine({}, {
    TOKEN: SECRET,
    PORT: '"81"',
    DISCORD_PUBLIC_KEY: '"hunter2',
    PGPASSWORD: '"hunter2"',
  });
  matchAll(faults.sort(), [
    /DISCORD_PUBLIC_KEY in the environment has a curly or unmatched quote/,
    /The environment sets TOKEN.*DISCORD_TOKEN/,
  ]);
  matchAll(facts, [/There is no/, /PGPASSWORD in the environment is in quotes/]);
});

Deno.test("a .env that cannot be read is a fault", () => {
  matchAll(examine({ ".env/": "" }).faults, [/Cannot read \/HERE\/\.env: .*readable file/]);
});

/** Runs a command through the launcher until it prints `last`, and resolves to all that it printed. */
async function launch(host: Host, command: string, last: RegExp, variables = {}) {
  const env = { ...variables, DISCORD_API_URL: host.discord.apiUrl };
  const bot = new BotProcess([command], { folder: host.folder, env, launcher: LAUNCHER });
  await bot.prints(last).finally(() => bot.stop("SIGTERM"));
  assert(!bot.output.includes(BOT_TOKEN), bot.output);
  return bot.output;
}

Deno.test("start and doctor explain a misplaced token, and send nobody to reset it", async () => {
  const cases: [string, string, RegExp][] = [
    [".env.txt", "DISCORD_TOKEN", /There is no \S+\.env,[^]*\.env\.txt is not read\. Rename/],
    [".env", "TOKEN", /sets TOKEN, .* Rename it to DISCORD_TOKEN/],
  ];
  for (const [file, name, words] of cases) {
    await using host = new Host();
    await Deno.writeTextFile(`${host.folder}/${file}`, `${name}=${BOT_TOKEN}\n`);
    const started = await launch(host, "start", /Play in your browser[^]*Discord/);
    const examined = await launch(host, "doctor", /Problems found: 2/);
    assert.match(examined, /PROBLEM Settings: /);
    for (const output of [started, examined]) {
      assert.match(output, words);
      assert.doesNotMatch(output, /Reset Token/);
    }
  }
});

Deno.test("the bot goes online from a UTF-16 .env, and from quotes that Docker kept", async () => {
  await using host = new Host();
  const quoted = { DISCORD_TOKEN: `"${BOT_TOKEN}"` };
  assert.match(await launch(host, "start", /is online/, quoted), /There is no \S+\.env,/);
  const file = iconv.encode(`DISCORD_TOKEN=${BOT_TOKEN}\r\n`, "utf-16");
  await Deno.writeFile(`${host.folder}/.env`, file);
  assert.match(
    await launch(host, "start", /is online/),
    /Read \S+\.env, which sets DISCORD_TOKEN\./,
  );
  assert.match(await launch(host, "doctor", /Store: /), /ok +Settings: Read .*\nok +Token/);
});

Deno.test("the file is named even when a value in it stops the command", async () => {
  await using host = new Host();
  await Deno.writeTextFile(`${host.folder}/.env`, "SOKOBAN_THEME=pink\n");
  for (const command of ["start", "doctor", "serve", "register"]) {
    assert.match(await launch(host, command, /cannot be "pink"/), /Read .* sets SOKOBAN_THEME\./);
  }
});
