/** A game while one interaction works on it: loaded, changed in place, then saved. */
import {
  type Attempt,
  type GameRef,
  type Place,
  readAttempt,
  writeAttempt,
} from "../../bot/store/attempts.ts";
import { newPlayer, type Player, playerSlot } from "../../bot/store/players.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import type { Board } from "../../engine/board.ts";
import { addReset, currentMoves, EMPTY_HISTORY, type History } from "../../engine/history.ts";
import { isWon, replay, type State } from "../../engine/rules.ts";
import { boardOf, type Level } from "../../levels/level.ts";
import type { Listing } from "../../levels/library.ts";
import type { Context } from "../command.ts";

/** A level, and where it was found. */
export interface Puzzle {
  level: Level;
  place?: Place;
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
}

export function puzzleOf({ pack, number, level }: Listing): Puzzle {
  return { level, place: { pack: pack.id, title: pack.title, number, size: pack.levels.length } };
}

function gameOf(ref: GameRef, { level, place }: Puzzle, stored: Attempt | undefined): Game {
  const attempt = { ...EMPTY_HISTORY, revision: 0, private: false, ...stored, place };
  const board = boardOf(level);
  const state = replay(board, currentMoves(attempt));
  return { ref, level, board, attempt, state, storedPresses: attempt.presses };
}

export async function loadGame(
  ctx: Context,
  tx: Transaction,
  ref: GameRef,
): Promise<Game | undefined> {
  const attempt = await readAttempt(tx, ref);
  const listing = ctx.library.listings.get(ref.level);
  return attempt && listing && gameOf(ref, puzzleOf(listing), attempt);
}

/** The owner's game on a level, as they left it. One that they have won starts again. */
export async function openGame(
  tx: Transaction,
  scope: string,
  owner: string,
  puzzle: Puzzle,
): Promise<Game> {
  const ref = { scope, owner, level: puzzle.level.id };
  const game = gameOf(ref, puzzle, await readAttempt(tx, ref));
  if (isWon(game.state)) resetGame(game);
  return game;
}

/** `state` saves a replay where the caller already knows where the history leads. */
export function setHistory(game: Game, history: History, state?: State): void {
  const { presses, cursor } = history;
  if (presses === game.attempt.presses && cursor === game.attempt.cursor) return;
  const revision = game.attempt.revision + 1;
  game.attempt = { ...game.attempt, presses, cursor, revision, hint: undefined };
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
