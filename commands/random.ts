/** `/sokoban random`: a freshly generated level. Next, under its win, deals another. */
import { randomInt } from "node:crypto";
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import { playerSlot } from "../bot/store/players.ts";
import { DIFFICULTIES, type Difficulty } from "../levels/generator/difficulty.ts";
import type { Level } from "../levels/level.ts";
import { action, type Context, type Services, subcommand } from "./command.ts";
import { deferred, held } from "./deferred.ts";
import { boardMessage } from "./game/board_message.ts";
import { gameRefSchema } from "./game/game_id.ts";
import { openTurn } from "./game/open_game.ts";
import { requireOwner } from "./game/turn.ts";

/** Generating is bounded by count, not by time. This only catches a worker that is stuck. */
const DEADLINE_MS = 120_000;

/** Starts generating a level on somebody's behalf. */
export function generateLevel(
  { jobs }: Services,
  who: string,
  difficulty: Difficulty,
  seed = randomInt(2 ** 32),
): Promise<Level> {
  const pool = difficulty === "easy" ? jobs.quick : jobs.long;
  return held(pool.submit(who, DEADLINE_MS, (worker) => worker.generate(difficulty, seed)));
}

async function deal(ctx: Context, difficulty: Difficulty): Promise<Reply> {
  const hidden = (await ctx.db.peek(playerSlot(ctx.user.id)))?.private;
  if (await ctx.db.isRepeat(ctx.id)) {
    return deferred(ctx, ctx.message ? "edit" : "private", () => Promise.resolve());
  }
  const generating = generateLevel(ctx, ctx.user.id, difficulty);
  return deferred(ctx, ctx.message ? "edit" : hidden ? "private" : "public", async (show) => {
    const puzzle = { level: await generating, difficulty };
    await show(boardMessage(ctx, await openTurn(ctx, { puzzle })));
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
