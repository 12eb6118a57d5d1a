/** What is stored about a player, apart from games. All of it is under one prefix. */
import { z } from "zod";
import { NOTATIONS } from "../../engine/typed_moves.ts";
import type { Progress } from "../../levels/unlocks.ts";
import { THEME_NAMES } from "../render/themes.ts";
import type { Slot } from "./records.ts";
import type { Key } from "./store.ts";
import type { Reader } from "./transaction.ts";

export function playerPrefix(playerId: string): Key {
  return ["player", playerId];
}

export const CONTROLS = ["arrows", "push"] as const;
export type Controls = typeof CONTROLS[number];

const pointerSchema = z.object({
  scope: z.string(),
  level: z.string(),
  pack: z.string().optional(),
});

export const streakSchema = z.object({ last: z.int(), length: z.int(), longest: z.int() });

const playerSchema = z.object({
  theme: z.enum(THEME_NAMES).optional(),
  controls: z.enum(CONTROLS).optional(),
  notation: z.enum(NOTATIONS).optional(),
  /** Whether games that the player opens are private. */
  private: z.boolean().optional(),
  /** The game that the player touched last. Slash commands act on it. */
  current: pointerSchema.optional(),
  /** The level of their own play, which `/sokoban start` resumes. */
  solo: z.string().optional(),
  /** Different levels won. */
  solved: z.int(),
  /** Counts every win, so that this record changes with the bests and standings that it guards. */
  wins: z.int(),
  lastWin: z.object({ scope: z.string(), level: z.string() }).optional(),
  /** Stars in the shipped packs, and how many of those levels were won with hints. */
  stars: z.object({ score: z.int(), hinted: z.int() }).optional(),
  streak: streakSchema.optional(),
  /** The servers where the player has won, latest first. */
  guilds: z.array(z.string()),
});
export type Player = z.infer<typeof playerSchema>;

export function newPlayer(): Player {
  return { solved: 0, wins: 0, guilds: [] };
}

export function playerSlot(playerId: string): Slot<Player> {
  return { key: [...playerPrefix(playerId), "profile"], schema: playerSchema };
}

const bestSchema = z.object({
  pushes: z.int(),
  moves: z.int(),
  hinted: z.boolean(),
  stars: z.int(),
  at: z.number(),
});
export type Best = z.infer<typeof bestSchema>;

export function bestSlot(playerId: string, levelId: string): Slot<Best> {
  return { key: [...playerPrefix(playerId), "best", levelId], schema: bestSchema };
}

const unlockedSchema = z.array(z.string());

/** The ids of levels that are open and not yet solved. */
export function unlockedSlot(playerId: string): Slot<string[]> {
  return { key: [...playerPrefix(playerId), "unlocked"], schema: unlockedSchema };
}

export interface StoredProgress extends Progress {
  bests: Map<string, Best>;
}

export async function loadProgress(reader: Reader, playerId: string): Promise<StoredProgress> {
  const [bests, unlocked] = await Promise.all([
    reader.all([...playerPrefix(playerId), "best"], bestSchema),
    reader.peek(unlockedSlot(playerId)),
  ]);
  return { bests, unlocked: new Set(unlocked) };
}
