/** 📤 and `/sokoban share`: a win as a picture, a replay, or a daily result that spoils nothing. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, post, type Reply, type Row } from "../bot/discord/reply.ts";
import { SLACK_MS } from "../bot/jobs/mod.ts";
import { drawGrid, themeFor } from "../bot/render/grid.ts";
import { clip } from "../bot/render/text.ts";
import { THEMES } from "../bot/render/themes.ts";
import type { GameRef, Win } from "../bot/store/attempts.ts";
import { playerSlot } from "../bot/store/players.ts";
import { isIn } from "../bot/store/scopes.ts";
import { readSolution } from "../bot/store/solutions.ts";
import { type Board, GOAL, INSIDE, type Position } from "../engine/board.ts";
import { currentMoves } from "../engine/history.ts";
import { isWon, stateAt } from "../engine/rules.ts";
import { starsFor } from "../levels/level.ts";
import { action, type Context, subcommand } from "./command.ts";
import { deferred, held } from "./deferred.ts";
import { type Game, loadGame } from "./game/game.ts";
import { gameArgs, gameButtonId } from "./game/game_id.ts";
import { gameName } from "./game/labels.ts";
import { noGame, requireOwner } from "./game/turn.ts";
import { winEmbed, winnerOf } from "./game/win_message.ts";
import { requirePublic } from "./venue.ts";

async function loadWin(ctx: Context, ref: GameRef): Promise<{ game: Game; win: Win }> {
  const game = await ctx.db.transact(ctx.id, (tx) => loadGame(ctx, tx, ref));
  if (!game) throw noGame(ctx, ctx.t.game.gone);
  if (!game.attempt.win) throw new Refusal(ctx.t.share.noWin);
  return { game, win: game.attempt.win };
}

/** The game may have been reset since, but every win has its boxes on the goals. */
function finalPosition({ squares }: Board, win: Win): Position {
  return {
    player: win.player,
    boxes: [...squares.keys()].filter((at) => squares[at] === (GOAL | INSIDE)),
  };
}

/** Others are still playing a daily level or a race, so those wins are shared without the board. */
function isContest(ref: GameRef): boolean {
  return isIn("daily", ref) || isIn("race", ref);
}

function invitation({ t, may }: Context, ref: GameRef): Row {
  if (isIn("daily", ref)) {
    return row(button(buttonId("daily"), { emoji: "▶️", label: t.daily.play, colour: "green" }));
  }
  if (isIn("race", ref)) {
    return row(
      button(buttonId("join", ref.scope), { emoji: "🏁", label: t.race.join, colour: "green" }),
    );
  }
  return row(
    button(gameButtonId("try", ref), { label: t.win.tryLevel, colour: "green" }),
    may.attach && button(gameButtonId("replay", ref), { emoji: "🎞️", label: t.share.replay }),
  );
}

async function share(ctx: Context, ref: GameRef): Promise<Reply> {
  const { t, jobs, user, may } = ctx;
  await requirePublic(ctx);
  const { game, win } = await loadWin(ctx, ref);
  const { board, level } = game;
  const embed = winEmbed(ctx, game, win);
  const components = [invitation(ctx, ref)];
  if (isContest(ref)) return post({ embeds: [embed], components });

  const position = finalPosition(board, win);
  const grid = drawGrid(board, stateAt(board, position), themeFor(board, THEMES.emoji));
  const asText: Message = { embeds: [{ ...embed, description: grid }], components };
  if (!may.attach) return post(asText);

  const card = {
    board: level.text,
    position,
    // One character that the font lacks would cost the whole name its place in the picture.
    name: winnerOf(ctx, game).replace(/\p{RGI_Emoji}/gv, "").trim(),
    title: gameName(t, game, clip),
    pushes: win.pushes,
    par: level.par?.pushes,
    stars: starsFor(win.pushes, level.par),
    hinted: win.hinted,
    labels: t.share.labels,
  };
  const drawing = held(
    jobs.pictures.submit(user.id, SLACK_MS, (worker) => worker.winPicture(card)),
  );
  const description = t.share.altText(card.name, card.title, card.pushes, card.stars);
  return deferred(ctx, "public", async (show) => {
    try {
      await show({
        embeds: [{ ...embed, image: { url: "attachment://win.png" } }],
        files: [{ name: "win.png", contentType: "image/png", bytes: await drawing, description }],
        components,
      });
    } catch {
      // Whether the drawing failed or Discord refused the file, the win is still worth posting.
      await show(asText);
    }
  });
}

/** The winner's request posts the replay. Anyone else's, or a contest's, is shown only to them. */
async function replay(ctx: Context, ref: GameRef): Promise<Reply> {
  const { t, jobs, user } = ctx;
  if (!ctx.may.attach) throw new Refusal(t.faults.cannotAttach);
  const { game } = await loadWin(ctx, ref);
  const lurd = isWon(game.state)
    ? currentMoves(game.attempt)
    : isIn("solo", ref) && await readSolution(ctx.db, ref.owner, ref.level);
  if (!lurd) throw new Refusal(t.share.noReplay);

  const film = { board: game.level.text, lurd };
  const drawing = held(
    jobs.replays.submit(user.id, 3 * SLACK_MS, (worker) => worker.replayGif(film)),
  );
  const isPublic = ref.owner === user.id && !isContest(ref);
  return deferred(ctx, isPublic ? "public" : "private", async (show) =>
    show({
      content: t.share.replayOf(gameName(t, game)),
      // Discord blurs a file with this prefix, but not once an embed shows it.
      files: [{
        name: "SPOILER_replay.gif",
        contentType: "image/gif",
        bytes: await drawing,
        description: t.share.replayOf(gameName(t, game, clip)),
      }],
    }));
}

export const shareCommand = subcommand({
  name: "share",
  options: z.strictObject({ replay: z.boolean().optional() }),
  async run(ctx, options) {
    const lastWin = (await ctx.db.peek(playerSlot(ctx.user.id)))?.lastWin;
    if (!lastWin) throw noGame(ctx, ctx.t.share.noWin);
    return (options.replay ? replay : share)(ctx, { ...lastWin, owner: ctx.user.id });
  },
});

export const shareActions = [
  action("share", gameArgs, (ctx, [ref]) => {
    requireOwner(ctx, ref);
    return share(ctx, ref);
  }),
  action("replay", gameArgs, (ctx, [ref]) => replay(ctx, ref)),
];
