/** What lets a player into the real-time client. A secret is never stored, only its hash. */
import { z } from "zod";
import type { Key, Slot } from "../needs.ts";
import { playerPrefix } from "./players.ts";

/** Where the player asked to go. With neither, it is the game that they touched last. */
const destinationSchema = z.object({
  game: z.object({ scope: z.string(), owner: z.string(), level: z.string() }).optional(),
  /** An address, such as `classics/3`. */
  level: z.string().optional(),
});
export type Destination = z.infer<typeof destinationSchema>;

/** It has no place for a moderator's or a manager's rights, which could be withdrawn meanwhile. */
export const passSchema = destinationSchema.extend({
  name: z.string(),
  globalName: z.string().optional(),
  guildId: z.string().optional(),
  channelIds: z.array(z.string()).optional(),
  roleIds: z.array(z.string()).optional(),
  locale: z.string(),
  until: z.number(),
});
export type Pass = z.infer<typeof passSchema>;

export type PassKind = "link" | "session";

export function passesPrefix(playerId: string, kind: PassKind): Key {
  return [...playerPrefix(playerId), kind];
}

export function passSlot(playerId: string, kind: PassKind, hash: string): Slot<Pass> {
  return { key: [...passesPrefix(playerId, kind), hash], schema: passSchema };
}

/** What the player last asked to open inside Discord, whose launch can carry no data. */
export function launchSlot(playerId: string): Slot<Pass> {
  return { key: [...playerPrefix(playerId), "launch"], schema: passSchema };
}
