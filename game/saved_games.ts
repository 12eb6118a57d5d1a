/** A saved game from a file resumes when its level is next opened for the player's own play. */
import { markAsFromFile } from "./file_tries.ts";
import { takeSavedGame } from "./imports.ts";
import { playMoves, setHistory } from "./travel.ts";
import type { Turn } from "./turn.ts";

/** A try that the player has in progress here comes first, and the saved game is dropped. */
export async function resumeSavedGame(turn: Turn): Promise<void> {
  const { game } = turn;
  const moves = await takeSavedGame(turn);
  if (!moves || game.state.moves > 0) return;
  playMoves(game, moves);
  // Each move becomes a press of its own, so that undo goes back a step at a time.
  const { presses, cursor } = game.attempt;
  setHistory(game, { presses: presses.slice(0, -moves.length) + moves.toUpperCase(), cursor });
  markAsFromFile(game.attempt);
}
