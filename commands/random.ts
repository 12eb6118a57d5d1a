/** `/sokoban random`: a freshly generated level. Next, under its win, deals another. */
import { z } from "zod";
import { DIFFICULTIES } from "../levels/generator/difficulty.ts";
import { subcommand } from "./command.ts";
import { postGame } from "./show_game.ts";

export const randomCommand = subcommand({
  name: "random",
  options: z.strictObject({ difficulty: z.enum(DIFFICULTIES).optional() }),
  run: (ctx, { difficulty = "medium" }) => postGame(ctx, { mode: "solo", random: difficulty }),
});
