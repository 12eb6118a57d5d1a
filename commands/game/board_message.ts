/** The message that shows a game, in play or won. */
import { button, row } from "../../bot/discord/components.ts";
import { type Message, post, type Reply, update } from "../../bot/discord/reply.ts";
import { drawGrid } from "../../bot/render/grid.ts";
import { clip, escaped } from "../../bot/render/text.ts";
import { type Theme, THEMES } from "../../bot/render/themes.ts";
import type { Win } from "../../bot/store/attempts.ts";
import { findDeadlock } from "../../engine/deadlock.ts";
import { isWon } from "../../engine/rules.ts";
import { starsFor } from "../../levels/level.ts";
import type { Context } from "../command.ts";
import { arrowPad } from "./arrow_pad.ts";
import { gameButtonId } from "./game_id.ts";
import { dotted, legend, levelName, parLabel } from "./labels.ts";
import type { Turn } from "./turn.ts";

const COLOURS = { playing: 0x5865f2, stuck: 0xed4245, won: 0xf1c40f };

/** Holds the status line's place when there is nothing to say, so that the pad stays put. */
const BLANK = "\u200b";

function playingMessage({ t, user }: Context, turn: Turn, theme: Theme): Message {
  const { game, player, notice } = turn;
  const { board, state, level, attempt } = game;
  const deadlock = findDeadlock(board, state);
  const isNewcomer = player.solved === 0;
  const status = [notice, deadlock && t.game.deadlocks[deadlock]].filter(Boolean).join(" ");
  return {
    embeds: [{
      color: deadlock ? COLOURS.stuck : COLOURS.playing,
      author: { name: clip(user.name, 80) || BLANK },
      title: levelName(t, { level, place: attempt.place }),
      description: drawGrid(board, state, theme),
      fields: [{
        name: dotted(
          t.game.moves(state.moves),
          t.game.pushes(state.pushes),
          parLabel(t, level.par),
          t.game.boxes(state.placed, state.boxes.length),
        ),
        value: status || (isNewcomer ? t.game.aim : BLANK),
      }],
      footer: isNewcomer ? { text: legend(t, theme) } : undefined,
    }],
    components: arrowPad(game, deadlock !== undefined),
  };
}

function winMessage({ t, user }: Context, { game, notice }: Turn, win: Win, theme: Theme): Message {
  const { board, state, level, ref, attempt: { place } } = game;
  const lines = [
    dotted(t.win.result(state.pushes, state.moves), parLabel(t, level.par)),
    win.record === "first"
      ? t.win.firstBest
      : `${t.win.records[win.record]}: ${t.win.result(win.best.pushes, win.best.moves)}`,
    win.finishedPack && place && t.win.finishedPack(escaped(place.title, 40), place.size),
    notice,
  ];
  return {
    embeds: [{
      color: COLOURS.won,
      author: { name: t.win.solvedBy(clip(user.name, 80)) },
      title: levelName(t, { level, place }),
      description: drawGrid(board, state, theme),
      fields: [{
        name: "⭐".repeat(starsFor(state.pushes, level.par)),
        value: lines.filter(Boolean).join("\n"),
      }],
    }],
    components: [row(
      button(gameButtonId("next", ref), { emoji: "⏭️", label: t.win.next, colour: "green" }),
      button(gameButtonId("retry", ref), { emoji: "🔄", label: t.win.retry }),
      button(gameButtonId("try", ref), { label: t.win.tryLevel }),
    )],
  };
}

export function boardMessage(ctx: Context, turn: Turn): Message {
  const theme = THEMES[turn.player.theme ?? ctx.defaultTheme];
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
