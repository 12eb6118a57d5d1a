import { type BotApi, botApi, TOKEN_FIX } from "../bot/discord/bot_api.ts";
import { registerCommands, removeCommands } from "../bot/discord/registration.ts";
import { SetupError } from "../bot/setup_error.ts";
import { commandDefinitions } from "../commands/mod.ts";
import type { Config } from "./config.ts";

export function apiFor({ DISCORD_TOKEN: token, DISCORD_API_URL: url }: Config): BotApi {
  if (!token) throw new SetupError(`DISCORD_TOKEN is not set. ${TOKEN_FIX}`);
  return botApi(url, token);
}

export function placeOf(guildId: string | undefined): string {
  return guildId ? `in server ${guildId}` : "for every server";
}

export async function updateCommands(api: BotApi, guildId: string | undefined): Promise<void> {
  const changed = await registerCommands(api, commandDefinitions(), guildId);
  const news = changed ? "Registered the commands" : "The commands are up to date";
  console.log(`${news} ${placeOf(guildId)}.`);
}

export async function register(config: Config): Promise<void> {
  const api = apiFor(config);
  await updateCommands(api, config.DISCORD_GUILD_ID);
  console.log(`Invite the bot: ${api.inviteLink}`);
}

/** `copy` is a server's id, or "global". */
export async function removeCopy(copy: string, config: Config): Promise<void> {
  const guildId = copy === "global" ? undefined : copy;
  const removed = await removeCommands(apiFor(config), commandDefinitions(), guildId);
  const news = removed ? "Removed the commands" : "The commands were not registered";
  console.log(`${news} ${placeOf(guildId)}.`);
  if (guildId === config.DISCORD_GUILD_ID) {
    const fix = guildId ? "unset" : "set";
    console.error(`The next start registers this copy again, unless you ${fix} DISCORD_GUILD_ID.`);
  }
}
