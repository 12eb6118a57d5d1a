/** Records of group games, which are races and shared boards: they name several players, and end. */
import { z } from "zod";
import type { Level } from "../../levels/level.ts";
import type { Key, Slot } from "../needs.ts";
import { placeSchema } from "./attempts.ts";
import { guildPrefix } from "./guilds.ts";
import { levelSchema } from "./levels.ts";
import { sortable } from "./listing.ts";
import { playerPrefix } from "./players.ts";
import { memberSchema } from "./wins.ts";

const runnerSchema = memberSchema.extend({
  joinedAt: z.number(),
  result: z.object({ score: z.int(), hinted: z.int(), at: z.number() }).optional(),
});

const raceSchema = z.object({
  place: placeSchema.optional(),
  runners: z.array(runnerSchema),
  /** When it is deleted. */
  endsAt: z.number().optional(),
});
export type Race = z.infer<typeof raceSchema>;

export function raceSlot(scope: string): Slot<Race> {
  return { key: ["race", scope], schema: raceSchema };
}

export function raceLevelSlot(scope: string): Slot<Level> {
  return { key: ["race", scope, "level"], schema: levelSchema };
}

export const groupRefSchema = z.object({ scope: z.string(), level: z.string() });
export type GroupRef = z.infer<typeof groupRefSchema>;

export function joinedPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "joined"];
}

/** Leads from a player to a group game that names them, for when they are forgotten. */
export function joinedSlot(playerId: string, { scope, level }: GroupRef): Slot<GroupRef> {
  return { key: [...joinedPrefix(playerId), `${scope}.${level}`], schema: groupRefSchema };
}

export function membersPrefix({ scope, level }: GroupRef): Key {
  return ["member", scope, level];
}

/** Leads back from a group game to the player, for when it ends. */
export function memberSlot(playerId: string, group: GroupRef): Slot<boolean> {
  return { key: [...membersPrefix(group), playerId], schema: z.boolean() };
}

/** How many group games were started on one day. */
const startedSchema = z.object({ day: z.int(), count: z.int() });
export type Started = z.infer<typeof startedSchema>;

export function guildStartedSlot(guildId: string): Slot<Started> {
  return { key: [...guildPrefix(guildId), "started"], schema: startedSchema };
}

/** Kept under a digest of the day and the player, so that being forgotten gives no new quota. */
export function playerStartedSlot(digest: string): Slot<Started> {
  return { key: ["started", digest], schema: startedSchema };
}

export const ENDINGS: Key = ["ending"];

export const endingSchema = groupRefSchema.extend({ at: z.number() });
export type Ending = z.infer<typeof endingSchema>;

/** A note to look at a group game at a certain time. The soonest sorts first. */
export function endingSlot({ at, scope, level }: Ending): Slot<Ending> {
  return { key: [...ENDINGS, sortable(at, 13), scope, level], schema: endingSchema };
}
