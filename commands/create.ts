/** `/sokoban create`: a pasted board is checked, solved and posted for anyone to play. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { textInput } from "../bot/discord/components.ts";
import { failureMessage, isForeseen } from "../bot/discord/failure.ts";
import { snowflakeSchema } from "../bot/discord/interaction.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import {
  asPost,
  type Message,
  post,
  type PostOutcome,
  type Reply,
  showModal,
} from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { readPastedLevel } from "../bot/pasted_level.ts";
import { escaped, unlinked } from "../bot/render/text.ts";
import { within } from "../bot/within.ts";
import { type Actor, type Creation, digestOf, startedEarly } from "../game/mod.ts";
import { MAX_TITLE } from "../levels/title.ts";
import { deferred, send } from "./answer.ts";
import { action, type Context, type Services, subcommand } from "./command.ts";
import { draftIdSchema, draftTexts, editButton, givingBack, MAX_FORM_TEXT } from "./edit_again.ts";
import { postGame } from "./show_game.ts";
import { levelPost, waitingMessage } from "./views/level_post.ts";
import { accepted } from "./views/problems.ts";

const QUICK_VERDICT_MS = 1000;

/** The most text that a message holds. */
const MAX_CONTENT = 2000;

async function check(ctx: Context, paste: string, title: string): Promise<Message> {
  const { t, game, actor, ticket } = ctx;
  const pasted = await readPastedLevel(t, paste, escaped);
  if (!pasted.ok) throw new Refusal(pasted.reason);
  const level = { ...pasted.level, title: title.trim() || pasted.level.title };
  const begun = await game.createLevel(actor, level, ticket);
  const creation = accepted(t, "finish" in begun ? await begun.finish() : begun);
  if (creation.waits) return waitingMessage(t);
  const remarks = [...pasted.remarks, ...creation.isCopy ? [t.gallery.copy] : []];
  const content = remarks.map((remark) => `-# ${remark}`).join("\n");
  return { ...await levelPost(ctx, actor.id, creation), content };
}

/** Posts, as the bot, a level that was created where there is no interaction to answer. */
export async function postCreation(
  services: Services,
  actor: Actor,
  t: Messages,
  creation: Creation,
): Promise<PostOutcome> {
  const { game, postToChannel } = services;
  const channel = actor.channelIds?.[0];
  if (!postToChannel) return "no_token";
  if (!channel) return "gone";
  // The server's settings may have changed during the search, or while the level waited.
  if (!await game.allowsPublic(actor) || !await game.mayShow(actor, creation)) return "forbidden";

  // The same level is posted once, however often Publish is pressed. A nonce holds 25 characters.
  const { id, title } = creation.level;
  const nonce = id.slice(0, 16) + digestOf(`${actor.id} ${channel} ${title}`);
  const messageWith = (attach: boolean): Promise<Message> =>
    levelPost(
      { ...services, t, user: actor, guildId: actor.guildId, may: { attach } },
      actor.id,
      creation,
    );
  const message = await messageWith(true);
  const outcome = await postToChannel(channel, asPost(message), nonce);
  // Only an interaction says beforehand whether the bot may attach files.
  return outcome === "forbidden" && message.files
    ? postToChannel(channel, asPost(await messageWith(false)), nonce)
    : outcome;
}

/** Shows the lines that a refusal speaks of, if they fit in the message. */
function withPaste(reason: string, paste: string): string {
  const both = `${reason}\n\`\`\`\n${unlinked(paste.replaceAll("`", ""))}\n\`\`\``;
  return both.length <= MAX_CONTENT ? both : reason;
}

async function create(ctx: Context, paste: string, title: string): Promise<Reply> {
  // Kept before the search, so that a player who is forgotten during it is not written back.
  const edit = await editButton(ctx, [paste, title], (draft) => buttonId("recreate", draft));
  const verdict = startedEarly(
    check(ctx, paste, title).catch((error) => {
      if (!isForeseen(error)) throw error;
      const { content = "", components } = failureMessage(ctx.t, error);
      throw givingBack(ctx, new Refusal(withPaste(content, paste), components), edit, paste);
    }),
  );
  // Most boards are settled at once, and a refusal can then still be private.
  const quick = await within(QUICK_VERDICT_MS, verdict);
  if (quick) return post(quick);
  // A late refusal quotes the paste, so it is public only where the level itself would be.
  const leave = await ctx.game.mayPost(ctx.actor);
  return deferred(
    ctx,
    leave.ok && !leave.waits ? "public" : "private",
    async (show) => show(await verdict),
  );
}

async function form({ t, game, actor }: Context, [board, title]: string[] = []): Promise<Reply> {
  accepted(t, await game.mayPost(actor));
  return showModal({
    custom_id: buttonId("create"),
    title: t.create.title,
    components: [
      textInput({ label: t.create.board, description: t.create.squares }, {
        custom_id: "board",
        style: 2,
        placeholder: "#######\n#@ $ .#\n#######",
        max_length: MAX_FORM_TEXT,
        value: board || undefined,
      }),
      textInput({ label: t.create.name }, {
        custom_id: "title",
        style: 1,
        required: false,
        max_length: MAX_TITLE,
        value: title || undefined,
      }),
    ],
  });
}

export const createCommand = subcommand({
  name: "create",
  options: z.strictObject({}),
  run: (ctx) => form(ctx),
});

const creationArgs = z.tuple([snowflakeSchema, z.string().max(20)])
  .transform(([creator, level]) => ({ creator, level }));

export const createActions = [
  action(
    "create",
    z.tuple([z.string().max(2 * MAX_FORM_TEXT)], z.string()),
    (ctx, [paste, title = ""]) => create(ctx, paste, title),
  ),
  action(
    "recreate",
    z.tuple([draftIdSchema]),
    async (ctx, [draft]) => form(ctx, await draftTexts(ctx, draft)),
  ),

  action("play", creationArgs, (ctx, creation) => postGame(ctx, { mode: "solo", creation })),

  // Nothing is keyed by message, so a post learns of a first win only when it is asked.
  action("recheck", creationArgs, async (ctx, ref) => {
    const { t, game, actor } = ctx;
    const creation = accepted(t, await game.findCreation(actor, ref));
    const message = await levelPost(ctx, ref.creator, creation);
    return send(await game.mayShow(actor, creation) ? "edit" : "private", message);
  }),
];
