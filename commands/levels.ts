/** `/sokoban levels`: a private picker, which shows one level at a time. */
import type { APIEmbed, APISelectMenuOption } from "discord-api-types/v10";
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { type Button, button, menu, row } from "../bot/discord/components.ts";
import type { Reply, Row } from "../bot/discord/reply.ts";
import { bestLines, moveParLabel } from "../bot/messages/best_lines.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import type { LevelSummary, PackSummary } from "../game/mod.ts";
import { privatePanel } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { numberArg } from "./game_id.ts";
import { postGame } from "./show_game.ts";
import { dotted, levelTitle, packName, parLabel } from "../bot/render/labels.ts";
import { addressOf, badgeOf, outlineOf, progressIn } from "./views/pack_labels.ts";
import { withPicture } from "./views/board_picture.ts";
import { type Preview, previewOf } from "./views/preview.ts";
import { accepted } from "./views/problems.ts";

/** The most options that a menu holds. */
const PAGE = 25;

/** What shuts a level, or else its par and the player's records. */
function standingOf(t: Messages, each: LevelSummary): string[] {
  const { level, lock } = each;
  const first = lock
    ? t.levels.solve[lock.where](lock.solve)
    : dotted(parLabel(t, level), moveParLabel(t, level.movePar));
  return [first, ...bestLines(t, each)];
}

function headingOf(t: Messages, each: LevelSummary, quote: typeof clip): string {
  const title = quote(levelTitle(t, each.level) ?? "", 60);
  return [`${each.place.number}.`, title, badgeOf(each)].filter(Boolean).join(" ");
}

/** With more packs than a menu holds, it offers those around the one on show. */
function packOptions(t: Messages, packs: PackSummary[], shown: PackSummary): APISelectMenuOption[] {
  const start = Math.max(0, Math.min(packs.indexOf(shown) - (PAGE >> 1), packs.length - PAGE));
  return packs.slice(start, start + PAGE).map((pack) => ({
    label: clip(packName(t, pack.title), 100) || pack.id,
    description: dotted(t.levels.sources[pack.source], progressIn(t, pack)),
    value: pack.id,
  }));
}

function card(t: Messages, pack: PackSummary, chosen: LevelSummary, preview: Preview): APIEmbed {
  const author = chosen.level.author ?? pack.author;
  const [par, ...records] = standingOf(t, chosen);
  return {
    author: { name: dotted(clip(packName(t, pack.title), 60), t.levels.sources[pack.source]) },
    title: headingOf(t, chosen, escaped),
    description: preview.grid,
    footer: {
      text: [
        dotted(par, author && t.game.by(clip(author, 60))),
        ...records,
        preview.window,
        pack.toSolve === 0 && progressIn(t, pack),
      ].filter(Boolean).join("\n"),
    },
  };
}

/**
 * A button that has nowhere to go is disabled, never left out, so that Play does not slide under
 * the thumb. The row comes first, because the bottom of a new board takes the picker's place.
 */
function stepRow(t: Messages, chosen: LevelSummary): Row {
  const { pack, number, size } = chosen.place;
  const step = (emoji: string, to: number): Button =>
    button(buttonId("look", pack, to), { emoji, disabled: to < 1 || to > size });
  return row(
    step("◀️", number - 1),
    step("▶️", number + 1),
    button(buttonId("open", addressOf(chosen)), {
      label: t.import.play,
      colour: "green",
      disabled: chosen.lock !== undefined,
    }),
  );
}

/** Without a number, it shows the first level of the page that waits to be solved. */
async function picker(
  ctx: Context,
  wanted: { pack?: string; page?: number; number?: number } = {},
): Promise<Reply> {
  const { t, game, actor } = ctx;
  const { packs, shown, levels, page, pages } = accepted(
    t,
    await game.browse(actor, { pack: wanted.pack, page: wanted.page, pageSize: PAGE }),
  );
  const chosen = levels.find(({ place }) => place.number === wanted.number) ??
    levels.find(({ solved }) => !solved) ?? levels[0];
  const preview = await previewOf(ctx, chosen.level, await game.lookOf(actor));
  const options = levels.map((each) => ({
    label: headingOf(t, each, clip),
    description: clip(dotted(outlineOf(t, each), ...standingOf(t, each)), 100),
    value: String(each.place.number),
  }));
  const turnTo = (label: string, to: number): Button =>
    button(buttonId("shelf", shown.id, Math.max(to, 0)), {
      label,
      disabled: to < 0 || to >= pages,
    });
  const placeholder = dotted(t.levels.chooseLevel, pages > 1 && t.levels.page(page + 1, pages));

  const message = {
    embeds: [card(t, shown, chosen, preview)],
    components: [
      stepRow(t, chosen),
      menu(buttonId("look", shown.id), placeholder, options),
      menu(buttonId("shelves"), t.levels.choosePack, packOptions(t, packs, shown)),
      ...pages > 1
        ? [row(turnTo(t.levels.previous, page - 1), turnTo(t.levels.next, page + 1))]
        : [],
    ],
  };
  return privatePanel(ctx, withPicture(message, preview.picture));
}

export const levelsCommand = subcommand({
  name: "levels",
  options: z.strictObject({}),
  run: (ctx) => picker(ctx),
});

export const levelsActions = [
  action("open", z.tuple([z.string()]), (ctx, [level]) => postGame(ctx, { mode: "solo", level })),
  // Menus from before the campaign was rearranged, whose `porch/12` is not today's.
  action(
    "pick",
    z.tuple([z.string()]),
    (ctx, [level]) => postGame(ctx, { mode: "solo", level, isFirstEdition: true }),
  ),
  action(
    "look",
    z.tuple([z.string(), numberArg.refine((number) => number > 0)]),
    (ctx, [pack, number]) => picker(ctx, { pack, number, page: Math.floor((number - 1) / PAGE) }),
  ),
  action("shelves", z.tuple([z.string()]), (ctx, [pack]) => picker(ctx, { pack })),
  action(
    "shelf",
    z.tuple([z.string(), numberArg]),
    (ctx, [pack, page]) => picker(ctx, { pack, page }),
  ),
];
