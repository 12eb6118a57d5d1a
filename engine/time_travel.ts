/** Moving through a game's history by more than one press. */
import type { Board } from "./board.ts";
import { canUndo, currentMoves, type History, RESET, rewind, undo } from "./history.ts";
import { isWon, replay } from "./rules.ts";

/** A reset can be undone, unless it followed a win: that win is over, and must not come back. */
export function isUndoable(board: Board, history: History): boolean {
  if (!canUndo(history)) return false;
  return currentMoves(history) !== "" || !isWon(replay(board, currentMoves(undo(history))));
}

/** The history with everything redone, up to the next reset. */
function endOfTry(history: History): History {
  const { presses, cursor } = history;
  const reset = presses.indexOf(RESET, cursor);
  return { presses, cursor: reset < 0 ? presses.length : reset };
}

/** Goes back, or forward over what was undone, to this many moves since the last reset. */
export function seek(history: History, moves: number): History {
  return rewind(endOfTry(history), moves);
}
