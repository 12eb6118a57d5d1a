/** Every change to a game's history goes through here. */
import { addPress, addReset, currentMoves, type History, MAX_MOVES } from "../engine/history.ts";
import { replay, type Run, run, type State } from "../engine/rules.ts";
import { isUndoable } from "../engine/time_travel.ts";
import { fileTriesAfter } from "./file_tries.ts";
import { refuse } from "./problem.ts";
import type { Game } from "./stored_game.ts";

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

/** Plays moves as one press, up to the first that is blocked. Every way of moving comes here. */
export function playMoves(game: Game, moves: string): Run {
  const { hint, verdict } = game.attempt;
  const { pushes } = game.state;
  const made = run(game.board, game.state, moves);
  const history = addPress(game.attempt, made.lurd) ??
    refuse({ code: "game_full", limit: MAX_MOVES });
  game.attempt.fileTries = fileTriesAfter(game.attempt, made.lurd.length, history);
  setHistory(game, history, game.state);
  // A hint stands while the player walks to it.
  if (game.state.pushes === pushes) game.attempt = { ...game.attempt, hint, verdict };
  return made;
}

export function resetGame(game: Game): void {
  const history = addReset(game.attempt);
  game.attempt.fileTries = fileTriesAfter(game.attempt, Math.sign(game.state.moves), history);
  setHistory(game, history);
  game.attempt.focus = undefined;
}

export function mayUndo({ attempt, board }: Game): boolean {
  return isUndoable(board, attempt);
}
