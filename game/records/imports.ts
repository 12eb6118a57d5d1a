/**
 * What a player has brought in from files: solutions and saved games. They are kept apart from bests,
 * so nothing that ranks or unlocks can come upon them.
 */
import { z } from "zod";
import type { Level } from "../../levels/level.ts";
import type { Key, Reader, Slot, Transaction } from "../needs.ts";
import { levelSchema } from "./levels.ts";
import { sortable } from "./listing.ts";
import { readText, writeText } from "./long_text.ts";
import { playerPrefix } from "./players.ts";
import { lengthSchema } from "./scores.ts";
import { readSolutions, writeSolutions } from "./solutions.ts";

export const importedSchema = z.object({
  /** Fewest pushes first. */
  solutions: z.array(lengthSchema),
  /** A saved game waits for the level to be opened. */
  hasSavedGame: z.boolean(),
  /** What it takes of the player's room, in characters. */
  size: z.int(),
  /** When it first came, and its place in that file. */
  at: z.number(),
  number: z.int(),
});
export type ImportedRecord = z.infer<typeof importedSchema>;

export function importedPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "imported"];
}

export function importedSlot(playerId: string, levelId: string): Slot<ImportedRecord> {
  return { key: [...importedPrefix(playerId), levelId], schema: importedSchema };
}

const totalsSchema = z.object({
  /** The levels that have a solution. */
  solved: z.int(),
  size: z.int(),
});
export type ImportTotals = z.infer<typeof totalsSchema>;

export function importTotalsSlot(playerId: string): Slot<ImportTotals> {
  return { key: [...playerPrefix(playerId), "imports"], schema: totalsSchema };
}

/** The bulk of a level's import, which a list of levels need not read. */
export interface ImportedPlay {
  /** A copy, so that the solutions outlive their pack. */
  level: Level;
  /** In LURD, and in the order of the record's own. */
  solutions: string[];
  savedGame?: string;
}

function partsOf(playerId: string, levelId: string) {
  const prefix = [...playerPrefix(playerId), "imported-play", levelId];
  return {
    level: { key: [...prefix, "level"], schema: levelSchema },
    solutions: [...prefix, "solutions"],
    savedGame: [...prefix, "saved"],
  };
}

export async function readImportedPlay(
  reader: Reader,
  playerId: string,
  levelId: string,
): Promise<ImportedPlay | undefined> {
  const parts = partsOf(playerId, levelId);
  const [level, solutions, savedGame] = await Promise.all([
    reader.peek(parts.level),
    readSolutions(reader, parts.solutions),
    readText(reader, parts.savedGame),
  ]);
  return level && { level, solutions, savedGame: savedGame || undefined };
}

/** With neither a solution nor a saved game, it leaves no record. */
export async function writeImportedPlay(
  tx: Transaction,
  playerId: string,
  { level, solutions, savedGame = "" }: ImportedPlay,
): Promise<void> {
  const parts = partsOf(playerId, level.id);
  if (solutions.length > 0 || savedGame) tx.write(parts.level, level);
  else tx.delete(parts.level.key);
  await Promise.all([
    writeSolutions(tx, parts.solutions, solutions),
    writeText(tx, parts.savedGame, savedGame),
  ]);
}

/** The solutions in the file of a pack, which wait for its importer to call them their own. */
export function offerPrefix(playerId: string, packUid: string): Key {
  return [...playerPrefix(playerId), "offer", packUid];
}

/** Present while the offer stands. */
export function offerSlot(playerId: string, packUid: string): Slot<boolean> {
  return { key: [...offerPrefix(playerId, packUid), "open"], schema: z.boolean() };
}

export function offeredKey(playerId: string, packUid: string, number: number): Key {
  return [...offerPrefix(playerId, packUid), sortable(number, 4)];
}
