/** From a button or a command to an action of the game, and on to the board that it leaves. */
import { z } from "zod";
import { Refusal } from "../bot/discord/refusal.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Acted, Action as GameAction, Result, Target } from "../game/mod.ts";
import { afterSaving } from "./answer.ts";
import { type Action, action, type Context } from "./command.ts";
import { gameRefSchema } from "./game_id.ts";
import { isSecondTap } from "./second_tap.ts";
import { inPlace, showPlayed } from "./show_game.ts";
import type { Screen } from "./views/pad.ts";
import { accepted } from "./views/problems.ts";

export const NO_ARGS = z.tuple([]);

export function tryToAct(ctx: Context, target: Target, what: GameAction): Promise<Result<Acted>> {
  const pressed = target === "current" ? target : { ...target, via: ctx.message?.id };
  return ctx.game.act(ctx.actor, pressed, what, ctx.ticket);
}

export async function act(ctx: Context, target: Target, what: GameAction): Promise<Acted> {
  return accepted(ctx.t, await tryToAct(ctx, target, what));
}

export interface Drawing {
  /** In place, if absent. */
  where?: typeof inPlace;
  screen?: Screen;
}

export async function actAndDraw(
  ctx: Context,
  target: Target,
  what: GameAction,
  drawing?: Drawing,
): Promise<Reply> {
  return draw(ctx, await act(ctx, target, what), drawing);
}

export function draw(
  ctx: Context,
  played: Acted,
  { where = inPlace, screen }: Drawing = {},
): Promise<Reply> {
  return afterSaving(async () =>
    showPlayed(ctx, await where(ctx, played.view.mode), played, { screen })
  );
}

/** A button that does something to a game, then draws it. `args` follow the game's name. */
export function gameButton<Args>(
  name: string,
  args: z.ZodType<Args>,
  toAction: (args: Args) => GameAction,
  toDrawing: (args: Args) => Drawing = () => ({}),
): Action {
  return action(name, z.tuple([gameRefSchema], z.string()), (ctx, [ref, ...rest]) => {
    const parsed = args.safeParse(rest);
    if (!parsed.success) throw new Refusal(ctx.t.faults.unknownButton);
    return actAndDraw(ctx, ref, toAction(parsed.data), toDrawing(parsed.data));
  });
}

/** A tap that was meant for the button that lay there before only draws the game again. */
export function unlessSecondTap(run: Action["run"]): Action["run"] {
  return async (ctx, args) => {
    const ref = isSecondTap(ctx) && gameRefSchema.safeParse(args[0]).data;
    if (!ref) return run(ctx, args);
    const played = accepted(ctx.t, await ctx.game.look(ctx.actor, ref, ctx.ticket));
    return showPlayed(ctx, "edit", played, { notice: ctx.t.game.secondTap });
  };
}
