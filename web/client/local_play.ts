/** Presses as the browser plays them, ahead of the server. */
import type { Board } from "../../engine/board.ts";
import {
  addPress,
  addReset,
  currentMoves,
  type History,
  redo,
  undo,
} from "../../engine/history.ts";
import { isWon, replay, run, type State, stateAt } from "../../engine/rules.ts";
import { isUndoable, seek } from "../../engine/time_travel.ts";
import { movesOf, tripsOf } from "../../engine/trips.ts";
import type { Press } from "../protocol.ts";

export interface Moment {
  history: History;
  state: State;
}

export function momentOf(board: Board, history: History): Moment {
  return { history, state: replay(board, currentMoves(history)) };
}

function movesFor(board: Board, state: State, press: Press): string | undefined {
  if (press.kind === "moves") return press.lurd;
  if (press.kind !== "send") return undefined;
  const trip = tripsOf(board, state, press.box).find(({ to }) => to === press.to);
  return trip ? movesOf(board, state, press.box, trip) : "";
}

function travelled(board: Board, { history, state }: Moment, press: Press): History {
  if (press.kind === "reset") return addReset(history);
  if (isWon(state)) return history;
  if (press.kind === "seek") return seek(history, press.moves);
  if (press.kind === "redo") return redo(history);
  return isUndoable(board, history) ? undo(history) : history;
}

/** What follows a press, with the moves that it made. Nothing if it changes nothing. */
export function afterPress(
  board: Board,
  before: Moment,
  press: Press,
): Moment & { lurd: string } | undefined {
  const moves = movesFor(board, before.state, press);
  if (moves === undefined) {
    const history = travelled(board, before, press);
    if (history.cursor === before.history.cursor && history.presses === before.history.presses) {
      return undefined;
    }
    return { ...momentOf(board, history), lurd: "" };
  }
  const { moves: made, pushes } = before.state;
  const state = { ...stateAt(board, before.state), moves: made, pushes };
  const { lurd } = run(board, state, moves);
  const history = lurd ? addPress(before.history, lurd) : undefined;
  return history && { history, state, lurd };
}
