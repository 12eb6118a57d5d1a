/** `/sokoban levels`: a private picker with stars and locks. */
import type { APISelectMenuOption } from "discord-api-types/v10";
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, menu, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import { loadProgress } from "../bot/store/players.ts";
import { type Progress, type Status, tally } from "../levels/unlocks.ts";
import { action, type Context, subcommand } from "./command.ts";
import { inPlace } from "./game/board_message.ts";
import { numberArg } from "./game/game_action.ts";
import { dotted, parLabel } from "./game/labels.ts";
import { postGame } from "./game/open_game.ts";
import { badgeOf, currentShelf, findLevel, requireOpen } from "./level_option.ts";
import { firstUnsolved, type Shelf, shelvesOf } from "./shelves.ts";

/** The most options that a menu holds. */
const PAGE = 25;

function summary(t: Messages, { pack, size }: Shelf, progress: Progress): string {
  const { bests } = progress;
  if (!pack) return t.levels.size(size);
  if (bests.size < (pack.needs ?? 0)) {
    return `🔒 ${t.levels.solve.anywhere((pack.needs ?? 0) - bests.size)}`;
  }
  const { solved, stars } = tally([pack], progress);
  return t.levels.summary(solved, size, stars);
}

function levelOption(t: Messages, status: Status, progress: Progress): APISelectMenuOption {
  const { level, place, lock } = status;
  const best = progress.bests.get(level.id);
  const detail = lock
    ? t.levels.solve[lock.where](lock.solve)
    : dotted(parLabel(t, level), best && t.levels.best(best.pushes));
  return {
    label: `${place.number}. ${clip(level.title ?? "", 60)} ${badgeOf(status, progress)}`,
    description: detail || undefined,
    value: `${place.pack}/${place.number}`,
  };
}

/** With more packs than a menu holds, it offers those around the one on show. */
function packOptions(
  t: Messages,
  shelves: Shelf[],
  shown: Shelf,
  progress: Progress,
): APISelectMenuOption[] {
  const distinct = shelves.filter((shelf) => shelves.find(({ id }) => id === shelf.id) === shelf);
  const start = Math.max(
    0,
    Math.min(distinct.indexOf(shown) - (PAGE >> 1), distinct.length - PAGE),
  );
  return distinct.slice(start, start + PAGE).map((shelf) => ({
    label: clip(shelf.title, 100) || shelf.id,
    description: summary(t, shelf, progress),
    value: shelf.id,
  }));
}

/** Without a page, it opens at the first unsolved level. */
async function picker(ctx: Context, packId?: string, wantedPage?: number): Promise<Reply> {
  const { t } = ctx;
  const [shelves, progress] = await Promise.all([
    shelvesOf(ctx),
    loadProgress(ctx.db, ctx.user.id),
  ]);
  const shelf = packId ? shelves.find(({ id }) => id === packId) : await currentShelf(ctx, shelves);
  if (!shelf) throw new Refusal(t.packs.gone);

  const pages = Math.ceil(shelf.size / PAGE);
  const unsolved = wantedPage === undefined ? await firstUnsolved(shelf, progress) : undefined;
  const page = Math.min(
    wantedPage ?? Math.floor(((unsolved?.place.number ?? 1) - 1) / PAGE),
    pages - 1,
  );
  const statuses = await shelf.statuses(progress, page * PAGE + 1, PAGE);
  if (statuses.length === 0) throw new Refusal(t.packs.gone);
  const lines = statuses.map((status) =>
    `${badgeOf(status, progress)} ${status.place.number}. ${escaped(status.level.title ?? "", 40)}`
  );
  const turnTo = (label: string, to: number) =>
    button(buttonId("shelf", shelf.id, Math.max(to, 0)), {
      label,
      disabled: to < 0 || to >= pages,
    });

  return inPlace(ctx, {
    private: true,
    embeds: [{
      title: escaped(shelf.title, 60) || shelf.id,
      description: lines.join("\n"),
      footer: {
        text: dotted(
          shelf.author && t.game.by(clip(shelf.author, 60)),
          summary(t, shelf, progress),
          pages > 1 && t.push.page(page + 1, pages),
        ),
      },
    }],
    components: [
      menu(
        buttonId("pick"),
        t.levels.chooseLevel,
        statuses.map((status) => levelOption(t, status, progress)),
      ),
      menu(buttonId("shelves"), t.levels.choosePack, packOptions(t, shelves, shelf, progress)),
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
  action(
    "pick",
    z.tuple([z.string()]),
    async (ctx, [address]) =>
      postGame(ctx, { puzzle: requireOpen(ctx.t, await findLevel(ctx, address)) }),
  ),
  action("shelves", z.tuple([z.string()]), (ctx, [id]) => picker(ctx, id)),
  action("shelf", z.tuple([z.string(), numberArg]), (ctx, [id, page]) => picker(ctx, id, page)),
];
