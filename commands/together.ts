/** `/sokoban together`: one board that anyone in the channel may move. */
import { z } from "zod";
import { subcommand } from "./command.ts";
import { levelOption, suggestLevels } from "./level_option.ts";
import { postGame } from "./show_game.ts";

export const togetherCommand = subcommand({
  name: "together",
  options: z.strictObject({ level: levelOption }),
  complete: suggestLevels,
  run: (ctx, { level }) => postGame(ctx, { mode: "together", level }),
});
