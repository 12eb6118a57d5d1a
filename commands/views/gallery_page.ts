/** A page of the gallery: one level in full, and a menu of the others. */
import type { APIEmbed } from "discord-api-types/v10";
import { buttonId } from "../../bot/discord/button_id.ts";
import { button, menu, row } from "../../bot/discord/components.ts";
import type { Message, Row } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { creditOf, dotted, levelName, parLabel } from "../../bot/render/labels.ts";
import { clip } from "../../bot/render/text.ts";
import type { GalleryLevel, GalleryPage, GalleryPlace } from "../../game/mod.ts";
import type { Context } from "../command.ts";
import { withPicture } from "./board_picture.ts";
import { playButton } from "./level_post.ts";
import { previewOf } from "./preview.ts";

/** Every button of the gallery says where it is, so that its answer can return there. */
export function placedId(action: string, place: GalleryPlace, ...rest: string[]): string {
  return buttonId(action, place.list, place.after ?? "", place.level ?? "", ...rest);
}

function countsOf(t: Messages, { here }: GalleryLevel): string | undefined {
  return here && dotted(`❤️ ${here.likes}`, t.gallery.counts(here.tried, here.solved));
}

function statusOf(t: Messages, { here }: GalleryLevel): string {
  if (!here) return t.gallery.states.unposted;
  return dotted(
    here.state !== "listed" && t.gallery.states[here.state],
    here.reports ? t.gallery.reports(here.reports) : undefined,
  );
}

function levelMenu(t: Messages, { list, after = "" }: GalleryPlace, page: GalleryPage): Row[] {
  const options = page.levels.map((each) => ({
    label: clip(dotted(levelName(t, each, clip), clip(each.creator, 32)), 100),
    description: clip(dotted(parLabel(t, each.level), statusOf(t, each) || countsOf(t, each)), 100),
    value: each.level.id,
  }));
  if (options.length === 0) return [];
  return [menu(buttonId("gallery", list, after), t.levels.chooseLevel, options)];
}

/** No two buttons of a message may have the same id, even disabled ones. */
function pagingRow(
  t: Messages,
  { list, after }: GalleryPlace,
  { next, previous }: GalleryPage,
): Row[] {
  if (!after && !next) return [];
  return [row(
    button(placedId("gallery", { list }), { label: t.gallery.firstPage, disabled: !after }),
    button(placedId("gallery", { list, after: after ? previous : "start" }), {
      label: t.levels.previous,
      disabled: !after,
    }),
    button(placedId("gallery", { list, after: next ?? "end" }), {
      label: t.levels.next,
      disabled: !next,
    }),
  )];
}

function levelRows(
  ctx: Context,
  place: GalleryPlace,
  shown: GalleryLevel,
  isLiked: boolean,
): Row[] {
  const { t, actor } = ctx;
  const { level, makerId, here } = shown;
  const id = (action: string, ...rest: string[]): string =>
    placedId(action, { ...place, level: level.id }, ...rest);
  const isOwn = makerId === actor.id;
  const isRemoved = here?.state === "removed";
  const canReact = !isOwn && here?.state === "listed";
  const rows = [row(
    { ...playButton(makerId, level.id, t.import.play), disabled: isRemoved },
    canReact && button(id("like", isLiked ? "off" : "on"), {
      emoji: "❤️",
      label: isLiked ? t.gallery.liked : t.gallery.like,
      colour: isLiked ? "blue" : "grey",
    }),
    canReact && button(id("askreport"), { emoji: "🚩" }),
    isOwn && button(id("askrename"), { emoji: "✏️", disabled: isRemoved }),
    isOwn && button(id("askwithdraw"), { label: t.gallery.withdraw.ask }),
  )];
  if (!here && actor.guildId) {
    rows.push(row(button(buttonId("posthere", level.id), { label: t.gallery.postHere })));
  }
  if (here && actor.manager) {
    const isOpen = here.state !== "listed" || Boolean(here.reports);
    rows.push(row(
      isOpen && button(id("approve", here.version), {
        label: t.gallery.approve[here.state],
        colour: "blue",
      }),
      !isRemoved && button(id("asktakedown", here.version), { label: t.gallery.remove.ask }),
    ));
  }
  return rows;
}

export async function galleryMessage(
  ctx: Context,
  place: GalleryPlace,
  page: GalleryPage,
): Promise<Message> {
  const { t, game, actor } = ctx;
  const { lists, shown, isLiked } = page;
  const options = lists.map((value) => ({
    value,
    label: t.gallery.heading(t.gallery.lists[value]),
    default: value === place.list,
  }));
  const components = [
    menu(buttonId("gallery"), t.gallery.chooseList, options),
    ...levelMenu(t, place, page),
    ...pagingRow(t, place, page),
  ];
  if (!shown) return { embeds: [{ description: t.gallery.empty[place.list] }], components };

  const { level, creator } = shown;
  const { grid, window, picture } = await previewOf(ctx, level, await game.lookOf(actor));
  const footer = dotted(window, creditOf(t, level));
  const embed: APIEmbed = {
    author: { name: t.create.madeBy(clip(creator, 80)) },
    title: levelName(t, shown),
    description: grid,
    fields: [{
      name: parLabel(t, level) ?? t.game.unverified,
      value: [countsOf(t, shown), statusOf(t, shown)].filter(Boolean).join("\n"),
    }],
    footer: footer ? { text: footer } : undefined,
  };
  components.push(...levelRows(ctx, place, shown, isLiked));
  return withPicture({ embeds: [embed], components }, picture);
}
