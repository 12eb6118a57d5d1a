/** `/sokoban reset`, 🔄, and Retry under a win. */
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import { addReset } from "../engine/history.ts";
import { action, type Context, subcommand } from "./command.ts";
import { showBoard } from "./game/board_message.ts";
import { restart, setHistory } from "./game/game.ts";
import { gameArgs } from "./game/game_id.ts";
import { type Begin, currentGame, pressedGame, takeTurn } from "./game/turn.ts";

async function reset(ctx: Context, begin: Begin): Promise<Reply> {
  const turn = await takeTurn(ctx, begin, (turn) => {
    const { game } = turn;
    if (game.attempt.win) return restart(game);
    if (game.state.moves > 0) turn.notice = ctx.t.game.wasReset;
    setHistory(game, addReset(game.attempt));
  });
  return showBoard(ctx, turn);
}

export const resetCommand = subcommand({
  name: "reset",
  options: z.strictObject({}),
  run: (ctx) => reset(ctx, currentGame(ctx)),
});

export const resetActions = ["reset", "retry"]
  .map((name) => action(name, gameArgs, (ctx, [ref]) => reset(ctx, pressedGame(ctx, ref))));
