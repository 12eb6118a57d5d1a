/** The moves of a player's records: their best by pushes and, if another win holds it, by moves. */
import type { Key, Reader, Transaction } from "../needs.ts";
import { readText, writeText } from "./long_text.ts";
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

function keyFor(key: Key, figure: Figure): Key {
  return figure === "pushes" ? key : [...key, figure];
}

/** LURD letters in any case, or "" if there are none. */
export function readSolution(reader: Reader, key: Key, figure: Figure): Promise<string> {
  return readText(reader, keyFor(key, figure));
}

/** "" deletes it. */
export function writeSolution(
  tx: Transaction,
  key: Key,
  figure: Figure,
  moves: string,
): Promise<void> {
  return writeText(tx, keyFor(key, figure), moves);
}

/** Several solutions are stored as one text. */
export async function readSolutions(reader: Reader, key: Key): Promise<string[]> {
  return (await readText(reader, key)).split(" ").filter(Boolean);
}

export function writeSolutions(tx: Transaction, key: Key, solutions: string[]): Promise<void> {
  return writeText(tx, key, solutions.join(" "));
}
