/** `/sokoban levels`: a private picker with stars and locks. */
import type { APISelectMenuOption } from "discord-api-types/v10";
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { menu } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, post } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import { loadProgress } from "../bot/store/players.ts";
import { type Pack, starsFor } from "../levels/level.ts";
import { type Progress, type Status, statusesOf } from "../levels/unlocks.ts";
import { action, type Context, subcommand } from "./command.ts";
import { dotted, parLabel } from "./game/labels.ts";
import { badgeOf, requireOpen } from "./level_option.ts";
import { postGame } from "./start.ts";

function summary(t: Messages, pack: Pack, progress: Progress): string {
  const stars = pack.levels.flatMap(({ id, par }) => {
    const best = progress.bests.get(id);
    return best ? [starsFor(best.pushes, par)] : [];
  });
  return t.levels.summary(stars.length, pack.levels.length, stars.reduce((a, b) => a + b, 0));
}

function menuOption(t: Messages, status: Status, progress: Progress): APISelectMenuOption {
  const { level, number, lock } = status;
  const best = progress.bests.get(level.id);
  const detail = lock
    ? t.levels.solveEarlier(lock.solve)
    : dotted(parLabel(t, level.par), best && t.levels.best(best.pushes));
  return {
    label: `${number}. ${clip(level.title ?? "", 60)} ${badgeOf(status, progress)}`,
    description: detail || undefined,
    value: level.id,
  };
}

async function picker(ctx: Context, pack: Pack): Promise<Message> {
  const { t } = ctx;
  const progress = await loadProgress(ctx.db, ctx.user.id);
  const statuses = statusesOf(pack, progress);
  const lines = statuses.map((status) =>
    `${badgeOf(status, progress)} ${status.number}. ${escaped(status.level.title ?? "", 40)}`
  );
  return {
    private: true,
    embeds: [{
      title: escaped(pack.title, 60),
      description: lines.join("\n"),
      footer: { text: summary(t, pack, progress) },
    }],
    components: [menu(
      buttonId("pick", pack.id),
      t.levels.chooseLevel,
      statuses.map((status) => menuOption(t, status, progress)),
    )],
  };
}

export const levelsCommand = subcommand({
  name: "levels",
  options: z.strictObject({}),
  run: async (ctx) => post(await picker(ctx, ctx.library.packs[0])),
});

export const levelsActions = [
  action("pick", z.tuple([z.string(), z.string()]), async (ctx, [packId, levelId]) => {
    const pack = ctx.library.packs.find(({ id }) => id === packId);
    const status = pack && statusesOf(pack, await loadProgress(ctx.db, ctx.user.id))
      .find(({ level }) => level.id === levelId);
    if (!status) throw new Refusal(ctx.t.levels.unknown(escaped(`${packId}/${levelId}`, 60)));
    return postGame(ctx, { puzzle: requireOpen(ctx.t, status) });
  }),
];
