/** `/sokoban reset`, 🔄, and Retry under a win. */
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import { isWon } from "../engine/rules.ts";
import { action, type Context, subcommand } from "./command.ts";
import { showBoard } from "./game/board_message.ts";
import { resetGame } from "./game/game.ts";
import { gameArgs } from "./game/game_id.ts";
import { requireAuthority } from "./game/shared_board.ts";
import { type Begin, currentGame, pressedGame, takeTurn } from "./game/turn.ts";

async function reset(ctx: Context, begin: Begin): Promise<Reply> {
  const turn = await takeTurn(ctx, begin, (turn) => {
    if (turn.game.state.moves > 0) turn.notice = ctx.t.game.wasReset;
    resetGame(turn.game);
  });
  return showBoard(ctx, turn);
}

export const resetCommand = subcommand({
  name: "reset",
  options: z.strictObject({}),
  run: (ctx) => reset(ctx, currentGame(ctx)),
});

export const resetActions = [
  action("reset", gameArgs, (ctx, [ref]) => {
    requireAuthority(ctx, ref);
    return reset(ctx, pressedGame(ctx, ref));
  }),

  // Under an old win, Retry must not reset a later try that is still in play.
  action("retry", gameArgs, async (ctx, [ref]) => {
    requireAuthority(ctx, ref);
    const turn = await takeTurn(ctx, pressedGame(ctx, ref), ({ game }) => {
      if (isWon(game.state)) resetGame(game);
    });
    return showBoard(ctx, turn);
  }),
];
