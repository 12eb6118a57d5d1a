/** The message of a game in play. */
import type { Message } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { centreFor, drawGrid } from "../../bot/render/grid.ts";
import { clip } from "../../bot/render/text.ts";
import { markOf, type Theme, THEMES } from "../../bot/render/themes.ts";
import { findDeadlock } from "../../engine/deadlock.ts";
import { movesFor } from "../../engine/paths.ts";
import type { Level } from "../../levels/level.ts";
import type { Context } from "../command.ts";
import { arrowPad } from "./arrow_pad.ts";
import type { Game } from "./game.ts";
import { creditOf, dotted, gameName, legend, parLabel, windowLabel } from "./labels.ts";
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

/** A hint's verdict says more than the plain warning does, so it comes first. */
function warningOf(t: Messages, { board, state, attempt: { verdict } }: Game): string | undefined {
  if (verdict) {
    return `${t.hint[verdict.kind]} ${
      verdict.back === undefined ? t.hint.noWayBack : t.hint.wayBack
    }`;
  }
  const deadlock = findDeadlock(board, state);
  return deadlock && `${t.game.deadlocks[deadlock]}${state.pushes > 0 ? ` ${t.game.rewinds}` : ""}`;
}

function pageLine(t: Messages, { state }: Game, theme: Theme, page: PushPage): string {
  const pages = pageOf(state.boxes.length - 1) + 1;
  return dotted(
    !theme.pictured && t.push.legend(...theme.marks[0]),
    pages > 1 && t.push.page(page.number + 1, pages),
  );
}

function lessonOf(t: Messages, { title = "", lesson }: Level): string | undefined {
  return lesson && (t.lessons[title] ?? lesson);
}

function pageShown({ game, player }: Turn): PushPage | undefined {
  return player.controls === "push" ? pushPageOf(game) : undefined;
}

/** The boxes that carry marks, and the square that a large board is shown around. */
export function focusOf(turn: Turn, page = pageShown(turn)): { marked: number[]; centre: number } {
  const { board, state, attempt: { hint } } = turn.game;
  // With arrows the player has to see where they walk.
  if (!page) return { marked: hint ? [hint.box] : [], centre: state.player };
  return { marked: page.boxes, centre: centreFor(board, state, page.boxes) };
}

function heading({ t, user }: Context, { attempt: { shared } }: Game): string {
  if (!shared) return clip(user.name, 80) || BLANK;
  return shared.last ? t.together.lastMove(clip(shared.last.name, 80)) : t.together.anyone;
}

export function playingMessage(
  ctx: Context,
  turn: Turn,
  theme: Theme,
): Message {
  const { t, defaultTheme } = ctx;
  const { game, player, notice } = turn;
  const { board, state, level } = game;
  const page = pageShown(turn);
  const warning = warningOf(t, game);
  const { marked, centre } = focusOf(turn, page);
  const isNewcomer = player.solved === 0;
  const fitsTheme = theme === THEMES[player.theme ?? defaultTheme];
  const status = [notice, warning, hintLine(t, game, theme, page)];
  const footer = dotted(
    // Someone who chose emoji has not seen the text tiles that a large board falls back to.
    (isNewcomer || !fitsTheme) && !theme.pictured && legend(t, theme),
    page && pageLine(t, game, theme, page),
    !theme.pictured && windowLabel(t, board, centre),
    creditOf(t, level),
  );
  return {
    embeds: [{
      color: warning ? COLOURS.stuck : COLOURS.playing,
      author: { name: heading(ctx, game) },
      title: gameName(t, game),
      description: drawGrid(board, state, theme, marked, centre),
      fields: [{
        name: dotted(
          t.game.moves(state.moves),
          t.game.pushes(state.pushes),
          parLabel(t, level),
          t.game.boxes(state.placed, state.boxes.length),
        ),
        value: status.filter(Boolean).join(" ") || lessonOf(t, level) ||
          (isNewcomer ? t.game.aim : BLANK),
      }],
      footer: footer ? { text: footer } : undefined,
    }],
    components: page ? pushPad(turn, page, theme) : arrowPad(turn),
  };
}
