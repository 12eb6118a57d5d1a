/** The message of a game in play. */
import type { Message } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { drawGrid } from "../../bot/render/grid.ts";
import { clip } from "../../bot/render/text.ts";
import { markOf, type Theme, THEMES } from "../../bot/render/themes.ts";
import { findDeadlock } from "../../engine/deadlock.ts";
import { movesFor } from "../../engine/paths.ts";
import type { Context } from "../command.ts";
import { arrowPad } from "./arrow_pad.ts";
import { type Game, puzzleOf } from "./game.ts";
import { creditOf, dotted, legend, levelName, parLabel, windowLabel } from "./labels.ts";
import { pageOf, pushPad, type PushPage, pushPageOf } from "./push_pad.ts";
import type { Turn } from "./turn.ts";

const COLOURS = { playing: 0x5865f2, stuck: 0xed4245 };

/** Holds the status line's place when there is nothing to say, so that the pad stays put. */
const BLANK = "\u200b";

/** "2→ ↑". These arrows are not emoji, so they take nothing from the board's emoji budget. */
function spelled(moves: string): string {
  const runs = moves.toLowerCase().match(/(.)\1*/g) ?? [];
  const arrows = runs.map((run) =>
    `${run.length > 1 ? run.length : ""}${"←↑→↓"["lurd".indexOf(run[0])]}`
  );
  return clip(arrows.join(" "), 60);
}

function hintLine(t: Messages, game: Game, theme: Theme, page?: PushPage): string | undefined {
  const { board, state, attempt: { hint } } = game;
  if (!hint || (page && !page.boxes.includes(hint.box))) return undefined;
  const line = t.hint.push(
    markOf(theme, board, state, hint.box),
    t.game.directions[hint.direction],
  );
  return page ? line : `${line} ${spelled(movesFor(board, state, hint) ?? "")}`;
}

function pageLine(t: Messages, { state }: Game, theme: Theme, page: PushPage): string {
  const pages = pageOf(state.boxes.length - 1) + 1;
  return dotted(t.push.legend(...theme.marks[0]), pages > 1 && t.push.page(page.number + 1, pages));
}

export function playingMessage(
  { t, user, defaultTheme }: Context,
  turn: Turn,
  theme: Theme,
): Message {
  const { game, player, notice } = turn;
  const { board, state, level, attempt } = game;
  const page = player.controls === "push" ? pushPageOf(game) : undefined;
  const marked = page?.boxes ?? (attempt.hint ? [attempt.hint.box] : []);
  // A hint's verdict says more than the warning does.
  const deadlock = turn.back === undefined ? findDeadlock(board, state) : undefined;
  const isNewcomer = player.solved === 0;
  const fitsTheme = theme === THEMES[player.theme ?? defaultTheme];
  const status = [notice, deadlock && t.game.deadlocks[deadlock], hintLine(t, game, theme, page)];
  const footer = dotted(
    // Someone who chose emoji has not seen the text tiles that a large board falls back to.
    (isNewcomer || !fitsTheme) && legend(t, theme),
    page && pageLine(t, game, theme, page),
    windowLabel(t, board, state),
    creditOf(t, level),
  );
  return {
    embeds: [{
      color: deadlock || turn.back !== undefined ? COLOURS.stuck : COLOURS.playing,
      author: { name: clip(user.name, 80) || BLANK },
      title: levelName(t, puzzleOf(game)),
      description: drawGrid(board, state, theme, marked),
      fields: [{
        name: dotted(
          t.game.moves(state.moves),
          t.game.pushes(state.pushes),
          parLabel(t, level),
          t.game.boxes(state.placed, state.boxes.length),
        ),
        value: status.filter(Boolean).join(" ") || level.lesson ||
          (isNewcomer ? t.game.aim : BLANK),
      }],
      footer: footer ? { text: footer } : undefined,
    }],
    components: page ? pushPad(turn, page, theme) : arrowPad(turn),
  };
}
