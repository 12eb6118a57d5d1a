/** What a server and a channel allow, and who sees a game. Every answer is from the settings as they are now. */
import type { Actor } from "./actor.ts";
import type { Reader } from "./needs.ts";
import { refuse } from "./problem.ts";
import { DEFAULT_SETTINGS, type GuildSettings, settingsSlot } from "./records/guilds.ts";
import type { Player } from "./records/players.ts";

export function requireGuild({ guildId }: Actor): string {
  return guildId ?? refuse({ code: "server_only" });
}

export function requireManager(actor: Actor): string {
  const guildId = requireGuild(actor);
  return actor.manager ? guildId : refuse({ code: "needs_manager" });
}

export async function settingsOf(reader: Reader, { guildId }: Actor): Promise<GuildSettings> {
  return (guildId && await reader.peek(settingsSlot(guildId))) || DEFAULT_SETTINGS;
}

export function allowsPublic({ channelIds = [] }: Actor, { channels }: GuildSettings): boolean {
  return channels.length === 0 || channelIds.some((id) => channels.includes(id));
}

/** For what makes no sense unless others can see it. */
export async function requirePublic(reader: Reader, actor: Actor): Promise<void> {
  const settings = await settingsOf(reader, actor);
  if (!allowsPublic(actor, settings)) {
    refuse({ code: "not_public_here", channels: settings.channels });
  }
}

/**
 * Names the present spell of "Make games private" in this server. Choosing public games overrules
 * that spell alone, so switching the setting on always reaches games in progress.
 */
export function privateSpell({ guildId }: Actor, settings: GuildSettings): string | undefined {
  return settings.privateByDefault ? `${guildId}.${settings.timesMadePrivate}` : undefined;
}

export interface Visibility {
  private: boolean;
  /** Whose choice decided it. Absent if nobody has made one. */
  by?: "channel" | "player" | "server";
}

/** Who sees the games of a player's own that are posted here. */
export function visibilityOf(
  actor: Actor,
  player: Player | undefined,
  settings: GuildSettings,
): Visibility {
  if (!allowsPublic(actor, settings)) return { private: true, by: "channel" };
  if (player?.private) return { private: true, by: "player" };
  const spell = privateSpell(actor, settings);
  if (spell && !player?.publicDespite?.includes(spell)) return { private: true, by: "server" };
  return { private: false, by: player?.private === false ? "player" : undefined };
}
