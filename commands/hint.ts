/** 💡 and `/sokoban hint`, and the ⏪ that a hint offers from a lost position. */
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import type { Target } from "../game/mod.ts";
import { deferred, send } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { act, gameButton } from "./game_action.ts";
import { gameArgs, numberArg } from "./game_id.ts";
import { inPlace } from "./show_game.ts";
import { boardMessage } from "./views/board_message.ts";
import { accepted } from "./views/problems.ts";

async function hint(ctx: Context, target: Target): Promise<Reply> {
  const { later, ...played } = await act(ctx, target, { kind: "hint" });
  const destination = await inPlace(ctx, played.view.mode);
  if (!later) return send(destination, await boardMessage(ctx, played));
  return deferred(ctx, destination, async (show) => {
    for await (const result of later) {
      const news = accepted(ctx.t, result);
      // By now the pressed message may show another level, or be folded away.
      const isOnShow = news.view.isCurrent && !news.view.folded;
      if (isOnShow || !ctx.message) await show(await boardMessage(ctx, news));
    }
  });
}

export const hintCommand = subcommand({
  name: "hint",
  options: z.strictObject({}),
  run: (ctx) => hint(ctx, "current"),
});

export const hintActions = [
  action("hint", gameArgs, (ctx, [ref]) => hint(ctx, ref)),
  // The first number is how far back. The game has that stored, and takes nobody's word for it.
  gameButton(
    "back",
    z.tuple([numberArg, numberArg]),
    ([, revision]) => ({ kind: "back", revision }),
  ),
];
