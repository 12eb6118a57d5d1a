/** What a server's moderators have decided about posting, and about single players. */
import { createHash } from "node:crypto";
import { z } from "zod";
import type { Key, Slot } from "../needs.ts";
import { guildPrefix } from "./guilds.ts";
import { playerPrefix } from "./players.ts";

const postingRulesSchema = z.object({
  who: z.union([z.enum(["everybody", "nobody"]), z.object({ role: z.string() })]),
  needsApproval: z.boolean(),
});
export type PostingRules = z.infer<typeof postingRulesSchema>;

export const OPEN_POSTING: PostingRules = { who: "everybody", needsApproval: false };

export function postingRulesSlot(guildId: string): Slot<PostingRules> {
  return { key: [...guildPrefix(guildId), "posting"], schema: postingRulesSchema };
}

export const SANCTIONS = ["barred", "unranked"] as const;

/** Barred from posting levels, or taken off the standings. */
export type Sanction = typeof SANCTIONS[number];

const sanctionedSchema = z.object({
  /** Absent once the player has been forgotten. */
  player: z.string().optional(),
  sanctions: z.array(z.enum(SANCTIONS)),
});
export type Sanctioned = z.infer<typeof sanctionedSchema>;

/** By `sanctionKey`. All are in one record, so that a leaderboard needs one read to know them. */
export function sanctionsSlot(guildId: string): Slot<Record<string, Sanctioned>> {
  const schema = z.record(z.string(), sanctionedSchema);
  return { key: [...guildPrefix(guildId), "sanctions"], schema };
}

/** A hash, so that a sanction can outlast the player's id. Being forgotten must not lift it. */
export function sanctionKey(guildId: string, playerId: string): string {
  return createHash("sha256").update(`${guildId} ${playerId}`).digest("base64url").slice(0, 16);
}

export function sanctionedInPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "sanctioned"];
}

/** Leads from a player to a server whose sanctions name them, for when they are forgotten. */
export function sanctionedInSlot(playerId: string, guildId: string): Slot<boolean> {
  return { key: [...sanctionedInPrefix(playerId), guildId], schema: z.boolean() };
}
