/** The boards that a player is drawing in the editor, where they are called drafts. */
import { z } from "zod";
import type { Key, Slot } from "../needs.ts";
import { playerPrefix } from "./players.ts";

export const sketchSchema = z.object({
  title: z.string(),
  /** XSB rows, which need not be playable yet. */
  board: z.string(),
  /** Counts the saves, from 1. */
  revision: z.int(),
  at: z.number(),
});
export type StoredSketch = z.infer<typeof sketchSchema>;

export function sketchesPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "sketch"];
}

export function sketchSlot(playerId: string, id: string): Slot<StoredSketch> {
  return { key: [...sketchesPrefix(playerId), id], schema: sketchSchema };
}
