/**
 * Solutions and saved games that a player has brought in from files. An imported solution is shown
 * and exported as theirs, and earns nothing: no star, no unlock and no place on a leaderboard.
 */
import { type Solution, verify } from "../engine/rules.ts";
import { boardOf, type Level } from "../levels/level.ts";
import { bestsAmong, byLength, type Shortest } from "./bests.ts";
import type { Reader, Transaction, World } from "./needs.ts";
import { type Asker, readPlayer } from "./players.ts";
import {
  type ImportedPlay,
  type ImportedRecord,
  importedSlot,
  type ImportTotals,
  importTotalsSlot,
  readImportedPlay,
  writeImportedPlay,
} from "./records/imports.ts";
import { storable } from "./records/levels.ts";
import { playerSlot } from "./records/players.ts";
import type { Turn } from "./turn.ts";

/** For each player: as much as their packs can hold. Boards and moves take a byte a character. */
export const IMPORT_ROOM_MB = 50;

/** About what a level's records take, beside its board and moves. */
const RECORD_SIZE = 500;

/**
 * More than a level's records are kept, since an export can hold several pairs of them: from the
 * player's own play, from a daily and from practice. With this many it stays under a file's limit.
 */
const MOST_OF_A_LEVEL = { solutions: 10, moves: 300_000 };

/** With the largest level on top, inside the 1,000 writes and 800 KiB that a Deno KV commit holds. */
const BATCH = { levels: 100, characters: 150_000 };

const NO_TOTALS: ImportTotals = { solved: 0, size: 0 };

export async function importedBests(
  reader: Reader,
  playerId: string,
  levelId: string,
): Promise<Shortest | undefined> {
  return bestsAmong((await reader.peek(importedSlot(playerId, levelId)))?.solutions ?? []);
}

/** Those that win, once each and fewest pushes first. Both records are kept, then whatever fits. */
function worthKeeping(level: Level, candidates: string[]): Solution[] {
  const replayed = candidates.flatMap((moves) => verify(boardOf(level), moves) ?? []);
  const all = [...new Map(replayed.map((each) => [each.lurd, each])).values()]
    .sort((a, b) => byLength(a, b, "pushes"));
  const kept = new Set(Object.values(bestsAmong(all) ?? {}));
  for (const solution of all) {
    const moves = kept.values().reduce((sum, each) => sum + each.moves, solution.moves);
    if (kept.size < MOST_OF_A_LEVEL.solutions && moves <= MOST_OF_A_LEVEL.moves) kept.add(solution);
  }
  return all.filter((solution) => kept.has(solution));
}

function sizeOf({ level, solutions, savedGame = "" }: ImportedPlay): number {
  const moves = solutions.reduce((sum, { length }) => sum + length, savedGame.length);
  return moves && RECORD_SIZE + level.text.length + moves;
}

/** Puts `record` and its `play` in the place of `old`, and brings `totals` up to date. */
async function replace(
  tx: Transaction,
  playerId: string,
  totals: ImportTotals,
  old: ImportedRecord | undefined,
  record: ImportedRecord,
  play: ImportedPlay,
): Promise<void> {
  const slot = importedSlot(playerId, play.level.id);
  if (record.size > 0) tx.write(slot, record);
  else tx.delete(slot.key);
  await writeImportedPlay(tx, playerId, play);
  totals.solved += Math.sign(record.solutions.length) - Math.sign(old?.solutions.length ?? 0);
  totals.size += record.size - (old?.size ?? 0);
  tx.write(importTotalsSlot(playerId), totals);
}

/** What a file has for one of its levels. */
export interface Arrival extends ImportedPlay {
  number: number;
}

/** Adds to what the player has for a level. Returns the size of it all, or nothing if there is no room. */
async function add(
  tx: Transaction,
  playerId: string,
  totals: ImportTotals,
  old: ImportedRecord | undefined,
  arrival: Arrival,
  at: number,
): Promise<number | undefined> {
  const { id, text, title, author } = arrival.level;
  const known = old && await readImportedPlay(tx, playerId, id);
  const solutions = worthKeeping(arrival.level, [...known?.solutions ?? [], ...arrival.solutions]);
  const play = {
    level: known?.level ?? storable({ id, text, title, author }),
    solutions: solutions.map(({ lurd }) => lurd),
    savedGame: arrival.savedGame ?? known?.savedGame,
  };
  const size = sizeOf(play);
  if (totals.size + size - (old?.size ?? 0) > IMPORT_ROOM_MB * 2 ** 20) return undefined;
  await replace(tx, playerId, totals, old, {
    at,
    number: arrival.number,
    ...old,
    solutions: solutions.map(({ pushes, moves }) => ({ pushes, moves })),
    hasSavedGame: play.savedGame !== undefined,
    size,
  }, play);
  return size;
}

/** Keeps as many of `arrivals` as one commit holds, and says how many that was. */
async function keepSome(
  tx: Transaction,
  asker: Asker,
  arrivals: Arrival[],
  at: number,
): Promise<{ count: number; isFull: boolean }> {
  const playerId = asker.actor.id;
  // The profile guards the rest, so it is read first.
  const player = await readPlayer(tx, asker);
  player.wins++;
  tx.write(playerSlot(playerId), player);
  const [stored, olds] = await Promise.all([
    tx.peek(importTotalsSlot(playerId)),
    Promise.all(arrivals.map(({ level }) => tx.peek(importedSlot(playerId, level.id)))),
  ]);
  const totals = { ...stored ?? NO_TOTALS };
  const written = new Set<string>();
  let characters = 0;
  for (const [index, arrival] of arrivals.entries()) {
    const { id } = arrival.level;
    // A board that comes twice has to find its first coming in the store.
    if (written.has(id) || characters >= BATCH.characters) break;
    const size = await add(tx, playerId, totals, olds[index], arrival, at);
    if (size === undefined) return { count: written.size, isFull: true };
    written.add(id);
    characters += size;
  }
  return { count: written.size, isFull: false };
}

/**
 * Adds to what the player has, which makes it safe to repeat. It stops when their room is full, and
 * says how many of `arrivals` it kept.
 */
export async function keepImported(
  { db }: World,
  asker: Asker,
  arrivals: Arrival[],
  at: number,
): Promise<number> {
  let kept = 0;
  while (kept < arrivals.length) {
    const batch = arrivals.slice(kept, kept + BATCH.levels);
    const { count, isFull } = await db.transact(
      asker.actor.id,
      (tx) => keepSome(tx, asker, batch, at),
    );
    kept += count;
    if (isFull) break;
  }
  return kept;
}

/** Adds a solution of this turn's level, and says whether there was room. */
export async function keepAsImported(
  { world, tx, actor, player, game: { level } }: Turn,
  lurd: string,
): Promise<boolean> {
  const [totals = NO_TOTALS, old] = await Promise.all([
    tx.peek(importTotalsSlot(actor.id)),
    tx.peek(importedSlot(actor.id, level.id)),
  ]);
  player.wins++;
  const arrival = { level, solutions: [lurd], number: 0 };
  return await add(tx, actor.id, { ...totals }, old, arrival, world.now()) !== undefined;
}

/** Removes the saved game that waits for this turn's level, and returns its moves. */
export async function takeSavedGame(
  { tx, actor, player, game }: Turn,
): Promise<string | undefined> {
  const old = await tx.peek(importedSlot(actor.id, game.level.id));
  const known = old?.hasSavedGame && await readImportedPlay(tx, actor.id, game.level.id);
  if (!known) return undefined;
  const { savedGame, ...play } = known;
  const totals = { ...await tx.peek(importTotalsSlot(actor.id)) ?? NO_TOTALS };
  const record = { ...old, hasSavedGame: false, size: sizeOf(play) };
  await replace(tx, actor.id, totals, old, record, play);
  player.wins++;
  return savedGame;
}
