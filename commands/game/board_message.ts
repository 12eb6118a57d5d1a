/** Shows a game, in play or won. */
import { type Message, post, type Reply, update, type Upload } from "../../bot/discord/reply.ts";
import { SLACK_MS } from "../../bot/jobs/mod.ts";
import { drawGrid, themeFor } from "../../bot/render/grid.ts";
import { THEMES } from "../../bot/render/themes.ts";
import { within } from "../../bot/within.ts";
import { isWon } from "../../engine/rules.ts";
import type { Context } from "../command.ts";
import { focusOf, playingMessage } from "./playing_message.ts";
import type { Turn } from "./turn.ts";
import { winMessage } from "./win_message.ts";

/** The press still has to be answered, in emoji if need be. */
const PICTURE_WAIT_MS = 1500;

const MAX_ALT_TEXT = 1024;

async function pictureOf({ t, jobs, user, may }: Context, turn: Turn): Promise<Upload | undefined> {
  if (!may.attach) return undefined;
  const { board, state, attempt } = turn.game;
  const scene = {
    board: board.text,
    position: { player: state.player, boxes: state.boxes },
    ...isWon(state) ? { marked: [] } : focusOf(turn),
  };
  const drawing = Promise.try(() =>
    jobs.pictures.submit(user.id, SLACK_MS, (worker) => worker.boardPicture(scene))
  );
  const bytes = await within(PICTURE_WAIT_MS, drawing.catch(() => undefined));
  const rows = drawGrid(board, state, THEMES.ascii).replaceAll("`", "");
  const description = rows.length <= MAX_ALT_TEXT ? rows : t.create.board;
  return bytes &&
    { name: `board-${attempt.revision}.png`, contentType: "image/png", bytes, description };
}

export async function boardMessage(ctx: Context, turn: Turn): Promise<Message> {
  const { game, player } = turn;
  const { attempt, state } = game;
  if (attempt.shared) game.ref = { ...game.ref, seen: attempt.revision };

  const chosen = THEMES[player.theme ?? ctx.defaultTheme];
  const picture = chosen.pictured ? await pictureOf(ctx, turn) : undefined;
  const theme = picture ? chosen : themeFor(game.board, chosen);
  const win = isWon(state) && attempt.win;
  const message = win ? winMessage(ctx, turn, win, theme) : playingMessage(ctx, turn, theme);
  if (!picture) return { ...message, private: attempt.private };

  const image = { url: `attachment://${picture.name}` };
  const embeds = message.embeds?.map((embed) => ({ ...embed, description: undefined, image }));
  return { ...message, embeds, files: [picture], private: attempt.private };
}

/** A press edits its own message. A slash command cannot, so it posts a fresh one. */
export function inPlace(ctx: Context, message: Message): Reply {
  return ctx.message ? update(message) : post(message);
}

export async function showBoard(ctx: Context, turn: Turn): Promise<Reply> {
  return inPlace(ctx, await boardMessage(ctx, turn));
}
