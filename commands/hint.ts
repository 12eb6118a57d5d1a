/** 💡 and `/sokoban hint`, and the ⏪ that a hint offers from a lost position. */
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import type { GameView, Target } from "../game/mod.ts";
import { afterSaving, deferred } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { act, gameButton } from "./game_action.ts";
import { gameArgs, numberArg } from "./game_id.ts";
import { asLiveBoard } from "./live_board.ts";
import { inPlace, screened, showPlayed } from "./show_game.ts";
import { boardMessage } from "./views/board_message.ts";
import { accepted } from "./views/problems.ts";

/** By the time of a hint, the pressed message may show another level, or have been folded away. */
function isOnShow({ message }: Context, now: GameView, asked: GameView): boolean {
  const live = now.posted?.message;
  const wasReplaced = live && live !== asked.posted?.message && live !== message?.id;
  return !message || (now.isCurrent && !now.folded && !wasReplaced);
}

async function hint(ctx: Context, target: Target): Promise<Reply> {
  const { later, ...played } = await act(ctx, target, { kind: "hint" });
  const destination = await afterSaving(async () =>
    screened(ctx, await inPlace(ctx, played.view.mode), played.view)
  );
  if (!later) return afterSaving(() => showPlayed(ctx, destination, played));

  let shown: GameView | undefined;
  const reply = deferred(ctx, destination, async (show) => {
    for await (const result of later) {
      const news = accepted(ctx.t, result);
      if (!isOnShow(ctx, news.view, played.view)) continue;
      await show(await afterSaving(() => boardMessage(ctx, news)));
      shown = news.view;
    }
  });
  return asLiveBoard(ctx, destination, reply, () => shown);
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
