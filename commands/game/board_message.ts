/** Shows a game, in play or won. */
import { type Message, post, type Reply, update } from "../../bot/discord/reply.ts";
import { themeFor } from "../../bot/render/grid.ts";
import { THEMES } from "../../bot/render/themes.ts";
import { isWon } from "../../engine/rules.ts";
import type { Context } from "../command.ts";
import { playingMessage } from "./playing_message.ts";
import type { Turn } from "./turn.ts";
import { winMessage } from "./win_message.ts";

export function boardMessage(ctx: Context, turn: Turn): Message {
  const theme = themeFor(turn.game.board, THEMES[turn.player.theme ?? ctx.defaultTheme]);
  const { attempt, state } = turn.game;
  const win = isWon(state) && attempt.win;
  const message = win ? winMessage(ctx, turn, win, theme) : playingMessage(ctx, turn, theme);
  return { ...message, private: attempt.private };
}

/** A press edits its own message. A slash command cannot, so it posts a fresh one. */
export function inPlace(ctx: Context, message: Message): Reply {
  return ctx.message ? update(message) : post(message);
}

export function showBoard(ctx: Context, turn: Turn): Reply {
  return inPlace(ctx, boardMessage(ctx, turn));
}
