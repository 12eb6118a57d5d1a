import { type BotApi, botApi, TOKEN_FIX } from "../bot/discord/bot_api.ts";
import { SetupError } from "../bot/setup_error.ts";
import { commandDefinitions } from "../commands/mod.ts";
import type { Config } from "./config.ts";

export async function register(config: Config): Promise<BotApi> {
  const { DISCORD_TOKEN: token, DISCORD_GUILD_ID: guildId } = config;
  if (!token) throw new SetupError(`DISCORD_TOKEN is not set. ${TOKEN_FIX}`);
  const api = botApi(config.DISCORD_API_URL, token);
  await api.register(commandDefinitions(), guildId);
  console.log(`Registered the commands ${guildId ? `in server ${guildId}` : "for every server"}.`);
  console.log(`Invite the bot: ${api.inviteLink}`);
  return api;
}
