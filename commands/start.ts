/** `/sokoban start`, Next, and the buttons that offer a game of one's own. */
import { z } from "zod";
import { Refusal } from "../bot/discord/refusal.ts";
import { THEME_NAMES } from "../bot/render/themes.ts";
import { action, subcommand } from "./command.ts";
import { showBoard } from "./game/board_message.ts";
import { peekPuzzle } from "./game/game.ts";
import { gameArgs } from "./game/game_id.ts";
import { nextPuzzle, openSolo, postGame } from "./game/open_game.ts";
import { noGame, pressedGame, takeTurn } from "./game/turn.ts";
import { findLevel, requireOpen, suggestLevels } from "./level_option.ts";

export const startCommand = subcommand({
  name: "start",
  options: z.strictObject({
    level: z.string().optional(),
    theme: z.enum(THEME_NAMES).optional(),
    private: z.boolean().optional(),
  }),
  complete: suggestLevels,
  async run(ctx, { level, ...choices }) {
    const puzzle = level === undefined
      ? undefined
      : requireOpen(ctx.t, await findLevel(ctx, level));
    return postGame(ctx, { puzzle, ...choices });
  },
});

export const startActions = [
  action("start", z.tuple([]), (ctx) => postGame(ctx, {})),

  action("next", gameArgs, async (ctx, [ref]) => {
    const pressed = pressedGame(ctx, ref);
    const turn = await takeTurn(ctx, async (tx) => {
      const { game: last, player } = await pressed(tx);
      const puzzle = await nextPuzzle(ctx, tx, last);
      if (!puzzle) throw new Refusal(ctx.t.win.allSolved);
      const game = await openSolo(ctx, tx, puzzle);
      game.attempt.private ||= last.attempt.private;
      return { game, player };
    });
    return showBoard(ctx, turn);
  }),

  action("try", gameArgs, async (ctx, [ref]) => {
    const puzzle = await peekPuzzle(ctx, ref);
    if (!puzzle) throw noGame(ctx, ctx.t.game.gone);
    return postGame(ctx, { puzzle, invited: true });
  }),
];
