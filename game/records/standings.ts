/**
 * A server's leaderboards. An entry's key sorts in rank order, so a page is one short read however
 * many players there are. Each player has a pointer to each of their entries.
 */
import { z } from "zod";
import type { Key, Slot } from "../needs.ts";
import { guildPrefix } from "./guilds.ts";
import { playerPrefix } from "./players.ts";

/** The leaderboard of stars. The others are named by a day, a week or a level's id. */
export const STARS = "stars";

export const standingSchema = z.object({
  name: z.string(),
  /** Stars on the leaderboard of stars, dailies solved on a week's, and pushes on the others. */
  score: z.int(),
  /** How many of the stars or dailies took help. On the others, 1 if the win did. */
  hinted: z.int(),
  /** On a level's or a day's leaderboard. Absent if it is from format 1, and they were not found. */
  moves: z.int().optional(),
  /** On a week's leaderboard: pushes over par, in all of its dailies together. */
  overPar: z.int().optional(),
  at: z.number(),
});
export type Standing = z.infer<typeof standingSchema>;

export function leaderboardPrefix(guildId: string, leaderboard: string): Key {
  return [...guildPrefix(guildId), "board", leaderboard];
}

export function standingSlot(guildId: string, leaderboard: string, rank: string): Slot<Standing> {
  return { key: [...leaderboardPrefix(guildId, leaderboard), rank], schema: standingSchema };
}

export const rankSchema = z.string();

export function pointersPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "standing"];
}

export function pointerSlot(playerId: string, guildId: string, leaderboard: string): Slot<string> {
  return { key: [...pointersPrefix(playerId), guildId, leaderboard], schema: rankSchema };
}
