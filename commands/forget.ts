/** `/sokoban forget`: after a confirmation, deletes everything stored about the player. */
import { getLogger } from "@logtape/logtape";
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { tell, update } from "../bot/discord/reply.ts";
import { action, subcommand } from "./command.ts";
import { accepted } from "./views/problems.ts";

const log = getLogger(["sokoban", "forget"]);

export const forgetCommand = subcommand({
  name: "forget",
  options: z.strictObject({}),
  run: ({ t, user }) =>
    tell(t.forget.question, [row(
      button(buttonId("forget", user.id), { label: t.forget.confirm, colour: "red" }),
      button(buttonId("keep"), { label: t.forget.cancel }),
    )]),
});

export const forgetActions = [
  action("forget", z.tuple([z.string()]), async ({ t, game, actor, ticket }, [asked]) => {
    if (asked !== actor.id) throw new Refusal(t.forget.kept);
    const { fault } = accepted(t, await game.forget(actor, ticket));
    if (fault) {
      log.error("A deletion was cut short, and will be finished: {error}", { error: fault });
    }
    return update({ content: fault ? t.forget.unfinished : t.forget.done });
  }),

  action("keep", z.tuple([]), ({ t }) => update({ content: t.forget.kept })),
];
