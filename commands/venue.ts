/** What the server and channel of an interaction allow. */
import { Refusal } from "../bot/discord/refusal.ts";
import { asPrivate, isPublicPost, type Reply } from "../bot/discord/reply.ts";
import { DEFAULT_SETTINGS, type GuildSettings, settingsSlot } from "../bot/store/guilds.ts";
import type { Context } from "./command.ts";

export function requireGuild({ guildId, t }: Context): string {
  if (guildId === undefined) throw new Refusal(t.faults.serverOnly);
  return guildId;
}

export function requireManager(ctx: Context): string {
  const guildId = requireGuild(ctx);
  if (!ctx.may.manageServer) throw new Refusal(ctx.t.faults.needsManageServer);
  return guildId;
}

export async function settingsOf({ db, guildId }: Context): Promise<GuildSettings> {
  return (guildId && await db.peek(settingsSlot(guildId))) || DEFAULT_SETTINGS;
}

function allowsPublic({ channelIds }: Context, { channels }: GuildSettings): boolean {
  return channels.length === 0 || channelIds.some((id) => channels.includes(id));
}

export function mentionChannels(ids: string[]): string {
  return ids.map((id) => `<#${id}>`).join(" ");
}

/** For what makes no sense unless others can see it. */
export async function requirePublic(ctx: Context): Promise<void> {
  const settings = await settingsOf(ctx);
  if (!allowsPublic(ctx, settings)) {
    throw new Refusal(ctx.t.admin.notHere(mentionChannels(settings.channels)));
  }
}

/** Makes a new message private where the server allows no public games. Every reply comes here. */
export async function fitToChannel(ctx: Context, reply: Reply): Promise<Reply> {
  return isPublicPost(reply) && !allowsPublic(ctx, await settingsOf(ctx))
    ? asPrivate(reply)
    : reply;
}
