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

export type Runner = z.infer<typeof runnerSchema>;

const raceSchema = z.object({
  place: placeSchema.optional(),
  runners: z.array(runnerSchema),
  /** Runners' times count from this. */
  startedAt: z.number().optional(),
  /** The deadline, after which the result is final. */
  closesAt: z.number().optional(),
  /** When it is deleted. */
  endsAt: z.number().optional(),
  /** Counts changes to the runners. */
  revision: z.int().default(0),
  /** A race from format 1 lacks this and `locale`, until its message is refreshed. */
  guildId: z.string().optional(),
  /** The language of its message. */
  locale: z.string().optional(),
  /** Its message, if the bot can edit that. It is `lost` once an edit has been refused. */
  posted: z.object({ channel: z.string(), message: z.string(), lost: z.boolean().optional() })
    .optional(),
}).transform((race) => ({
  ...race,
  // A race that was stored without them began with its first join, and is open while it is kept.
  startedAt: race.startedAt ?? race.runners.at(0)?.joinedAt ?? 0,
  closesAt: race.closesAt ?? race.endsAt ?? 0,
}));
export type Race = z.infer<typeof raceSchema>;

export function raceSlot(scope: string): Slot<Race> {
  return { key: ["race", scope], schema: raceSchema };
}

export function raceLevelSlot(scope: string): Slot<Level> {
  return { key: ["race", scope, "level"], schema: levelSchema };
}

export const REDRAWS: Key = ["redraw"];

export const redrawSchema = z.object({ scope: z.string(), channel: z.string(), at: z.number() });
export type Redraw = z.infer<typeof redrawSchema>;

/** A note that a race's message is out of date from a certain time. The soonest sorts first. */
export function redrawSlot(scope: string, at: number): Slot<Redraw> {
  return { key: [...REDRAWS, sortable(at, 13), scope], schema: redrawSchema };
}

/** Until when no replica may edit a race's message in this channel. */
export function pauseSlot(channel: string): Slot<number> {
  return { key: ["pause", channel], schema: z.number() };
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
