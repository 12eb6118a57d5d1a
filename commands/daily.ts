/** `/sokoban daily`: the day's level, played privately beside the player's own game. */
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import { action, type Context, subcommand } from "./command.ts";
import { postGame } from "./show_game.ts";

function daily(ctx: Context): Promise<Reply> {
  return postGame(ctx, { mode: "daily" });
}

export const dailyCommand = subcommand({ name: "daily", options: z.strictObject({}), run: daily });

export const dailyActions = [action("daily", z.tuple([]), daily)];
