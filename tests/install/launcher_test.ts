/** The launcher of the checkout or, with SOKOBAN_INSTALLED, an installed `sokoban` command. */
import assert from "node:assert/strict";
import { BotProcess, inPackage, LAUNCHER } from "../support/bot_process.ts";
import type { Json } from "../support/discord_rules.ts";
import { Host } from "../support/host.ts";
import { interaction, press, slash } from "../support/payloads.ts";
import { BOT_TOKEN } from "../support/stand_in_discord.ts";
import { until } from "../support/until.ts";

const ANN = "101";
const LEVEL = "#####\n#@$.#\n#####\n";

const TASK = [Deno.execPath(), "task", "--config", inPackage("deno.json")];

function launch(host: Host, args: string[], env: Record<string, string> = {}, launcher = LAUNCHER) {
  env = { ...env, DISCORD_API_URL: host.discord.apiUrl };
  return new BotProcess(args, { folder: host.folder, env, launcher });
}

Deno.test("the command plays from any folder, with the store and packs that .env names", async (t) => {
  await using host = new Host();
  await using elsewhere = new Host();
  const { discord } = host;
  const place = `${elsewhere.folder}/odd, place`;
  await Deno.mkdir(`${place}/packs`, { recursive: true });
  await Deno.writeTextFile(`${place}/packs/house.xsb`, LEVEL);
  await Deno.symlink(place, `${host.folder}/link`);
  await Deno.writeTextFile(
    `${place}/settings`,
    `DISCORD_TOKEN=${BOT_TOKEN}\nSOKOBAN_STORE=${place}/new/games.db\nSOKOBAN_PACKS=link/packs\n`,
  );
  await Deno.symlink(`${place}/settings`, `${host.folder}/.env`);
  await using bot = launch(host, ["start"], { SOKOBAN_STORE: "", SOKOBAN_THEME: "emoji" });
  await bot.prints(/is online/);

  /** Waits for an answer that may be deferred. */
  async function answer(payload: Json, pattern: RegExp) {
    await discord.sendOverGateway(payload);
    const exchange = discord.exchange(payload);
    const sent = () => [exchange.callback!, ...exchange.edits, ...exchange.followUps];
    const found = await until(
      () => `${pattern} in ${JSON.stringify(sent())}\n${bot.output}`,
      () => sent().find(({ json }) => pattern.test(JSON.stringify(json))),
    );
    return { data: found.json.data ?? found.json, files: found.files };
  }

  await t.step("the host's pack", async () => {
    await answer(slash(ANN, "start", { level: "house/1" }), /House|house/);
  });
  await t.step("a hint", async () => {
    await answer(slash(ANN, "start", { level: "classics/1" }), /First Push/);
    await answer(slash(ANN, "hint"), /💡 Push box \S+ up/);
  });
  await t.step("a win picture and its replay", async () => {
    await answer(slash(ANN, "move", { moves: "u" }), /solved it/);
    const shared = await answer(slash(ANN, "share"), /\.png/);
    assert.match(await shared.files[0].text(), /^.PNG/);
    const buttons = shared.data.components.flatMap((row: Json) => row.components);
    const { emoji } = buttons.find((button: Json) => button.label === "Replay");
    const replay = await answer(press(ANN, shared, emoji.name), /\.gif/);
    assert.match(await replay.files[0].text(), /^GIF89a/);
  });
  await t.step("a win picture in Korean, whose fonts are read only now", async () => {
    await answer({ ...slash(ANN, "share"), locale: "ko" }, /\.png/);
  });
  await t.step("a generated level", async () => {
    await answer(slash(ANN, "random", { difficulty: "easy" }), /⭐/);
  });
  await t.step("an import", async () => {
    discord.inject(/GET \/attachments/, 1, () => new Response(LEVEL));
    const file = {
      filename: "one.xsb",
      size: LEVEL.length,
      url: `${discord.origin}/attachments/9`,
    };
    const payload = interaction(2, ANN, {
      name: "sokoban",
      options: [{ type: 1, name: "import", options: [{ type: 11, name: "file", value: "9" }] }],
      resolved: { attachments: { 9: file } },
    });
    await answer(payload, /1 level/);
  });
  await t.step("other languages", () => {
    assert(discord.commands.get("global")[0].description_localizations);
  });
  assert.equal(await bot.stop("SIGTERM"), 0, bot.output);
  assert((await Deno.stat(`${place}/new/games.db`)).size > 0);
});

Deno.test("the playground serves its page, and Ctrl+C stops it", async () => {
  await using host = new Host();
  await using bot = launch(host, ["start"]);
  const url = await bot.prints(/http:\/\/127\S+/);
  const text = async (path: string) => (await fetch(new URL(path, url))).text();
  assert.match(await text("/"), /importmap/);
  assert.match(await text("/main.ts"), /new Session/);
  assert.match(await text("/lit/lit-html.js"), /litHtmlVersions/);
  const page = await text(await bot.prints(/http:\S+\/play/));
  const [, folder] = page.match(/"(static\/\w+\/)/)!;
  assert.match(await text(`${folder}web/client/platform.ts`), /function logIn/);
  assert.match(await text(`${folder}lib/@discord/embedded-app-sdk/output/index.mjs`), /DiscordSDK/);
  assert.equal(await bot.stop("SIGINT"), 0, bot.output);
});

Deno.test("a killed launcher leaves no bot behind", async () => {
  await using host = new Host();
  await using bot = launch(host, ["start"]);
  const url = await bot.prints(/http:\/\/127\S+/);
  await bot.stop("SIGKILL");
  await assert.rejects(fetch(url));
});

Deno.test("the exit code comes back, for a file anywhere", async () => {
  await using host = new Host();
  await using elsewhere = new Host();
  await Deno.writeTextFile(`${elsewhere.folder}/a, b.xsb`, LEVEL);
  assert.equal(await launch(host, ["solve", `${elsewhere.folder}/a, b.xsb`]).exited, 0);
  assert.equal(await launch(host, ["solve", "absent.xsb"]).exited, 1);
  assert.equal(await launch(host, ["solve"]).exited, 2);
});

Deno.test("a backup goes to any folder, and is restored to a store in another", async () => {
  await using host = new Host();
  await using drive = new Host();
  await using next = new Host();
  const bot = await host.connect("http");
  await bot.send(slash(ANN, "start"));
  const file = `${drive.folder}/games.backup`;
  await using backup = launch(host, ["backup", file]);
  assert.equal(await backup.exited, 0, backup.output);
  await using restore = launch(host, ["restore", file], { SOKOBAN_STORE: `${next.folder}/a/b.db` });
  assert.equal(await restore.exited, 0, restore.output);
  assert.match(restore.stdout, /Restored [1-9]/);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  for (const [name, launcher] of [["sokoban", LAUNCHER], ["deno task", TASK]] as const) {
    Deno.test(`${signal} stops \`${name} start\` cleanly`, async () => {
      await using host = new Host();
      // The task runs in the checkout, whose .env must not choose how the bot starts.
      await using bot = launch(host, ["start"], { DISCORD_TOKEN: BOT_TOKEN }, launcher);
      await bot.prints(/is online/);
      assert.equal(await bot.stop(signal), 0, bot.output);
      assert.match(bot.stderr, /Stopping/);
    });
  }
}

Deno.test("`deno task` needs no shell or other program, and returns the exit code", async () => {
  await using host = new Host();
  await using task = launch(host, ["sokoban", "solve"], { PATH: host.folder }, TASK);
  assert.equal(await task.exited, 2, task.output);
  assert.match(task.stderr, /missing required argument/);
});

Deno.test("the command waits for a level that is piped in late", async () => {
  await using host = new Host();
  const piped = ["sh", "-c", `(sleep 2; echo '${LEVEL}') | "$@"`, "sh", ...LAUNCHER];
  await using solve = launch(host, ["solve", "/dev/stdin"], {}, piped);
  assert.equal(await solve.exited, 0, solve.output);
});

Deno.test("a signal that ends a level command shows in the exit code", async () => {
  await using host = new Host();
  await using generate = launch(host, ["generate", "--difficulty", "easy", "--count", "1000"]);
  await generate.prints(/###/);
  assert.equal(await generate.stop("SIGTERM"), 143, generate.output);
});

Deno.test("killing `deno task serve` stops its bot", async () => {
  await using host = new Host();
  const env = { DISCORD_PUBLIC_KEY: host.discord.signer.publicKey, DISCORD_TOKEN: BOT_TOKEN };
  const bot = launch(host, ["serve"], env, TASK);
  // This resolves once the bot, which shares the task's output, has closed it.
  await bot.prints(/interactions/).finally(() => bot.stop("SIGKILL"));
  assert.match(bot.stderr, /Stopping/);
});
