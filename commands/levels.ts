/** `/sokoban levels`: a private picker with stars and locks. */
import type { APISelectMenuOption } from "discord-api-types/v10";
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, menu, row } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import type { LevelSummary, PackSummary } from "../game/mod.ts";
import { privatePanel } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { numberArg } from "./game_id.ts";
import { addressOf, badgeOf } from "./level_option.ts";
import { postGame } from "./show_game.ts";
import { dotted, parLabel } from "./views/labels.ts";
import { accepted } from "./views/problems.ts";

/** The most options that a menu holds. */
const PAGE = 25;

function summary(t: Messages, { size, toSolve, tally }: PackSummary): string {
  if (toSolve > 0) return `🔒 ${t.levels.solve.anywhere(toSolve)}`;
  return tally ? t.levels.summary(tally.solved, size, tally.stars) : t.levels.size(size);
}

function levelOption(t: Messages, each: LevelSummary): APISelectMenuOption {
  const { level, place, lock, best } = each;
  const detail = lock
    ? t.levels.solve[lock.where](lock.solve)
    : dotted(parLabel(t, level), best && t.levels.best(best.pushes));
  return {
    label: `${place.number}. ${clip(level.title ?? "", 60)} ${badgeOf(each)}`,
    description: detail || undefined,
    value: addressOf(each),
  };
}

/** With more packs than a menu holds, it offers those around the one on show. */
function packOptions(t: Messages, packs: PackSummary[], shown: PackSummary): APISelectMenuOption[] {
  const start = Math.max(
    0,
    Math.min(packs.indexOf(shown) - (PAGE >> 1), packs.length - PAGE),
  );
  return packs.slice(start, start + PAGE).map((pack) => ({
    label: clip(pack.title, 100) || pack.id,
    description: summary(t, pack),
    value: pack.id,
  }));
}

async function picker(ctx: Context, wanted: { pack?: string; page?: number } = {}): Promise<Reply> {
  const { t, game, actor } = ctx;
  const { packs, shown, levels, page, pages } = accepted(
    t,
    await game.browse(actor, { ...wanted, pageSize: PAGE }),
  );
  const lines = levels.map((each) =>
    `${badgeOf(each)} ${each.place.number}. ${escaped(each.level.title ?? "", 40)}`
  );
  const turnTo = (label: string, to: number) =>
    button(buttonId("shelf", shown.id, Math.max(to, 0)), {
      label,
      disabled: to < 0 || to >= pages,
    });

  return privatePanel(ctx, {
    embeds: [{
      title: escaped(shown.title, 60) || shown.id,
      description: lines.join("\n"),
      footer: {
        text: dotted(
          shown.author && t.game.by(clip(shown.author, 60)),
          summary(t, shown),
          pages > 1 && t.push.page(page + 1, pages),
        ),
      },
    }],
    components: [
      menu(buttonId("pick"), t.levels.chooseLevel, levels.map((each) => levelOption(t, each))),
      menu(buttonId("shelves"), t.levels.choosePack, packOptions(t, packs, shown)),
      ...pages > 1
        ? [row(turnTo(t.levels.previous, page - 1), turnTo(t.levels.next, page + 1))]
        : [],
    ],
  });
}

export const levelsCommand = subcommand({
  name: "levels",
  options: z.strictObject({}),
  run: (ctx) => picker(ctx),
});

export const levelsActions = [
  action("pick", z.tuple([z.string()]), (ctx, [level]) => postGame(ctx, { mode: "solo", level })),
  action("shelves", z.tuple([z.string()]), (ctx, [pack]) => picker(ctx, { pack })),
  action(
    "shelf",
    z.tuple([z.string(), numberArg]),
    (ctx, [pack, page]) => picker(ctx, { pack, page }),
  ),
];
