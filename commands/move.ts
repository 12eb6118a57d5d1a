/** Typed moves: `/sokoban move` and the ⌨️ modal. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { type Button, row, textInput } from "../bot/discord/components.ts";
import { asPost, type Reply, showModal } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { isUnplayed, type Problem, type Target } from "../game/mod.ts";
import { action, type Context, subcommand } from "./command.ts";
import { draftIdSchema, draftTexts, editButton, givingBack, MAX_FORM_TEXT } from "./edit_again.ts";
import { draw, tryToAct } from "./game_action.ts";
import { gameArgs, gameButtonId, gameRefSchema } from "./game_id.ts";
import { inPlace, newMessage } from "./show_game.ts";
import { noticeOf } from "./views/notices.ts";
import { accepted, refusalFor } from "./views/problems.ts";

/** After any other refusal, no text could be played on that game. */
const WORTH_EDITING: Problem["code"][] = ["bad_moves", "too_many_moves", "game_full", "no_game"];

const targetSchema = z.union([z.literal("current"), gameRefSchema]);

function targetId(name: string, target: Target, ...args: string[]): string {
  return target === "current"
    ? buttonId(name, target, ...args)
    : gameButtonId(name, target, ...args);
}

function form(t: Messages, id: string, moves?: string): Reply {
  const { title, label, explanation } = t.typed;
  return showModal({
    custom_id: id,
    title,
    components: [textInput({ label, description: explanation }, {
      custom_id: "moves",
      style: 2,
      placeholder: "3r2u",
      max_length: MAX_FORM_TEXT,
      value: moves || undefined,
    })],
  });
}

async function play(ctx: Context, target: Target, text: string, where = inPlace): Promise<Reply> {
  const { t } = ctx;
  const editFor = (on: Target): Promise<Button | undefined> =>
    editButton(ctx, [text], (draft) => targetId("retype", on, draft));

  const played = await tryToAct(ctx, target, { kind: "type", text });
  if (!played.ok) {
    const refusal = refusalFor(t, played.problem);
    if (!WORTH_EDITING.includes(played.problem.code)) throw refusal;
    throw givingBack(ctx, refusal, await editFor(target), text);
  }
  const reply = await draw(ctx, played, { where });

  // The game may move on while the form is open. The board is redrawn all the same.
  const edit = played.events.some(isUnplayed) && !played.view.win && await editFor(played.view.ref);
  if (!edit) return reply;
  const note = asPost({
    content: noticeOf(t, played.events),
    components: [row(edit)],
    private: true,
  });
  return {
    ...reply,
    async later(webhook) {
      await reply.later?.(webhook);
      await webhook.followUp(note);
    },
  };
}

export const moveCommand = subcommand({
  name: "move",
  options: z.strictObject({ moves: z.string() }),
  run: (ctx, { moves }) => play(ctx, "current", moves),
});

export const moveActions = [
  action("type", gameArgs, async ({ t, game, actor }, [ref]) => {
    accepted(t, await game.mayPress(actor, ref));
    return form(t, gameButtonId("typed", ref));
  }),
  action("typed", z.tuple([gameRefSchema, z.string()]), (ctx, [ref, text]) => play(ctx, ref, text)),

  action("retype", z.tuple([targetSchema, draftIdSchema]), async (ctx, [target, draft]) => {
    const [moves] = await draftTexts(ctx, draft);
    return form(ctx.t, targetId("retyped", target), moves);
  }),
  // This form was opened from the refusal, which is no place for the board.
  action(
    "retyped",
    z.tuple([targetSchema, z.string()]),
    (ctx, [target, text]) => play(ctx, target, text, newMessage),
  ),
];
