/** 📤 and `/sokoban share`: a win as a picture, a replay, or a contest's result that spoils nothing. */
import { z } from "zod";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, post, type Reply, type Upload } from "../bot/discord/reply.ts";
import { SLACK_MS } from "../bot/jobs/mod.ts";
import { drawGrid, themeFor } from "../bot/render/grid.ts";
import { clip } from "../bot/render/text.ts";
import { THEMES } from "../bot/render/themes.ts";
import { gameName } from "../bot/render/labels.ts";
import { finalPosition, winCard } from "../bot/render/win_card.ts";
import { stateAt } from "../engine/rules.ts";
import { type SharedWin, startedEarly, UNNAMED_WIN, type WinTarget } from "../game/mod.ts";
import { deferred } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { gameButtonId, gameRefSchema } from "./game_id.ts";
import { MODE_VIEWS } from "./views/modes.ts";
import { accepted } from "./views/problems.ts";
import { winEmbed } from "./views/win_message.ts";

async function share(ctx: Context, target: WinTarget): Promise<Reply> {
  const { t, jobs, user, may } = ctx;
  const shared = accepted(t, await ctx.game.share(ctx.actor, target, ctx.ticket));
  const { game, win, hidesSolution } = shared;
  const { ref, board } = game;
  const embed = winEmbed(ctx, game, win);
  const components = [row(
    MODE_VIEWS[game.mode].invitation(t, ref),
    may.attach && !hidesSolution &&
      button(gameButtonId("replay", ref, win.id), { emoji: "🎞️", label: t.share.replay }),
  )];

  const card = winCard(t, shared, user.name);
  const grid = hidesSolution
    ? undefined
    : drawGrid(board, stateAt(board, finalPosition(game, win)), themeFor(board, THEMES.emoji));
  const asText: Message = { embeds: [{ ...embed, description: grid }], components };
  if (!may.attach) return post(asText);

  const description = t.share.altText(card.name, card.title, card.pushes, card.stars);
  return deferred(ctx, "public", async (show) => {
    try {
      const bytes = await jobs.pictures.submit(
        user.id,
        SLACK_MS,
        (worker) => worker.winPicture(card),
      );
      await show({
        embeds: [{ ...embed, image: { url: "attachment://win.png" } }],
        files: [{ name: "win.png", contentType: "image/png", bytes, description }],
        components,
      });
    } catch {
      // Whether the drawing failed or Discord refused the file, the win is still worth posting.
      await show(asText);
    }
  });
}

export async function replayFile(
  { t, jobs, actor }: Context,
  { game, character, lurd }: SharedWin & { lurd: string },
  name: string,
): Promise<Upload> {
  const film = { board: game.level.text, lurd, character };
  return {
    name,
    contentType: "image/gif",
    bytes: await jobs.replays.submit(actor.id, 3 * SLACK_MS, (worker) => worker.replayGif(film)),
    description: t.share.replayOf(gameName(t, game, clip)),
  };
}

async function replay(ctx: Context, target: WinTarget, warned = false): Promise<Reply> {
  const { t, jobs, actor, ticket } = ctx;
  if (!ctx.may.attach) throw new Refusal(t.faults.cannotAttach);
  // Asked first, because the game counts a replay as seen once it has handed over the moves.
  jobs.replays.requireRoom(actor.id);
  const shown = accepted(t, await ctx.game.replay(actor, target, { warned }, ticket));
  // Discord blurs a file with this prefix, but not once an embed shows it.
  const drawing = startedEarly(replayFile(ctx, shown, "SPOILER_replay.gif"));
  return deferred(
    ctx,
    shown.isPublic ? "public" : "private",
    async (show) =>
      show({ content: t.share.replayOf(gameName(t, shown.game)), files: [await drawing] }),
  );
}

export const shareCommand = subcommand({
  name: "share",
  options: z.strictObject({ replay: z.boolean().optional() }),
  run: (ctx, options) => (options.replay ? replay : share)(ctx, "last"),
});

const winArgs = z.tuple([gameRefSchema, z.string().max(8).optional()])
  .transform(([game, id = UNNAMED_WIN]) => ({ game, id }));

export const shareActions = [
  action("share", winArgs, share),
  action("replay", winArgs, (ctx, win) => replay(ctx, win)),
  action("watch", winArgs, (ctx, win) => replay(ctx, win, true)),
];
