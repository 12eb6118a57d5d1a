/** `/sokoban forget`: after a confirmation, deletes everything stored about the player. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { tell, update } from "../bot/discord/reply.ts";
import { forgetGatherings } from "../bot/store/gatherings.ts";
import { playerPrefix } from "../bot/store/players.ts";
import { forgetStandings } from "../bot/store/standings.ts";
import { action, subcommand } from "./command.ts";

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
  action("forget", z.tuple([z.string()]), async ({ t, db, user, ticket }, [asked]) => {
    if (asked !== user.id) throw new Refusal(t.forget.kept);
    await db.transactOnce(user.id, ticket, async (_tx, isRepeat) => {
      if (await isRepeat) return;
      ticket.use();
      // The player's own records go last: they say where the others are, should this be cut short.
      await forgetStandings(db, user.id);
      await forgetGatherings(db, user.id);
      await db.clear(playerPrefix(user.id));
    });
    return update({ content: t.forget.done });
  }),

  action("keep", z.tuple([]), ({ t }) => update({ content: t.forget.kept })),
];
