import { type Action, action, type Context } from "../command.ts";
import { showBoard } from "./board_message.ts";
import { gameArgs } from "./game_id.ts";
import { pressedGame, takeTurn, type Turn, unlessWon } from "./turn.ts";

/** A button that does something to a game in play, and then draws it. */
export function gameAction(name: string, act: (ctx: Context, turn: Turn) => void): Action {
  return action(name, gameArgs, async (ctx, [ref]) => {
    const turn = await takeTurn(ctx, pressedGame(ctx, ref), unlessWon((turn) => act(ctx, turn)));
    return showBoard(ctx, turn);
  });
}
