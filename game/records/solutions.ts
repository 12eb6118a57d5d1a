/** The moves of a player's records: their best by pushes and, if another win holds it, by moves. */
import type { Key, Reader, Slot, Transaction } from "../needs.ts";
import {
  deleteLongText,
  type LongText,
  longTextSchema,
  readLongText,
  writeLongText,
} from "./long_text.ts";
import { playerPrefix } from "./players.ts";
import type { Figure } from "./scores.ts";

/** Where the solutions from a player's own play of a level are. */
export function soloSolutionsKey(playerId: string, levelId: string): Key {
  return [...playerPrefix(playerId), "solution", levelId];
}

/** A daily level's or a race's are kept with its game. */
export function contestSolutionsKey(gameKey: Key): Key {
  return [...gameKey, "solution"];
}

function solutionSlot(key: Key, figure: Figure): Slot<LongText> {
  return { key: figure === "pushes" ? key : [...key, figure], schema: longTextSchema };
}

/** LURD letters in any case, or "" if there are none. */
export async function readSolution(reader: Reader, key: Key, figure: Figure): Promise<string> {
  const slot = solutionSlot(key, figure);
  const head = await reader.peek(slot);
  return head ? readLongText(reader, slot.key, head) : "";
}

export async function writeSolution(
  tx: Transaction,
  key: Key,
  figure: Figure,
  moves: string,
): Promise<void> {
  const slot = solutionSlot(key, figure);
  tx.write(slot, writeLongText(tx, slot.key, await readSolution(tx, key, figure), moves));
}

export async function deleteSolution(tx: Transaction, key: Key, figure: Figure): Promise<void> {
  const slot = solutionSlot(key, figure);
  const head = await tx.peek(slot);
  if (head) deleteLongText(tx, slot.key, head);
  tx.delete(slot.key);
}
