/** A game while one request works on it: loaded, changed in place, then saved. */
import type { Board } from "../engine/board.ts";
import { currentMoves, EMPTY_HISTORY } from "../engine/history.ts";
import { replay, type State } from "../engine/rules.ts";
import { boardOf, type Level } from "../levels/level.ts";
import type { GameRef } from "./game_ref.ts";
import type { Key, Reader, Transaction, World } from "./needs.ts";
import { type Attempt, copySlot, headSlot, readAttempt, writeAttempt } from "./records/attempts.ts";
import { bestKnownSlot, storable } from "./records/levels.ts";
import { readWin, type Win } from "./records/wins.ts";

/** A level, and where it came from. */
export interface Puzzle extends Pick<Attempt, "place" | "difficulty"> {
  level: Level;
}

export interface Game {
  ref: GameRef;
  /** Where its records are. */
  key: Key;
  level: Level;
  board: Board;
  attempt: Attempt;
  /** Where the attempt's history leads. */
  state: State;
  /** The history as the store has it, so that saving writes only the difference. */
  storedPresses: string;
}

function gameOf(ref: GameRef, key: Key, puzzle: Puzzle, stored: Attempt | undefined): Game {
  const { level, place, difficulty } = puzzle;
  const attempt = { ...EMPTY_HISTORY, revision: 0, ...stored, place, difficulty };
  const board = boardOf(level);
  const state = replay(board, currentMoves(attempt));
  return { ref, key, level, board, attempt, state, storedPresses: attempt.presses };
}

export function isShipped({ library }: World, level: Level): boolean {
  return library.listings.get(level.id)?.level === level;
}

/** A copy of a shipped level earns that level's stars, so no file may set its par. */
export function withShippedPars({ library }: World, level: Level): Level {
  const shipped = library.listings.get(level.id)?.level;
  if (!shipped || shipped === level) return level;
  const { par, solution, movePar } = shipped;
  return { ...level, par, solution, movePar };
}

/** A level whose par is not proved takes the best win that anybody has made, and is then verified. */
export async function withBestKnownPar(reader: Reader, level: Level): Promise<Level> {
  const known = !level.par?.proved && await reader.peek(bestKnownSlot(level.id));
  const isBetter = known && known.par.pushes < (level.par?.pushes ?? Infinity);
  return isBetter ? { ...level, ...known, unverified: undefined } : level;
}

async function puzzleOf(
  world: World,
  levelId: string,
  key: Key,
  attempt: Pick<Attempt, "copied" | "place" | "difficulty"> | undefined,
): Promise<Puzzle | undefined> {
  const { db, library } = world;
  if (!attempt?.copied) return library.listings.get(levelId);
  const { place, difficulty } = attempt;
  const level = await db.peek(copySlot(key));
  return level &&
    { level: await withBestKnownPar(db, withShippedPars(world, level)), place, difficulty };
}

/** The level of the game at `key`. A shipped level is found even if that game is gone. */
export async function peekPuzzle(
  world: World,
  levelId: string,
  key: Key,
): Promise<Puzzle | undefined> {
  return puzzleOf(world, levelId, key, await world.db.peek(headSlot(key)));
}

export async function loadGame(
  world: World,
  tx: Transaction,
  ref: GameRef,
  key: Key,
): Promise<Game | undefined> {
  const attempt = await readAttempt(tx, key);
  const puzzle = attempt && await puzzleOf(world, ref.level, key, attempt);
  return puzzle && gameOf(ref, key, puzzle, attempt);
}

/** The game as it is now, for deciding what to do before a transaction begins. */
export function peekGame(world: World, ref: GameRef, key: Key): Promise<Game | undefined> {
  return world.db.transact(key.join(), (tx) => loadGame(world, tx, ref, key));
}

/**
 * The game on a level as it was left, or a new one. A level that does not ship with the game is
 * copied, so that the game outlives the pack or post that it came from.
 */
export async function loadOrCreateGame(
  world: World,
  tx: Transaction,
  ref: GameRef,
  key: Key,
  puzzle: Puzzle,
): Promise<Game> {
  const copied = !isShipped(world, puzzle.level);
  const level = copied ? await withBestKnownPar(tx, puzzle.level) : puzzle.level;
  const game = gameOf(ref, key, { ...puzzle, level }, await readAttempt(tx, key));
  game.attempt.copied = copied || undefined;
  if (copied) tx.write(copySlot(key), storable(puzzle.level));
  return game;
}

export function saveGame(tx: Transaction, game: Game): void {
  writeAttempt(tx, game.key, game.attempt, game.storedPresses);
}

export async function latestWin(reader: Reader, { key, attempt }: Game): Promise<Win | undefined> {
  const latest = attempt.wins?.at(-1);
  return latest && await readWin(reader, key, latest.id);
}
