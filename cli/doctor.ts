/** `sokoban doctor`: looks at a set-up without changing anything at Discord, and names each fix. */
import { ApiError } from "../bot/discord/api_error.ts";
import { type Application, type BotApi, isOutsideServer } from "../bot/discord/bot_api.ts";
import { changesTo, isAmong } from "../bot/discord/command_changes.ts";
import { allowsInstall, commandsFor } from "../bot/discord/registration.ts";
import { requireRoom, stockOf } from "../bot/discord/tile_stock.ts";
import { redact } from "../bot/log.ts";
import { TILE_SET } from "../bot/render/tile_set.ts";
import { SetupError } from "../bot/setup_error.ts";
import { commandDefinitions } from "../commands/mod.ts";
import { loadConfig } from "./config.ts";
import { checkActivity, checkPublicUrl } from "./doctor_real_time.ts";
import { examineEnvFile } from "./env_file.ts";
import { openStore } from "./open_store.ts";
import { apiFor, placeOf } from "./register.ts";

const KEY_FIX = "Copy DISCORD_PUBLIC_KEY from the app's General Information page";

/** Each server costs a request. */
const SERVERS_CHECKED = 25;

/** What is right, or else what is worth knowing. A problem is thrown. */
export type Finding = string | { note: string };

async function checkCommands(api: BotApi, app: Application, guildId?: string): Promise<string> {
  const wanted = commandsFor(app, commandDefinitions(), guildId);
  const faults = changesTo(await api.registered(guildId), wanted);
  if (faults.length === 0) return `Up to date ${placeOf(guildId)}.`;
  throw new SetupError(`${faults.join(", ")} (${placeOf(guildId)}). Run \`sokoban register\`.`);
}

/** The servers that have their own copy of the commands as well as the global one. */
async function findDoubles(
  api: BotApi,
  configured: string | undefined,
): Promise<{ doubled: string[]; isComplete: boolean }> {
  const ours = commandDefinitions();
  const hasCopy = async (guildId?: string): Promise<boolean> =>
    (await api.registered(guildId)).some((found) => isAmong(ours, found));
  if (!await hasCopy()) return { doubled: [], isComplete: true };
  const guildIds = configured ? [configured] : await api.guildIds(SERVERS_CHECKED + 1);
  const doubled = [];
  for (const guildId of guildIds.slice(0, SERVERS_CHECKED)) {
    // A server that added the bot without its commands refuses to list them.
    if (await hasCopy(guildId).catch(noneIfOutside)) doubled.push(guildId);
  }
  return { doubled, isComplete: guildIds.length <= SERVERS_CHECKED };
}

function noneIfOutside(error: unknown): false {
  if (error instanceof ApiError && isOutsideServer(error.answer)) return false;
  throw error;
}

function describeDouble(guildId: string, configured: string | undefined): string {
  const fix = configured
    ? "To keep only that server's, run `sokoban register --remove global`. To keep the global ones, " +
      `unset DISCORD_GUILD_ID and run \`sokoban register --remove ${guildId}\`.`
    : `Run \`sokoban register --remove ${guildId}\`.`;
  return `The commands are registered both globally and in server ${guildId}, which lists them twice. ${fix}`;
}

function checkDelivery(app: Application, key: string | undefined): string {
  const endpoint = app.interactions_endpoint_url;
  const setting = endpoint
    ? `The app is set to HTTP, at ${endpoint}`
    : "The app is set to the gateway";
  if (key && key.toLowerCase() !== app.verify_key.toLowerCase()) {
    throw new SetupError(`${setting}, and the public key is not this app's. ${KEY_FIX}.`);
  }
  if (!endpoint) {
    const aside = " `sokoban serve` gets nothing until you set the Interactions Endpoint URL.";
    return `${setting}: run \`sokoban start\`.${key ? aside : ""}`;
  }
  if (key) return `${setting}: run \`sokoban serve\` there.`;
  throw new SetupError(
    `${setting}, so \`sokoban start\` gets nothing. ${KEY_FIX} and run \`sokoban serve\`, ` +
      "or clear the Interactions Endpoint URL on that page.",
  );
}

/** Missing tiles are no fault of the set-up, unless they cannot be uploaded. */
async function checkTiles(api: BotApi): Promise<Finding> {
  const stock = stockOf(await api.emoji());
  requireRoom(stock);
  if (stock.missing.length === 0) return `All ${TILE_SET.length} are uploaded.`;
  return {
    note: `${stock.missing.length} of ${TILE_SET.length} are missing, so boards use emoji. ` +
      "`sokoban start` uploads them, and so does `sokoban serve` with DISCORD_TOKEN.",
  };
}

export async function doctor(): Promise<void> {
  let problems = 0;
  const print = (verdict: string, subject: string, text: string): void =>
    console.log(redact(`${verdict.padEnd(8)}${subject}: ${text}`));

  async function check(subject: string, look: () => Finding | Promise<Finding>): Promise<void> {
    try {
      const finding = await look();
      if (typeof finding === "string") print("ok", subject, finding);
      else print("note", subject, finding.note);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      problems++;
      print("PROBLEM", subject, error.message);
    }
  }

  for (const [index, { isFault, text }] of examineEnvFile().entries()) {
    if (isFault) problems++;
    print(isFault ? "PROBLEM" : index === 0 ? "ok" : "note", "Settings", text);
  }
  const config = loadConfig();

  let discord: { api: BotApi; app: Application } | undefined;
  await check("Token", async () => {
    if (!config.DISCORD_TOKEN && problems > 0) {
      throw new SetupError("No DISCORD_TOKEN was read. Mend the settings above first.");
    }
    const api = apiFor(config);
    discord = { api, app: await api.application() };
    return `Discord accepts it for the app ${JSON.stringify(discord.app.name)}.`;
  });
  if (discord) {
    const { api, app } = discord;
    await check("Commands", () => checkCommands(api, app, config.DISCORD_GUILD_ID));
    try {
      const { doubled, isComplete } = await findDoubles(api, config.DISCORD_GUILD_ID);
      for (const guildId of doubled) {
        problems++;
        print("PROBLEM", "Copies", describeDouble(guildId, config.DISCORD_GUILD_ID));
      }
      if (!isComplete) print("note", "Copies", `Only ${SERVERS_CHECKED} servers were looked at.`);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      print("skipped", "Copies", error.message);
    }
    await check("Gateway or HTTP", () => checkDelivery(app, config.DISCORD_PUBLIC_KEY));
    await check("Tiles", () => checkTiles(api));
    if (config.SOKOBAN_PUBLIC_URL || config.DISCORD_CLIENT_SECRET) {
      await check("Activity", () => checkActivity(config, api, app));
    }
    if (allowsInstall(app, "user")) print("ok", "User install", "On.");
    else {
      const fix = "Turn it on, on the app's Installation page, and run `sokoban register`.";
      print("note", "User install", `Off, so players cannot add the app for themselves. ${fix}`);
    }
  } else {
    print(
      "skipped",
      "Commands, tiles, gateway or HTTP",
      "These need a token that Discord accepts.",
    );
  }
  const { SOKOBAN_PUBLIC_URL: publicUrl, PORT: port } = config;
  if (publicUrl) await check("Real time", () => checkPublicUrl(publicUrl, port));
  await check("Store", async () => {
    await (await openStore(config.SOKOBAN_STORE)).close();
    return "It opens and takes writes.";
  });
  if (problems > 0) throw new SetupError(`Problems found: ${problems}.`);
}
