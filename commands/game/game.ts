/** A game while one interaction works on it: loaded, changed in place, then saved. */
import {
  type Attempt,
  copySlot,
  type GameRef,
  headSlot,
  readAttempt,
  writeAttempt,
} from "../../bot/store/attempts.ts";
import { proofSlot, storable } from "../../bot/store/levels.ts";
import { newPlayer, type Player, playerSlot } from "../../bot/store/players.ts";
import type { Reader, Transaction } from "../../bot/store/transaction.ts";
import type { Board } from "../../engine/board.ts";
import { addReset, currentMoves, EMPTY_HISTORY, type History } from "../../engine/history.ts";
import { replay, type State } from "../../engine/rules.ts";
import { boardOf, type Level } from "../../levels/level.ts";
import type { Context } from "../command.ts";

/** A level, and where it came from. */
export interface Puzzle extends Pick<Attempt, "place" | "difficulty"> {
  level: Level;
}

export interface Game {
  ref: GameRef;
  level: Level;
  board: Board;
  attempt: Attempt;
  /** Where the attempt's history leads. */
  state: State;
  /** The history as the store has it, so that saving writes only the difference. */
  storedPresses: string;
  /** This interaction made the winning move. */
  justWon?: boolean;
}

function gameOf(
  ref: GameRef,
  { level, place, difficulty }: Puzzle,
  stored: Attempt | undefined,
): Game {
  const attempt = { ...EMPTY_HISTORY, revision: 0, private: false, ...stored, place, difficulty };
  const board = boardOf(level);
  const state = replay(board, currentMoves(attempt));
  return { ref, level, board, attempt, state, storedPresses: attempt.presses };
}

/** A level whose par is not proved takes the best win that anybody has made, and is then verified. */
export async function withProof(reader: Reader, level: Level): Promise<Level> {
  const proof = !level.par?.proved && await reader.peek(proofSlot(level.id));
  const isBetter = proof && proof.par.pushes < (level.par?.pushes ?? Infinity);
  return isBetter ? { ...level, ...proof, unverified: undefined } : level;
}

async function puzzleFor(
  { db, library }: Context,
  ref: GameRef,
  attempt: Pick<Attempt, "copied" | "place" | "difficulty"> | undefined,
): Promise<Puzzle | undefined> {
  if (!attempt?.copied) return library.listings.get(ref.level);
  const level = await db.peek(copySlot(ref));
  return level &&
    { level: await withProof(db, level), place: attempt.place, difficulty: attempt.difficulty };
}

/** The level of anybody's game. */
export async function peekPuzzle(ctx: Context, ref: GameRef): Promise<Puzzle | undefined> {
  return puzzleFor(ctx, ref, await ctx.db.peek(headSlot(ref)));
}

export async function loadGame(
  ctx: Context,
  tx: Transaction,
  ref: GameRef,
): Promise<Game | undefined> {
  const attempt = await readAttempt(tx, ref);
  const puzzle = attempt && await puzzleFor(ctx, ref, attempt);
  return puzzle && gameOf(ref, puzzle, attempt);
}

/**
 * The owner's game on a level, as they left it. A level that
 * does not ship with the game is copied, so that the game outlives the pack or post it came from.
 */
export async function openGame(
  ctx: Context,
  tx: Transaction,
  scope: string,
  owner: string,
  puzzle: Puzzle,
): Promise<Game> {
  const { level } = puzzle;
  const ref = { scope, owner, level: level.id };
  const isShipped = ctx.library.listings.get(level.id)?.level === level;
  const current = isShipped ? level : await withProof(tx, level);
  const game = gameOf(ref, { ...puzzle, level: current }, await readAttempt(tx, ref));
  game.attempt.copied = isShipped ? undefined : true;
  if (!isShipped) tx.write(copySlot(ref), storable(level));
  return game;
}

/** `state` saves a replay where the caller already knows where the history leads. */
export function setHistory(game: Game, history: History, state?: State): void {
  const { presses, cursor } = history;
  if (presses === game.attempt.presses && cursor === game.attempt.cursor) return;
  const revision = game.attempt.revision + 1;
  game.attempt = {
    ...game.attempt,
    presses,
    cursor,
    revision,
    hint: undefined,
    verdict: undefined,
  };
  game.state = state ?? replay(game.board, currentMoves(history));
}

export function resetGame(game: Game): void {
  setHistory(game, addReset(game.attempt));
}

export function saveGame(tx: Transaction, game: Game): void {
  writeAttempt(tx, game.ref, game.attempt, game.storedPresses);
}

export async function readPlayer(tx: Transaction, playerId: string): Promise<Player> {
  return await tx.read(playerSlot(playerId)) ?? newPlayer();
}
