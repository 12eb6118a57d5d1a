/** `/sokoban quit`, ⏹️ and Resume. Every press is saved already, so quitting only folds the board away. */
import { z } from "zod";
import { button, row } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Target } from "../game/mod.ts";
import { send } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { act, gameButton, NO_ARGS } from "./game_action.ts";
import { gameArgs, gameButtonId } from "./game_id.ts";
import { inPlace, inPlaceUnlessExposed } from "./show_game.ts";
import { gameName } from "./views/modes.ts";

async function quit(ctx: Context, target: Target): Promise<Reply> {
  const { t } = ctx;
  const { view } = await act(ctx, target, { kind: "fold" });
  const resume = button(gameButtonId("show", view.ref), {
    emoji: "▶️",
    label: t.game.resume,
    colour: "green",
  });
  return send(await inPlace(ctx, view.mode), {
    content: t.game.saved(gameName(t, view)),
    components: [row(resume)],
  });
}

export const quitCommand = subcommand({
  name: "quit",
  options: z.strictObject({}),
  run: (ctx) => quit(ctx, "current"),
});

export const quitActions = [
  action("quit", gameArgs, (ctx, [ref]) => quit(ctx, ref)),
  gameButton("show", NO_ARGS, () => ({ kind: "show" }), { where: inPlaceUnlessExposed }),
];
