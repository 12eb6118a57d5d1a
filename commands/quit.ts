/** `/sokoban quit`, ⏹️ and Resume. Every press is saved already, so quitting only folds the board away. */
import { z } from "zod";
import { button, row } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import { action, type Context, subcommand } from "./command.ts";
import { inPlace, showBoard } from "./game/board_message.ts";
import { gameArgs, gameButtonId } from "./game/game_id.ts";
import { gameName } from "./game/labels.ts";
import { requireAuthority } from "./game/shared_board.ts";
import { type Begin, currentGame, pressedGame, takeTurn } from "./game/turn.ts";

async function quit(ctx: Context, begin: Begin): Promise<Reply> {
  const { t } = ctx;
  const turn = await takeTurn(ctx, begin, ({ game }) => void (game.attempt.folded = true));
  const { ref, attempt } = turn.game;
  const resume = button(gameButtonId("show", ref), {
    emoji: "▶️",
    label: t.game.resume,
    colour: "green",
  });
  return inPlace(ctx, {
    content: t.game.saved(gameName(t, turn.game)),
    components: [row(resume)],
    private: attempt.private,
  });
}

export const quitCommand = subcommand({
  name: "quit",
  options: z.strictObject({}),
  run: (ctx) => quit(ctx, currentGame(ctx)),
});

export const quitActions = [
  action("quit", gameArgs, (ctx, [ref]) => {
    requireAuthority(ctx, ref);
    return quit(ctx, pressedGame(ctx, { ...ref, seen: undefined }));
  }),
  action(
    "show",
    gameArgs,
    async (ctx, [ref]) => showBoard(ctx, await takeTurn(ctx, pressedGame(ctx, ref))),
  ),
];
