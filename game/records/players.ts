/** What is stored about a player, apart from games. All of it is under one prefix. */
import { z } from "zod";
import { NOTATIONS } from "../../engine/typed_moves.ts";
import type { Key, Slot } from "../needs.ts";
import { bestsSchema } from "./scores.ts";

export function playerPrefix(playerId: string): Key {
  return ["player", playerId];
}

export const CONTROLS = ["arrows", "push"] as const;
export type Controls = typeof CONTROLS[number];

/** How boards are shown. A choice that this release does not know must not cost a whole record. */
export const lookSchema = z.object({
  /** Any name: the front end knows which it can draw. */
  theme: z.string().optional().catch(undefined),
  controls: z.enum(CONTROLS).optional().catch(undefined),
  /** Who the player is in tiles and pictures. Any name, as for the theme. */
  character: z.string().optional().catch(undefined),
});
export type Look = z.infer<typeof lookSchema>;

/** The look alone, out of a record that holds more. */
export function lookOf({ theme, controls, character }: Look): Look {
  return { theme, controls, character };
}

export const streakSchema = z.object({
  last: z.int(),
  length: z.int(),
  longest: z.int(),
  /** The length of an earlier run that one missed day parts from this one. */
  beforeGap: z.int().optional(),
});
export type Streak = z.infer<typeof streakSchema>;

const playerSchema = lookSchema.extend({
  /** Tells this profile from any that the same account had before it was forgotten. */
  generation: z.string().default(""),
  /** The player has asked to be forgotten, and that is not finished. */
  forgetting: z.boolean().optional(),
  /** The player has won a game since they last chose a theme, and so needs no legend. */
  knowsTheme: z.boolean().optional(),
  notation: z.enum(NOTATIONS).optional().catch(undefined),
  /** Whether the player wants their games private. Without a choice, the server's setting holds. */
  private: z.boolean().optional(),
  /** The servers' settings that were in force, and so were overruled, when they chose public games. */
  publicDespite: z.array(z.string()).optional(),
  /** The game that the player touched last. Slash commands act on it. */
  current: z.object({ scope: z.string(), level: z.string(), pack: z.string().optional() })
    .optional(),
  /** The level of their own play, which `/sokoban start` resumes. */
  solo: z.string().optional(),
  /** Different levels won. */
  solved: z.int(),
  /**
   * No count of wins: it goes up with every change to bests, imports and standings, so that a commit which checks
   * this record has checked those too.
   */
  wins: z.int(),
  streak: streakSchema.optional(),
  /** Wins in the campaign since the player was last pointed to the daily level. */
  winsSinceDailyTip: z.int().optional(),
  /** The servers where the player has won, latest first. */
  guilds: z.array(z.string()),
});
export type Player = z.infer<typeof playerSchema>;

export function newPlayer(generation: string): Player {
  return { generation, solved: 0, wins: 0, guilds: [] };
}

export function playerSlot(playerId: string): Slot<Player> {
  return { key: [...playerPrefix(playerId), "profile"], schema: playerSchema };
}

export const bestSchema = bestsSchema.extend({
  stars: z.int(),
  /** Where the best was made with help: the most stars that were won without. */
  unhelpedStars: z.int().optional(),
  at: z.number(),
});
export type Best = z.infer<typeof bestSchema>;

export function bestsPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "best"];
}

export function bestSlot(playerId: string, levelId: string): Slot<Best> {
  return { key: [...bestsPrefix(playerId), levelId], schema: bestSchema };
}

const unlockedSchema = z.array(z.string());

/** The ids of levels that are open and not yet solved. */
export function unlockedSlot(playerId: string): Slot<string[]> {
  return { key: [...playerPrefix(playerId), "unlocked"], schema: unlockedSchema };
}

export const helpSchema = z.object({ kind: z.enum(["hint", "replay"]), at: z.number() });
export type Help = z.infer<typeof helpSchema>;

/** The latest help that the player took on a board, in any mode. */
export function helpSlot(playerId: string, levelId: string): Slot<Help> {
  return { key: [...playerPrefix(playerId), "help", levelId], schema: helpSchema };
}

const lastWinSchema = z.object({ scope: z.string(), level: z.string(), id: z.string() });

/** Not in the profile, so that a crew's win can be noted for all of them without reading theirs. */
export function lastWinSlot(playerId: string): Slot<z.infer<typeof lastWinSchema>> {
  return { key: [...playerPrefix(playerId), "last-win"], schema: lastWinSchema };
}
