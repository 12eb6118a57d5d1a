/** What is stored about a server. */
import { z } from "zod";
import type { Key, Slot } from "../needs.ts";
import { type Streak, streakSchema } from "./players.ts";

export function guildPrefix(guildId: string): Key {
  return ["guild", guildId];
}

const settingsSchema = z.object({
  /** Where games may be public. Empty means everywhere. */
  channels: z.array(z.string()),
  privateByDefault: z.boolean(),
  /** How often `privateByDefault` has been switched on. */
  timesMadePrivate: z.int().default(0),
});
export type GuildSettings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: GuildSettings = {
  channels: [],
  privateByDefault: false,
  timesMadePrivate: 0,
};

export function settingsSlot(guildId: string): Slot<GuildSettings> {
  return { key: [...guildPrefix(guildId), "settings"], schema: settingsSchema };
}

export function guildStreakSlot(guildId: string): Slot<Streak> {
  return { key: [...guildPrefix(guildId), "streak"], schema: streakSchema };
}

export const dailyPostSchema = z.object({
  /** Absent while the post is off. */
  channel: z.string().optional(),
  locale: z.string().optional(),
  stopped: z.enum(["gone", "forbidden", "no_token"]).optional(),
  /** The hour of the UTC day from which it is due. Absent, it is midnight. */
  hour: z.int().optional(),
  /** The last day whose post a bot has taken on, and when it was first and last tried. */
  claim: z.object({
    day: z.int(),
    first: z.number(),
    at: z.number(),
    sent: z.boolean(),
    /** Where it has been tried that day, latest last. Format 1 tried only the post's own channel. */
    channels: z.array(z.string()).optional(),
  }).optional(),
  /** The first day that should have a post and has had none. */
  owedFrom: z.int().optional(),
  /** The last day without a post, among those before the latest post. */
  skipped: z.int().optional(),
});
export type DailyPost = z.infer<typeof dailyPostSchema>;

/** These have a prefix of their own, so that finding them reads no other server's records. */
export const DAILY_POSTS: Key = ["daily-post"];

export function dailyPostSlot(guildId: string): Slot<DailyPost> {
  return { key: [...DAILY_POSTS, guildId], schema: dailyPostSchema };
}
