/** Shows a game, in play or won. */
import type { Message, Upload } from "../../bot/discord/reply.ts";
import { SLACK_MS } from "../../bot/jobs/mod.ts";
import { drawGrid, themeFor } from "../../bot/render/grid.ts";
import { THEMES } from "../../bot/render/themes.ts";
import { within } from "../../bot/within.ts";
import type { GameView, Played } from "../../game/mod.ts";
import type { Context } from "../command.ts";
import { focusOf, playingMessage } from "./playing_message.ts";
import { chosenTheme } from "./theme_choice.ts";
import { winMessage } from "./win_message.ts";

/** The press still has to be answered, in emoji if need be. */
const PICTURE_WAIT_MS = 1500;

const MAX_ALT_TEXT = 1024;

async function pictureOf(
  { t, jobs, user, may }: Context,
  view: GameView,
): Promise<Upload | undefined> {
  if (!may.attach) return undefined;
  const { board, state, revision } = view;
  const scene = {
    board: board.text,
    position: { player: state.player, boxes: state.boxes },
    ...view.win ? { marked: [] } : focusOf(view),
  };
  const drawing = Promise.try(() =>
    jobs.pictures.submit(user.id, SLACK_MS, (worker) => worker.boardPicture(scene))
  );
  const bytes = await within(PICTURE_WAIT_MS, drawing.catch(() => undefined));
  const rows = drawGrid(board, state, THEMES.ascii).replaceAll("`", "");
  const description = rows.length <= MAX_ALT_TEXT ? rows : t.create.board;
  return bytes &&
    { name: `board-${revision}.png`, contentType: "image/png", bytes, description };
}

export async function boardMessage(
  ctx: Context,
  played: Played,
  toolsOpen = false,
): Promise<Message> {
  const { view } = played;
  const chosen = chosenTheme(ctx, view.look.theme);
  const picture = chosen.pictured ? await pictureOf(ctx, view) : undefined;
  const theme = picture ? chosen : themeFor(view.board, chosen);
  const message = view.win
    ? winMessage(ctx, played, view.win, theme)
    : playingMessage(ctx, played, theme, toolsOpen);
  if (!picture) return message;

  const image = { url: `attachment://${picture.name}` };
  const embeds = message.embeds?.map((embed) => ({ ...embed, description: undefined, image }));
  return { ...message, embeds, files: [picture] };
}
