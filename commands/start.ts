/** `/sokoban start`, Next, and the buttons that offer a game of one's own. */
import { z } from "zod";
import { asEdit, type Reply, update } from "../bot/discord/reply.ts";
import { THEME_NAMES } from "../bot/render/themes.ts";
import { type GameRef, modeOfScope, type Pending, type Played, type Result } from "../game/mod.ts";
import { action, type Context, subcommand } from "./command.ts";
import { gameArgs, gameRefSchema } from "./game_id.ts";
import { levelOption, suggestLevels } from "./level_option.ts";
import { newMessage, postGame, showOpened } from "./show_game.ts";
import { boardMessage } from "./views/board_message.ts";
import { MODE_VIEWS } from "./views/modes.ts";
import { accepted } from "./views/problems.ts";

export const startCommand = subcommand({
  name: "start",
  options: z.strictObject({
    level: levelOption,
    theme: z.enum(THEME_NAMES).optional(),
    private: z.boolean().optional(),
  }),
  complete: suggestLevels,
  run(ctx, { level, theme, private: hidden }) {
    const audience = hidden === undefined ? undefined : hidden ? "private" : "public";
    return postGame(ctx, { mode: "solo", level, preferences: { theme, audience } });
  },
});

/** Discord shows no sign of a deferred edit, so the win itself says that a level is on its way. */
async function showDealing(
  ctx: Context,
  ref: GameRef,
  dealing: Pending<Result<Played>>,
): Promise<Reply> {
  const won = accepted(ctx.t, await ctx.game.look(ctx.actor, ref, ctx.ticket));
  let isDealt = false;
  const { later, afterwards } = await showOpened(ctx, "edit", {
    async finish() {
      const result = await dealing.finish();
      isDealt = result.ok;
      return result;
    },
  });
  return {
    ...update(await boardMessage(ctx, won, { isDealing: true })),
    async later(webhook) {
      await later?.(webhook);
      if (!isDealt) await webhook.editOriginal(asEdit(await boardMessage(ctx, won)));
    },
    afterwards,
  };
}

/** The next level takes the win's place, if that message is as private as a new one would be. */
async function next(ctx: Context, [ref]: [GameRef, ...string[]]): Promise<Reply> {
  const mode = modeOfScope(ref.scope) ?? "solo";
  const opened = await ctx.game.next(ctx.actor, ref, ctx.ticket);
  const destination = await newMessage(ctx, mode);
  const fits = ctx.message?.private === (destination === "private");
  if (!fits || MODE_VIEWS[mode].winStays) return showOpened(ctx, destination, opened);
  return "finish" in opened ? showDealing(ctx, ref, opened) : showOpened(ctx, "edit", opened);
}

export const startActions = [
  action("start", z.tuple([]), (ctx) => postGame(ctx, { mode: "solo" })),

  // Posted messages have Next under all three names.
  ...["next", "another", "onward"].map((name) =>
    action(name, z.tuple([gameRefSchema], z.string()), next)
  ),

  action("try", gameArgs, async (ctx, [ref]) => {
    const opened = await ctx.game.tryLevel(ctx.actor, ref, ctx.ticket);
    return showOpened(ctx, await newMessage(ctx, "solo"), opened);
  }),
];
