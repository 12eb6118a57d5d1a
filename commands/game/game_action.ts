import { z } from "zod";
import { Refusal } from "../../bot/discord/refusal.ts";
import { type Action, action, type Context } from "../command.ts";
import { showBoard } from "./board_message.ts";
import { gameRefSchema } from "./game_id.ts";
import { pressedGame, takeTurn, type Turn, unlessWon } from "./turn.ts";

export const NO_ARGS = z.tuple([]);

export const numberArg = z.string().regex(/^\d{1,15}$/).transform(Number);

/** A button that does something to a game in play, then draws it. `args` follow the game's name. */
export function gameAction<Args>(
  name: string,
  args: z.ZodType<Args>,
  act: (ctx: Context, turn: Turn, args: Args) => void,
): Action {
  return action(name, z.tuple([gameRefSchema], z.string()), async (ctx, [ref, ...rest]) => {
    const parsed = args.safeParse(rest);
    if (!parsed.success) throw new Refusal(ctx.t.faults.unknownButton);
    const play = unlessWon((turn) => act(ctx, turn, parsed.data));
    return showBoard(ctx, await takeTurn(ctx, pressedGame(ctx, ref), play));
  });
}
