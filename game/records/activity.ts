/** Who has played in a server this week. Each player has a record, so that no two wins collide. */
import { z } from "zod";
import type { Key, Slot } from "../needs.ts";
import { guildPrefix } from "./guilds.ts";
import { playerPrefix } from "./players.ts";

export const winsSchema = z.int();

export function weekPrefix(guildId: string, week: number): Key {
  return [...guildPrefix(guildId), "active", String(week)];
}

export function weekWinsSlot(guildId: string, week: number, playerId: string): Slot<number> {
  return { key: [...weekPrefix(guildId, week), playerId], schema: winsSchema };
}

export const activeSchema = z.object({ week: z.int(), wins: winsSchema });

export function activePrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "active"];
}

/** Leads from a player to their one record in a server. */
export function activeSlot(playerId: string, guildId: string): Slot<z.infer<typeof activeSchema>> {
  return { key: [...activePrefix(playerId), guildId], schema: activeSchema };
}
