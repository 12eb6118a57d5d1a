/** `/sokoban quit`, ⏹️ and Resume. Every press is saved already, so quitting only folds the board away. */
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import type { Target } from "../game/mod.ts";
import { afterSaving, send } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { act, gameButton, NO_ARGS } from "./game_action.ts";
import { gameArgs } from "./game_id.ts";
import { asLiveBoard, foldedMessage } from "./live_board.ts";
import { inPlace, inPlaceUnlessExposed, screened } from "./show_game.ts";

async function quit(ctx: Context, target: Target): Promise<Reply> {
  const { view } = await act(ctx, target, { kind: "fold" });
  return afterSaving(async () => {
    const destination = await screened(ctx, await inPlace(ctx, view.mode), view);
    const reply = send(destination, foldedMessage(ctx.t, view));
    return asLiveBoard(ctx, destination, reply, () => view);
  });
}

export const quitCommand = subcommand({
  name: "quit",
  options: z.strictObject({}),
  run: (ctx) => quit(ctx, "current"),
});

export const quitActions = [
  action("quit", gameArgs, (ctx, [ref]) => quit(ctx, ref)),
  gameButton("show", NO_ARGS, () => ({ kind: "show" }), () => ({ where: inPlaceUnlessExposed })),
];
