/** The terminal commands. Each is loaded when it runs, so that none pays for another's libraries. */
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { redact, startLogging } from "../bot/log.ts";
import { SetupError } from "../bot/setup_error.ts";
import { FIGURES } from "../engine/optimizer/figure.ts";
import { MAX_LEVELS } from "../levels/formats/collection.ts";
import { EXTENSIONS, WRITERS } from "../levels/formats/registry.ts";
import { DIFFICULTIES } from "../levels/generator/difficulty.ts";
import { loadConfig } from "./config.ts";
import { explainAndLoadConfig } from "./env_file.ts";

const EXIT = { success: 0, failure: 1, usage: 2 };

const LEVEL_FILE_HELP = `a level file: .${EXTENSIONS.join(", .")} or a digit grid`;
const WHICH_STORE_HELP = `
  SOKOBAN_STORE       a file, or a postgres:// or KV Connect URL (default: as for the bot)`;
const STORE_HELP = `
  SOKOBAN_STORE       where games are saved (default: a file in your data folder)
  SOKOBAN_PACKS       a folder of level files to offer to every player
  SOKOBAN_MEMORY_MB   what all of the bot's processes may use together (default: 512)
  SOKOBAN_RATE_LIMIT  interactions a second for one player (default: 50; 0 for no limit)
  SOKOBAN_THEME       the theme of players who chose none (default: tiles)`;
const TOKEN_HELP = `
  DISCORD_TOKEN       the bot's token, from Discord's developer portal
  DISCORD_GUILD_ID    register the commands in this server only`;
const ADDRESS_HELP = `
  PORT, SOKOBAN_HOST  where to listen (default port: 8000)`;
const KEY_HELP = `
  DISCORD_PUBLIC_KEY  the app's public key, from Discord's developer portal`;

function environment(...parts: string[]): string {
  return `\nEnvironment (a .env file is read if present):${parts.join("")}`;
}

function seconds(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Give a number of seconds above 0.");
  return Number(text);
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function commandCopy(text: string): string {
  if (/^(global|\d{1,20})$/.test(text)) return text;
  throw new InvalidArgumentError('Give "global", or the number that Copy Server ID gives.');
}

function program(): Command {
  const sokoban = new Command("sokoban")
    .description("Sokoban for Discord.")
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride();

  sokoban.command("start")
    .description("run the bot over Discord's gateway or, without a token, in a local playground")
    .addHelpText("after", environment(TOKEN_HELP, ADDRESS_HELP, STORE_HELP))
    .action(async () => (await import("./start.ts")).start(explainAndLoadConfig()));

  sokoban.command("serve")
    .description("take interactions over HTTP: POST /interactions and GET /healthz")
    .addHelpText("after", environment(KEY_HELP, ADDRESS_HELP, STORE_HELP))
    .action(async () => (await import("./serve.ts")).serve(explainAndLoadConfig()));

  sokoban.command("register")
    .description("register the slash commands and print the invite link")
    .option("--remove <copy>", 'remove one copy instead: "global", or a server\'s id', commandCopy)
    .addHelpText("after", environment(TOKEN_HELP))
    .action(async ({ remove }) => {
      const { register, removeCopy } = await import("./register.ts");
      const config = explainAndLoadConfig();
      await (remove ? removeCopy(remove, config) : register(config));
    });

  sokoban.command("doctor")
    .description(
      "check the settings, token, commands, tiles, gateway or HTTP, and store; name each fix",
    )
    .addHelpText("after", environment(TOKEN_HELP, KEY_HELP, STORE_HELP))
    .action(async () => (await import("./doctor.ts")).doctor());

  sokoban.command("backup")
    .description("save the whole store in a file; the bot can keep running")
    .argument("<file>", "the file to write")
    .addHelpText("after", environment(WHICH_STORE_HELP))
    .action(async (file) => (await import("./backup.ts")).backup(file, loadConfig()));

  sokoban.command("restore")
    .description("fill the store from a backup; stop the bot first")
    .argument("<file>", "a file that sokoban backup made")
    .option("--force", "replace everything in a store that is not empty")
    .addHelpText("after", environment(WHICH_STORE_HELP))
    .action(async (file, flags) =>
      (await import("./restore.ts")).restore(file, flags, loadConfig())
    );

  sokoban.command("solve")
    .description("solve each level of a file")
    .argument("<file>", "a level file")
    .option("--time <seconds>", "the limit for each level", seconds, 10)
    .option("--optimal", "find the fewest pushes")
    .option("--json", "print a line of JSON for each level: index, status, lurd and ms")
    .addOption(
      new Option("--sok", "print the file in .sok form, with the solutions added").conflicts(
        "json",
      ),
    )
    .action(async (file, flags) => (await import("./solve.ts")).solveFile(file, flags));

  sokoban.command("optimize")
    .description(
      "print a level file in .sok form, with a shorter solution first where it finds one",
    )
    .argument("<file>", "a level file with solutions")
    .option("--time <seconds>", "the limit for each level", seconds, 10)
    .addOption(
      new Option("--for <figure>", "what to lower first; the other breaks ties").choices(FIGURES)
        .default("pushes"),
    )
    .option(
      "--json",
      "print a line of JSON for each level: index, lurd, and the chosen figure before and after",
    )
    .action(async (file, flags) => (await import("./optimize.ts")).optimizeFile(file, flags));

  sokoban.command("check")
    .description("say whether each level of a file can be played; exits with 1 if any cannot")
    .argument("<file>", LEVEL_FILE_HELP)
    .option("--json", "print a line of JSON for each level: index, title, author, board or error")
    .action(async (file, flags) => (await import("./check.ts")).checkFile(file, flags));

  sokoban.command("convert")
    .description("print a level file in another format")
    .argument("<file>", LEVEL_FILE_HELP)
    .addOption(
      new Option("--to <format>", "the format to write").choices([...WRITERS.keys()])
        .makeOptionMandatory(),
    )
    .action(async (file, flags) => (await import("./convert.ts")).convertFile(file, flags));

  sokoban.command("generate")
    .description("print new levels in .sok form, each with a solution of the fewest pushes")
    .addOption(
      new Option("--difficulty <name>", "how hard").choices(DIFFICULTIES).default("medium"),
    )
    .option("--count <n>", "how many levels", wholeNumber(1, MAX_LEVELS), 1)
    .option(
      "--seed <n>",
      "the first level's seed; later levels count on from it (default: random)",
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      "--shaped",
      "composed rooms with floor to spare, like the bot's random and daily levels",
    )
    .action(async (flags) => (await import("./generate.ts")).generateFile(flags));

  return sokoban;
}

/** Runs a command line and resolves to its exit code. */
export async function run(args: string[]): Promise<number> {
  startLogging("text");
  try {
    await program().parseAsync(args, { from: "user" });
    return EXIT.success;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
    console.error(redact(error instanceof SetupError ? error.message : Deno.inspect(error)));
    return EXIT.failure;
  }
}
