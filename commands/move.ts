/** Typed moves: `/sokoban move` and the ⌨️ modal. */
import { z } from "zod";
import { textInput } from "../bot/discord/components.ts";
import { showModal } from "../bot/discord/reply.ts";
import { action, subcommand } from "./command.ts";
import { actAndDraw, gameButton } from "./game_action.ts";
import { gameArgs, gameButtonId } from "./game_id.ts";
import { accepted } from "./views/problems.ts";

export const moveCommand = subcommand({
  name: "move",
  options: z.strictObject({ moves: z.string() }),
  run: (ctx, { moves }) => actAndDraw(ctx, "current", { kind: "type", text: moves }),
});

export const moveActions = [
  action("type", gameArgs, async ({ t, game, actor }, [ref]) => {
    accepted(t, await game.mayPress(actor, ref));
    const { title, label, explanation } = t.typed;
    return showModal({
      custom_id: gameButtonId("typed", ref),
      title,
      components: [textInput(
        { label, description: explanation },
        { custom_id: "moves", style: 2, placeholder: "3r2u", max_length: 4000 },
      )],
    });
  }),

  gameButton("typed", z.tuple([z.string()]), ([text]) => ({ kind: "type", text })),
];
