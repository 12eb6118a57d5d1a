/** From a button or a command to an action of the game, and on to the board that it leaves. */
import { z } from "zod";
import { Refusal } from "../bot/discord/refusal.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Acted, Action as GameAction, GameView, Target } from "../game/mod.ts";
import { send } from "./answer.ts";
import { type Action, action, type Context } from "./command.ts";
import { gameRefSchema } from "./game_id.ts";
import { inPlace } from "./show_game.ts";
import { boardMessage } from "./views/board_message.ts";
import { accepted } from "./views/problems.ts";

export const NO_ARGS = z.tuple([]);

export async function act(ctx: Context, target: Target, what: GameAction): Promise<Acted> {
  return accepted(ctx.t, await ctx.game.act(ctx.actor, target, what, ctx.ticket));
}

export interface Drawing {
  /** In place, if absent. */
  where?: typeof inPlace;
  /** Whether push controls then show the buttons under 🧰. */
  toolsOpen?(view: GameView): boolean;
}

export async function actAndDraw(
  ctx: Context,
  target: Target,
  what: GameAction,
  drawing?: Drawing,
): Promise<Reply> {
  return draw(ctx, await act(ctx, target, what), drawing);
}

export async function draw(
  ctx: Context,
  played: Acted,
  { where = inPlace, toolsOpen }: Drawing = {},
): Promise<Reply> {
  const message = await boardMessage(ctx, played, toolsOpen?.(played.view));
  return send(await where(ctx, played.view.mode), message);
}

/** A button that does something to a game, then draws it. `args` follow the game's name. */
export function gameButton<Args>(
  name: string,
  args: z.ZodType<Args>,
  toAction: (args: Args) => GameAction,
  drawing?: Drawing,
): Action {
  return action(name, z.tuple([gameRefSchema], z.string()), (ctx, [ref, ...rest]) => {
    const parsed = args.safeParse(rest);
    if (!parsed.success) throw new Refusal(ctx.t.faults.unknownButton);
    return actAndDraw(ctx, ref, toAction(parsed.data), drawing);
  });
}
