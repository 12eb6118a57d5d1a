/** `sokoban doctor`: looks at a set-up without changing anything at Discord, and names each fix. */
import { ApplicationIntegrationType } from "discord-api-types/v10";
import { isDeepStrictEqual } from "node:util";
import { type Application, type BotApi, botApi, TOKEN_FIX } from "../bot/discord/bot_api.ts";
import { redact } from "../bot/log.ts";
import { SetupError } from "../bot/setup_error.ts";
import { commandDefinitions } from "../commands/mod.ts";
import type { Config } from "./config.ts";
import { openStore } from "./open_store.ts";

const KEY_FIX = "Copy DISCORD_PUBLIC_KEY from the app's General Information page";

/** What we say of a command, an option or a choice. Discord adds ids and more. */
const FIELDS = [
  ["type", "name", "name_localizations", "description", "description_localizations"],
  ["options", "required", "autocomplete", "choices", "value", "channel_types", "file_types"],
  ["min_value", "max_value", "min_length", "max_length", "default_member_permissions"],
].flat();

/** Only global commands of an app that users can install are registered with these. */
const INSTALL_FIELDS = ["contexts", "integration_types"];

/** Discord leaves out, or gives null for, whatever is false or empty. */
function comparable(value: unknown, fields?: string[]): unknown {
  if (value === undefined || value === null || value === false) return undefined;
  if (typeof value !== "object") return String(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value)
    .filter(([key]) => isList || !fields || fields.includes(key))
    .map(([key, inner]) => [
      key,
      comparable(inner, key.endsWith("_localizations") ? undefined : fields),
    ])
    .filter(([, inner]) => inner !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function allowsUserInstall({ integration_types_config: types }: Application): boolean {
  return ApplicationIntegrationType.UserInstall in (types ?? {});
}

async function checkCommands(api: BotApi, app: Application, guildId?: string): Promise<string> {
  const ours = commandDefinitions();
  const theirs = await api.registered(guildId);
  const fields = !guildId && allowsUserInstall(app) ? [...FIELDS, ...INSTALL_FIELDS] : FIELDS;
  const faults = [...new Set([...ours, ...theirs].map(({ name }) => name))].flatMap((name) => {
    const wanted = ours.find((command) => command.name === name);
    const found = theirs.find((command) => command.name === name);
    if (!found) return [`/${name} is missing`];
    if (!wanted) return [`/${name} is not this bot's`];
    const isSame = isDeepStrictEqual(comparable(wanted, fields), comparable(found, fields));
    return isSame ? [] : [`/${name} is outdated`];
  });
  const where = guildId ? `in server ${guildId}` : "for every server";
  if (faults.length === 0) return `Up to date ${where}.`;
  throw new SetupError(`${faults.join(", ")} (${where}). Run \`sokoban register\`.`);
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

export async function doctor(config: Config): Promise<void> {
  let problems = 0;
  const print = (verdict: string, subject: string, text: string): void =>
    console.log(redact(`${verdict.padEnd(8)}${subject}: ${text}`));

  async function check(subject: string, look: () => string | Promise<string>): Promise<void> {
    try {
      print("ok", subject, await look());
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      problems++;
      print("PROBLEM", subject, error.message);
    }
  }

  let discord: { api: BotApi; app: Application } | undefined;
  await check("Token", async () => {
    if (!config.DISCORD_TOKEN) throw new SetupError(`DISCORD_TOKEN is not set. ${TOKEN_FIX}`);
    const api = botApi(config.DISCORD_API_URL, config.DISCORD_TOKEN);
    discord = { api, app: await api.application() };
    return `Discord accepts it for the app ${JSON.stringify(discord.app.name)}.`;
  });
  if (discord) {
    const { api, app } = discord;
    await check("Commands", () => checkCommands(api, app, config.DISCORD_GUILD_ID));
    await check("Gateway or HTTP", () => checkDelivery(app, config.DISCORD_PUBLIC_KEY));
    if (allowsUserInstall(app)) print("ok", "User install", "On.");
    else {
      const fix = "Turn it on, on the app's Installation page, and run `sokoban register`.";
      print("note", "User install", `Off, so players cannot add the app for themselves. ${fix}`);
    }
  } else {
    print("skipped", "Commands, gateway or HTTP", "These need a token that Discord accepts.");
  }
  await check("Store", async () => {
    await (await openStore(config.SOKOBAN_STORE)).close();
    return "It opens and takes writes.";
  });
  if (problems > 0) throw new SetupError(`Problems found: ${problems}.`);
}
