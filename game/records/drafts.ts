/** What a player typed into a form that was refused. */
import { z } from "zod";
import type { Key, Slot } from "../needs.ts";
import { playerPrefix } from "./players.ts";

export const draftSchema = z.object({
  /** One for each of the form's boxes. */
  texts: z.array(z.string()),
  at: z.number(),
});
export type Draft = z.infer<typeof draftSchema>;

export function draftsPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "draft"];
}

export function draftSlot(playerId: string, id: string): Slot<Draft> {
  return { key: [...draftsPrefix(playerId), id], schema: draftSchema };
}
