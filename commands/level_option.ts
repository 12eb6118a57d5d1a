/** The `level` option: what a player may type there, and what is suggested. */
import type { APIApplicationCommandOptionChoice } from "discord-api-types/v10";
import { z } from "zod";
import { clip, starLine } from "../bot/render/text.ts";
import type { LevelSummary } from "../game/mod.ts";
import { MAX_STARS } from "../levels/level.ts";
import type { Context } from "./command.ts";
import { dotted } from "./views/labels.ts";
import { accepted } from "./views/problems.ts";

const MAX_SUGGESTIONS = 25;

/** A suggestion can be left as text, and then only its first part names the level. */
export const levelOption = z.string().transform((typed) => typed.split(" · ")[0]).optional();

export function addressOf({ place }: LevelSummary): string {
  return `${place.pack}/${place.number}`;
}

/** A lock, or the stars earned so far. */
export function badgeOf({ lock, best }: LevelSummary): string {
  return lock ? "🔒" : starLine(best?.stars ?? 0, MAX_STARS);
}

export async function suggestLevels(
  { t, game, actor }: Context,
  typed: string,
): Promise<APIApplicationCommandOptionChoice<string>[]> {
  const { levels } = accepted(t, await game.suggestLevels(actor, typed, MAX_SUGGESTIONS));
  return levels.map((each) => ({
    name: dotted(addressOf(each), clip(each.level.title ?? "", 45), badgeOf(each)),
    value: addressOf(each),
  }));
}
