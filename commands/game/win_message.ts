/** The message of a won game: one screenshot of it tells the whole story. */
import { button, row } from "../../bot/discord/components.ts";
import type { Message } from "../../bot/discord/reply.ts";
import { drawGrid } from "../../bot/render/grid.ts";
import { clip, escaped } from "../../bot/render/text.ts";
import type { Theme } from "../../bot/render/themes.ts";
import type { Win } from "../../bot/store/attempts.ts";
import { starsFor } from "../../levels/level.ts";
import type { Context } from "../command.ts";
import { puzzleOf } from "./game.ts";
import { gameButtonId } from "./game_id.ts";
import { creditOf, dotted, levelName, parLabel, windowLabel } from "./labels.ts";
import type { Turn } from "./turn.ts";

export const GOLD = 0xf1c40f;

export function winMessage({ t, user }: Context, turn: Turn, win: Win, theme: Theme): Message {
  const { board, state, level, ref, attempt: { place, difficulty } } = turn.game;
  const lines = [
    dotted(
      t.win.result(state.pushes, state.moves),
      parLabel(t, level),
      win.hinted && t.win.hinted,
    ),
    level.par && state.pushes < level.par.pushes && t.win.beatPar(level.par.pushes - state.pushes),
    win.record === "first"
      ? t.win.firstBest
      : `${t.win.records[win.record]}: ${t.win.result(win.best.pushes, win.best.moves)}`,
    win.finishedPack && place && t.win.finishedPack(escaped(place.title, 40), place.size),
    win.openedPack && t.win.openedPack(win.openedPack),
    turn.notice,
  ];
  const footer = dotted(win.tip && t.push.tip, windowLabel(t, board, state), creditOf(t, level));
  const next = difficulty ? gameButtonId("another", ref, difficulty) : gameButtonId("next", ref);
  return {
    embeds: [{
      color: GOLD,
      author: { name: t.win.solvedBy(clip(user.name, 80)) },
      title: levelName(t, puzzleOf(turn.game)),
      description: drawGrid(board, state, theme),
      fields: [{
        name: "⭐".repeat(starsFor(state.pushes, level.par)),
        value: lines.filter(Boolean).join("\n"),
      }],
      footer: footer ? { text: footer } : undefined,
    }],
    components: [row(
      button(next, { emoji: "⏭️", label: t.win.next, colour: "green" }),
      button(gameButtonId("retry", ref), { emoji: "🔄", label: t.win.retry }),
      button(gameButtonId("try", ref), { label: t.win.tryLevel }),
    )],
  };
}
