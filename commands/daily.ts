/** `/sokoban daily`: the day's level, played privately beside the player's own game. */
import { z } from "zod";
import { type Message, post, type Reply } from "../bot/discord/reply.ts";
import { scopeOf } from "../bot/store/scopes.ts";
import { dayAt, difficultyOn } from "../levels/daily.ts";
import type { Level } from "../levels/level.ts";
import { action, type Context, subcommand } from "./command.ts";
import { dailySlot, ensureDaily } from "./daily_level.ts";
import { deferred } from "./deferred.ts";
import { boardMessage } from "./game/board_message.ts";
import { openPrivately } from "./game/open_game.ts";
import { recordStandings } from "./game/record_standings.ts";
import { takeTurn } from "./game/turn.ts";

async function open(ctx: Context, day: number, level: Level): Promise<Message> {
  const puzzle = { level, difficulty: difficultyOn(day) };
  const begin = openPrivately(ctx, scopeOf("daily", day), puzzle);
  // A win made in another server, or in a direct message, counts here once it is opened here.
  const turn = await takeTurn(
    ctx,
    begin,
    async ({ game: { ref, attempt: { win } }, player }, tx) => {
      if (win) Object.assign(win, await recordStandings(ctx, tx, ref, player, win.best));
    },
  );
  return boardMessage(ctx, turn);
}

async function daily(ctx: Context): Promise<Reply> {
  const day = dayAt(ctx.now());
  const ready = await ctx.db.peek(dailySlot(day));
  if (ready) return post(await open(ctx, day, ready));
  return deferred(
    ctx,
    "private",
    async (show) => show(await open(ctx, day, await ensureDaily(ctx, day))),
  );
}

export const dailyCommand = subcommand({ name: "daily", options: z.strictObject({}), run: daily });

export const dailyActions = [action("daily", z.tuple([]), daily)];
