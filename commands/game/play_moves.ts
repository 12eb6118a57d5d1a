import { Refusal } from "../../bot/discord/refusal.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { addPress, MAX_MOVES } from "../../engine/history.ts";
import { isWon, type Run, run } from "../../engine/rules.ts";
import { type Game, setHistory } from "./game.ts";

/** Plays moves as one press, up to the first that is blocked. Every way of moving comes here. */
export function playMoves(t: Messages, game: Game, moves: string): Run {
  const { hint, verdict } = game.attempt;
  const { pushes } = game.state;
  const made = run(game.board, game.state, moves);
  const history = addPress(game.attempt, made.lurd);
  if (!history) throw new Refusal(t.game.full(MAX_MOVES));
  setHistory(game, history, game.state);
  if (game.state.pushes === pushes) game.attempt = { ...game.attempt, hint, verdict };
  game.justWon = made.lurd !== "" && isWon(game.state);
  return made;
}
