/** A win, as it was when it happened, so that it can be drawn, shared and replayed later. */
import { z } from "zod";
import type { Key, Reader, Slot, Transaction } from "../needs.ts";
import {
  deleteLongText,
  longTextSchema,
  readLongText,
  writeLongText,
  writeText,
} from "./long_text.ts";
import { helpSchema } from "./players.ts";
import { lengthSchema, scoreSchema } from "./scores.ts";

export const memberSchema = z.object({ id: z.string(), name: z.string() });
export type Member = z.infer<typeof memberSchema>;

const winEventSchema = z.discriminatedUnion("kind", [
  /** How the win compares with the player's best by pushes, and what that is now. */
  z.object({
    kind: z.literal("best"),
    verdict: z.enum(["first", "better", "no_better"]),
    best: scoreSchema,
  }),
  /** The same for the best by moves, where that is another win. */
  z.object({
    kind: z.literal("best_by_moves"),
    verdict: z.enum(["better", "no_better"]),
    best: scoreSchema,
  }),
  /** An imported solution that is shorter than the player's own record, by pushes or by moves. */
  z.object({ kind: z.literal("imported"), best: lengthSchema }),
  /** The try began with a file's moves, so it joins the imported solutions, if they have room. */
  z.object({ kind: z.literal("from_file"), isKept: z.boolean() }),
  /** `until` is when the player's wins of the board will stop being marked. */
  z.object({
    kind: z.literal("helped"),
    by: helpSchema.shape.kind,
    until: z.number().optional(),
  }),
  z.object({ kind: z.literal("beat_par"), by: z.int() }),
  z.object({ kind: z.literal("beat_move_par"), by: z.int() }),
  z.object({ kind: z.literal("pack_finished") }),
  z.object({ kind: z.literal("pack_opened"), title: z.string() }),
  /** The player has come far enough to be told of push controls. */
  z.object({ kind: z.literal("push_tip") }),
  z.object({ kind: z.literal("streak"), days: z.int(), serverDays: z.int().optional() }),
  /** The level is another player's, in this server's gallery, and the winner has not liked it. */
  z.object({ kind: z.literal("likeable") }),
  /** A daily level was won too late to count. */
  z.object({ kind: z.literal("daily_missed") }),
  /** A race was won after its deadline. */
  z.object({ kind: z.literal("race_missed") }),
  /** An earlier day's level was won, which counts for nothing. */
  z.object({ kind: z.literal("practice") }),
  /** The player's place in the contest. Absent if they have none, or one too low to be counted. */
  z.object({ kind: z.literal("rank"), rank: z.int().optional() }),
  /** The player has not won today's daily level, and is due a reminder. */
  z.object({ kind: z.literal("daily_tip") }),
]);
export type WinEvent = z.infer<typeof winEventSchema>;

const winSchema = scoreSchema.extend({
  /** The square where the player ended. */
  player: z.int(),
  /** On a shared board, everybody who moved in the winning try. */
  crew: z.array(memberSchema).optional(),
  events: z.array(winEventSchema),
  lurd: longTextSchema,
});
type StoredWin = z.infer<typeof winSchema>;

export interface Win extends Omit<StoredWin, "lurd"> {
  id: string;
}

/** The id of a game's last win in format 1, whose Share and Replay buttons name no win. */
export const UNNAMED_WIN = "0";

export function winSlot(gameKey: Key, id: string): Slot<StoredWin> {
  return { key: [...gameKey, "win", id], schema: winSchema };
}

export async function readWin(reader: Reader, gameKey: Key, id: string): Promise<Win | undefined> {
  const stored = await reader.peek(winSlot(gameKey, id));
  if (!stored) return undefined;
  const { lurd: _, ...win } = stored;
  return { id, ...win };
}

/** The moves of a win, or "" if they are not stored. */
export async function readWinningMoves(reader: Reader, gameKey: Key, id: string): Promise<string> {
  const slot = winSlot(gameKey, id);
  const stored = await reader.peek(slot);
  return stored ? readLongText(reader, slot.key, stored.lurd) : "";
}

export function writeWin(tx: Transaction, gameKey: Key, { id, ...win }: Win, lurd: string): void {
  const slot = winSlot(gameKey, id);
  tx.write(slot, { ...win, lurd: writeLongText(tx, slot.key, "", lurd) });
}

/** The shorter solutions that a search has made of a win. */
export function shorterKey(gameKey: Key, id: string): Key {
  return [...winSlot(gameKey, id).key, "shorter"];
}

export async function deleteWin(tx: Transaction, gameKey: Key, id: string): Promise<void> {
  const slot = winSlot(gameKey, id);
  const stored = await tx.peek(slot);
  if (stored) deleteLongText(tx, slot.key, stored.lurd);
  tx.delete(slot.key);
  await writeText(tx, shorterKey(gameKey, id), "");
}
