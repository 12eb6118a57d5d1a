/** `/sokoban forget`: after a confirmation, deletes everything stored about the player. */
import { getLogger } from "@logtape/logtape";
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { tell, update } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { action, subcommand } from "./command.ts";
import { accepted } from "./views/problems.ts";

const log = getLogger(["sokoban", "forget"]);

/** Said to everybody, because nothing leads from a forgotten player to the servers that have any. */
function withRemains(t: Messages, words: string): string {
  return `${words}\n-# ${t.forget.remains}`;
}

export const forgetCommand = subcommand({
  name: "forget",
  options: z.strictObject({}),
  run: ({ t, user }) =>
    // Keep is the lower, and so the nearer to the thumb that has just sent the command.
    tell(withRemains(t, t.forget.question), [
      row(button(buttonId("forget", user.id), { label: t.forget.confirm, colour: "red" })),
      row(button(buttonId("keep"), { label: t.forget.cancel })),
    ]),
});

export const forgetActions = [
  action("forget", z.tuple([z.string()]), async ({ t, game, actor, ticket }, [asked]) => {
    if (asked !== actor.id) throw new Refusal(t.forget.kept);
    const { fault } = accepted(t, await game.forget(actor, ticket));
    if (fault) {
      log.error("A deletion was cut short, and will be finished: {error}", { error: fault });
    }
    return update({ content: withRemains(t, fault ? t.forget.unfinished : t.forget.done) });
  }),

  // A thumb may reach this after Delete, before the message has changed.
  action("keep", z.tuple([]), async ({ t, game, actor }) => {
    const { isStored } = accepted(t, await game.remembers(actor));
    return update({ content: isStored ? t.forget.kept : withRemains(t, t.forget.nothingStored) });
  }),
];
