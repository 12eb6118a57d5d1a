/** A player's own settings. */
import type { Actor, Request } from "./actor.ts";
import type { World } from "./needs.ts";
import { readPlayer } from "./players.ts";
import type { GuildSettings } from "./records/guilds.ts";
import { type Look, lookOf, type Player, playerSlot } from "./records/players.ts";
import { privateSpell, settingsOf, type Visibility, visibilityOf } from "./venue.ts";

export const AUDIENCES = ["public", "private", "server"] as const;

/** The servers whose setting a player can overrule at one time. */
const MAX_OVERRULED = 20;

export interface Preferences extends Look {
  /** Who sees the player's games. "server" leaves it to each server's setting. */
  audience?: typeof AUDIENCES[number];
}

export interface PlayerSettings {
  look: Look;
  visibility: Visibility;
  /** The choice that is in force here. */
  audience: typeof AUDIENCES[number];
}

/** Changes only what `wanted` mentions. */
export function prefer(
  actor: Actor,
  player: Player,
  settings: GuildSettings,
  { theme, controls, character, audience }: Preferences,
): void {
  if (theme && theme !== player.theme) player.knowsTheme = undefined;
  player.theme = theme ?? player.theme;
  player.controls = controls ?? player.controls;
  player.character = character ?? player.character;
  if (!audience) return;
  player.private = audience === "server" ? undefined : audience === "private";
  const spells = new Set([privateSpell(actor, settings) ?? [], player.publicDespite ?? []].flat());
  player.publicDespite = audience === "public" ? [...spells].slice(0, MAX_OVERRULED) : undefined;
}

export function setPreferences(
  { db }: World,
  actor: Actor,
  wanted: Preferences,
  request: Request,
): Promise<PlayerSettings> {
  return db.transactOnce(actor.id, request, async (tx, isRepeat) => {
    const [player, settings] = await Promise.all([
      readPlayer(tx, { actor, request }),
      settingsOf(tx, actor),
    ]);
    if (Object.values(wanted).some(Boolean) && !await isRepeat) {
      prefer(actor, player, settings, wanted);
      tx.write(playerSlot(actor.id), player);
    }
    const visibility = visibilityOf(actor, player, settings);
    const leavesItToServer = player.private === undefined || visibility.by === "server";
    const audience = leavesItToServer ? "server" : player.private ? "private" : "public";
    return { look: lookOf(player), visibility, audience };
  });
}
