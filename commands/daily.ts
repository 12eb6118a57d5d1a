/** `/sokoban daily`: the day's level or an earlier one, played privately beside the player's own game. */
import { z } from "zod";
import { action, subcommand } from "./command.ts";
import { postGame } from "./show_game.ts";

export const dailyCommand = subcommand({
  name: "daily",
  options: z.strictObject({ date: z.string().optional() }),
  run: (ctx, { date }) => postGame(ctx, { mode: "daily", date }),
});

export const dailyActions = [
  action("daily", z.tuple([]), (ctx) => postGame(ctx, { mode: "daily" })),
];
