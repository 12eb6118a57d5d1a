/** `/sokoban gallery`: the server's levels and the player's own, and what can be done with each. */
import { z } from "zod";
import { button, row, textInput } from "../bot/discord/components.ts";
import { type Message, post, type Reply, showModal, thenDo } from "../bot/discord/reply.ts";
import { messagesFor } from "../bot/messages/mod.ts";
import { levelName } from "../bot/render/labels.ts";
import {
  GALLERY_LISTS,
  type GalleryLevel,
  type GalleryPage,
  type GalleryPlace,
} from "../game/mod.ts";
import { MAX_TITLE } from "../levels/title.ts";
import { afterSaving, send } from "./answer.ts";
import { type Action, action, type Context, subcommand } from "./command.ts";
import { postCreation } from "./create.ts";
import { isSecondTap, tagged } from "./second_tap.ts";
import { galleryMessage, placedId } from "./views/gallery_page.ts";
import { levelPost, waitingMessage } from "./views/level_post.ts";
import { accepted, refusalFor } from "./views/problems.ts";

const PAGE = 10;

/** Where the gallery is open, at one level. */
type AtLevel = GalleryPlace & { level: string };

/** A button on a level's public post opens the gallery beside it, and leaves the post alone. */
function privately(ctx: Context, message: Message): Reply {
  const components = tagged(ctx, message.components ?? []);
  return send(ctx.message?.private ? "edit" : "private", { ...message, components });
}

async function pageAt({ t, game, actor }: Context, place: GalleryPlace): Promise<GalleryPage> {
  return accepted(t, await game.viewGallery(actor, place, PAGE));
}

async function show(ctx: Context, place: GalleryPlace, notice?: string): Promise<Reply> {
  const page = await pageAt(ctx, place);
  // Its last level has left this page.
  if (place.after && page.levels.length === 0) {
    return show(ctx, { ...place, after: page.previous }, notice);
  }
  const isGone = place.level && page.shown?.level.id !== place.level;
  const content = notice ?? (isGone ? ctx.t.gallery.problems.not_in_gallery : undefined);
  return privately(ctx, { ...await galleryMessage(ctx, place, page), content });
}

function showChanged(ctx: Context, place: GalleryPlace, notice?: string): Promise<Reply> {
  return afterSaving(() => show(ctx, place, notice));
}

async function levelAt(ctx: Context, place: AtLevel): Promise<GalleryLevel> {
  const { shown } = await pageAt(ctx, place);
  if (shown?.level.id === place.level) return shown;
  throw refusalFor(ctx.t, { code: "not_in_gallery" });
}

/** Cancel is the lower, and so the nearer to the button that asked. */
async function ask(
  ctx: Context,
  place: AtLevel,
  what: "report" | "withdraw" | "remove",
  confirmId: string,
): Promise<Reply> {
  const { t } = ctx;
  const { question, confirm } = t.gallery[what];
  return privately(ctx, {
    content: question(levelName(t, await levelAt(ctx, place))),
    components: [
      row(button(confirmId, { label: confirm, colour: "red" })),
      row(button(placedId("gallery", place), { label: t.gallery.cancel })),
    ],
  });
}

async function askForName(ctx: Context, place: AtLevel): Promise<Reply> {
  const { t } = ctx;
  const { level } = await levelAt(ctx, place);
  return showModal({
    custom_id: placedId("rename", place),
    title: t.gallery.rename,
    components: [textInput({ label: t.create.name }, {
      custom_id: "title",
      style: 1,
      required: false,
      max_length: MAX_TITLE,
      value: level.title?.slice(0, MAX_TITLE).toWellFormed() || undefined,
    })],
  });
}

async function like(ctx: Context, place: AtLevel, liked: boolean): Promise<Reply> {
  accepted(ctx.t, await ctx.game.likeLevel(ctx.actor, { level: place.level, liked }, ctx.ticket));
  return showChanged(ctx, place);
}

/** A level that has waited is posted where its maker meant to post it, if the bot has a token. */
async function judge(
  ctx: Context,
  place: AtLevel,
  version: string,
  state: "listed" | "removed",
): Promise<Reply> {
  const { t, game, actor, ticket } = ctx;
  const judged = await game.judgeLevel(actor, { level: place.level, version, state }, ticket);
  if (!judged.ok && judged.problem.code === "level_changed") {
    return show(ctx, place, t.gallery.problems.level_changed);
  }
  const { due } = accepted(t, judged);
  const reply = await showChanged(ctx, place, t.gallery.judged[state]);
  if (!due) return reply;
  return thenDo(reply, async () => {
    await postCreation(ctx, due.maker, messagesFor(ctx.guildLocale), due.creation);
  });
}

export const galleryCommand = subcommand({
  name: "gallery",
  options: z.strictObject({}),
  run: (ctx) => show(ctx, { list: ctx.guildId ? "new" : "mine" }),
});

const listArg = z.enum(GALLERY_LISTS);
const cursorArg = z.string().regex(/^\w{0,30}$/);
const levelArg = z.string().regex(/^[0-9a-f]{20}$/);

/** A button that acts on the level at its place. `extra` is its last argument, or a form's text. */
function levelAction(
  name: string,
  run: (ctx: Context, place: AtLevel, extra: string) => Promise<Reply>,
): Action {
  const args = z.tuple([listArg, cursorArg, levelArg, z.string().max(4 * MAX_TITLE).optional()]);
  return action(name, args, (ctx, [list, after, level, extra = ""]) => {
    const place = { list, after, level };
    return isSecondTap(ctx) ? show(ctx, place, ctx.t.gallery.secondTap) : run(ctx, place, extra);
  });
}

export const galleryActions = [
  action(
    "gallery",
    z.tuple([listArg, cursorArg.optional(), levelArg.or(z.literal("")).optional()]),
    (ctx, [list, after, level]) => show(ctx, { list, after, level }),
  ),

  levelAction("like", (ctx, place, state) => like(ctx, place, state === "on")),
  // A private win would otherwise be taken for a page of the gallery, and be replaced.
  action(
    "heart",
    z.tuple([levelArg]),
    (ctx, [level]) => like({ ...ctx, message: undefined }, { list: "new", level }, true),
  ),

  levelAction("askreport", (ctx, place) => ask(ctx, place, "report", placedId("report", place))),
  levelAction("report", async (ctx, place) => {
    accepted(ctx.t, await ctx.game.reportLevel(ctx.actor, place.level, ctx.ticket));
    return showChanged(ctx, place, ctx.t.gallery.report.done);
  }),

  levelAction("askrename", askForName),
  levelAction("rename", async (ctx, place, title) => {
    const { t, game, actor, ticket } = ctx;
    const renamed = await game.renameLevel(actor, { level: place.level, title }, ticket);
    return showChanged(ctx, place, accepted(t, renamed).waits ? t.gallery.waits : undefined);
  }),

  levelAction(
    "askwithdraw",
    (ctx, place) => ask(ctx, place, "withdraw", placedId("withdraw", place)),
  ),
  levelAction("withdraw", async (ctx, { level, ...place }) => {
    accepted(ctx.t, await ctx.game.withdrawLevel(ctx.actor, level, ctx.ticket));
    return showChanged(ctx, place, ctx.t.gallery.withdraw.done);
  }),

  action("posthere", z.tuple([levelArg]), async (ctx, [level]) => {
    const { t, game, actor, ticket } = ctx;
    const posted = accepted(t, await game.postOwnLevel(actor, level, ticket));
    return post(posted.waits ? waitingMessage(t) : await levelPost(ctx, actor.id, posted));
  }),

  levelAction("approve", (ctx, place, version) => judge(ctx, place, version, "listed")),
  levelAction(
    "asktakedown",
    (ctx, place, version) => ask(ctx, place, "remove", placedId("takedown", place, version)),
  ),
  levelAction("takedown", (ctx, place, version) => judge(ctx, place, version, "removed")),
];
