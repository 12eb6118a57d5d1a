/** `/sokoban random`: a freshly generated level. Next, under its win, deals another. */
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import { playerSlot } from "../bot/store/players.ts";
import { DIFFICULTIES, type Difficulty } from "../levels/generator/difficulty.ts";
import { action, type Context, subcommand } from "./command.ts";
import { deferred } from "./deferred.ts";
import { boardMessage } from "./game/board_message.ts";
import { gameRefSchema } from "./game/game_id.ts";
import { opensPrivately, openTurn } from "./game/open_game.ts";
import { requireOwner } from "./game/turn.ts";
import { generateLevel } from "./generate_level.ts";

async function deal(ctx: Context, difficulty: Difficulty): Promise<Reply> {
  const hidden = await opensPrivately(ctx, await ctx.db.peek(playerSlot(ctx.user.id)));
  if (await ctx.db.isRepeat(ctx.id)) {
    return deferred(ctx, ctx.message ? "edit" : "private", () => Promise.resolve());
  }
  const generating = generateLevel(ctx, ctx.user.id, difficulty);
  return deferred(ctx, ctx.message ? "edit" : hidden ? "private" : "public", async (show) => {
    const puzzle = { level: await generating, difficulty };
    await show(await boardMessage(ctx, await openTurn(ctx, { puzzle })));
  });
}

export const randomCommand = subcommand({
  name: "random",
  options: z.strictObject({ difficulty: z.enum(DIFFICULTIES).optional() }),
  run: (ctx, { difficulty = "medium" }) => deal(ctx, difficulty),
});

export const randomActions = [
  action("another", z.tuple([gameRefSchema, z.enum(DIFFICULTIES)]), (ctx, [ref, difficulty]) => {
    requireOwner(ctx, ref);
    return deal(ctx, difficulty);
  }),
];
