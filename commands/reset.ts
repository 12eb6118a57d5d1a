/** `/sokoban reset`, 🔄, and Retry under a win. */
import { z } from "zod";
import { subcommand } from "./command.ts";
import { actAndDraw, gameButton, NO_ARGS } from "./game_action.ts";
import { inPlaceUnlessExposed } from "./show_game.ts";

export const resetCommand = subcommand({
  name: "reset",
  options: z.strictObject({}),
  run: (ctx) => actAndDraw(ctx, "current", { kind: "reset" }),
});

export const resetActions = [
  gameButton("reset", NO_ARGS, () => ({ kind: "reset" })),
  gameButton("retry", NO_ARGS, () => ({ kind: "retry" }), () => ({ where: inPlaceUnlessExposed })),
];
