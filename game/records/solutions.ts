/** The moves of a player's best win of each level. */
import type { Reader, Slot, Transaction } from "../needs.ts";
import { type LongText, longTextSchema, readLongText, writeLongText } from "./long_text.ts";
import { playerPrefix } from "./players.ts";

function solutionSlot(playerId: string, levelId: string): Slot<LongText> {
  return { key: [...playerPrefix(playerId), "solution", levelId], schema: longTextSchema };
}

/** LURD letters in any case, or "" if the level is not solved. */
export async function readSolution(
  reader: Reader,
  playerId: string,
  levelId: string,
): Promise<string> {
  const slot = solutionSlot(playerId, levelId);
  const head = await reader.peek(slot);
  return head ? readLongText(reader, slot.key, head) : "";
}

export async function writeSolution(
  tx: Transaction,
  playerId: string,
  levelId: string,
  moves: string,
): Promise<void> {
  const slot = solutionSlot(playerId, levelId);
  tx.write(slot, writeLongText(tx, slot.key, await readSolution(tx, playerId, levelId), moves));
}
