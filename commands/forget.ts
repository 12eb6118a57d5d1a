/** `/sokoban forget`: after a confirmation, deletes everything stored about the player. */
import { getLogger } from "@logtape/logtape";
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Reply, type Row, tell, update } from "../bot/discord/reply.ts";
import { action, type Context, subcommand } from "./command.ts";
import { accepted } from "./views/problems.ts";

const log = getLogger(["sokoban", "forget"]);

/**
 * Once answered, the buttons stay, disabled. Without them the message would shrink, and those of
 * the message above it would slide under the thumb.
 */
function choices({ t, user }: Context, disabled: boolean): Row[] {
  return [row(
    button(buttonId("forget", user.id), { label: t.forget.confirm, colour: "red", disabled }),
    button(buttonId("keep"), { label: t.forget.cancel, disabled }),
  )];
}

function answered(ctx: Context, content: string): Reply {
  return update({ content, components: choices(ctx, true) });
}

export const forgetCommand = subcommand({
  name: "forget",
  options: z.strictObject({}),
  run: (ctx) => tell(ctx.t.forget.question, choices(ctx, false)),
});

export const forgetActions = [
  action("forget", z.tuple([z.string()]), async (ctx, [asked]) => {
    const { t, game, actor, ticket } = ctx;
    if (asked !== actor.id) throw new Refusal(t.forget.kept);
    const { fault } = accepted(t, await game.forget(actor, ticket));
    if (fault) {
      log.error("A deletion was cut short, and will be finished: {error}", { error: fault });
    }
    return answered(ctx, fault ? t.forget.unfinished : t.forget.done);
  }),

  // A thumb may reach this after Delete, before the message has changed.
  action("keep", z.tuple([]), async (ctx) => {
    const { t, game, actor } = ctx;
    const { isStored } = accepted(t, await game.remembers(actor));
    return answered(ctx, isStored ? t.forget.kept : t.forget.nothingStored);
  }),
];
