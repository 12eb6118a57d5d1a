/** Stored levels: the form that all share, and those that players have created. */
import { z } from "zod";
import type { Level } from "../../levels/level.ts";
import type { Key, Slot } from "../needs.ts";
import { playerPrefix } from "./players.ts";

export const levelSchema = z.object({
  id: z.string(),
  text: z.string(),
  title: z.string().optional(),
  author: z.string().optional(),
  par: z.object({ pushes: z.int(), proved: z.boolean() }).optional(),
  solution: z.string().optional(),
  unverified: z.boolean().optional(),
});

/** The largest board takes 41 KB of a value's 64 KiB. A longer solution leaves only its par. */
const MAX_SOLUTION_MOVES = 20_000;
const MAX_NAME_LENGTH = 100;

/** The level, cut to what one stored value holds. */
export function storable(level: Level): Level {
  return {
    ...level,
    title: level.title?.slice(0, MAX_NAME_LENGTH),
    author: level.author?.slice(0, MAX_NAME_LENGTH),
    solution: level.solution && level.solution.length > MAX_SOLUTION_MOVES
      ? undefined
      : level.solution,
  };
}

/** The creator's name is kept apart from the level, so that copies of the level do not carry it. */
const creationSchema = z.object({ level: levelSchema, creator: z.string() });
export type Creation = z.infer<typeof creationSchema>;

export function creationSlot(playerId: string, levelId: string): Slot<Creation> {
  return { key: [...playerPrefix(playerId), "created", levelId], schema: creationSchema };
}

const bestKnownSchema = levelSchema.pick({ par: true, solution: true }).required({ par: true });

/** The best win of a copied level whose par is not proved. It names no player. */
export function bestKnownSlot(levelId: string): Slot<z.infer<typeof bestKnownSchema>> {
  return { key: ["proof", levelId], schema: bestKnownSchema };
}

export const DAILIES: Key = ["daily"];

export function dailySlot(day: number): Slot<Level> {
  return { key: [...DAILIES, String(day)], schema: levelSchema };
}
