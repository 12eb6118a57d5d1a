/** A saved game from a file resumes when its level is next opened for the player's own play. */
import { addPress, type History } from "../engine/history.ts";
import { takeSavedGame } from "./imports.ts";
import { setHistory } from "./travel.ts";
import type { Turn } from "./turn.ts";

/** Each move is a press of its own, so that undo goes back a step at a time. */
function withSteps(history: History, moves: string): History {
  const { presses, cursor } = addPress(history, moves) ?? history;
  return { presses: presses.slice(0, -moves.length) + moves.toUpperCase(), cursor };
}

/** A try that the player has in progress here comes first, and the saved game is dropped. */
export async function resumeSavedGame(turn: Turn): Promise<void> {
  const { game, events } = turn;
  const moves = await takeSavedGame(turn);
  if (!moves || game.state.moves > 0) return;
  setHistory(game, withSteps(game.attempt, moves));
  game.attempt.fromFile = true;
  events.push({ kind: "resumed_from_file" });
}
