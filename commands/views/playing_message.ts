/** The message of a game in play. */
import type { Message } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { centreFor, drawGrid } from "../../bot/render/grid.ts";
import { clip } from "../../bot/render/text.ts";
import { markOf, type Theme } from "../../bot/render/themes.ts";
import { movesFor } from "../../engine/paths.ts";
import { type GameView, LIFE_DAYS, type Played } from "../../game/mod.ts";
import type { Level } from "../../levels/level.ts";
import type { Context } from "../command.ts";
import { arrowPad } from "./arrow_pad.ts";
import { creditOf, dotted, legend, parLabel, windowLabel } from "./labels.ts";
import { gameName } from "./modes.ts";
import { noticeOf } from "./notices.ts";
import { pageOf, pushPad, type PushPage, pushPageOf } from "./push_pad.ts";
import { chosenTheme } from "./theme_choice.ts";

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

function hintLine(t: Messages, view: GameView, theme: Theme, page?: PushPage): string | undefined {
  const { board, state, hint } = view;
  if (!hint || (page && !page.boxes.includes(hint.box))) return undefined;
  const line = t.hint.push(
    markOf(theme, board, state, hint.box),
    t.game.directions[hint.direction],
  );
  return page ? line : `${line} ${spelled(movesFor(board, state, hint) ?? "")}`;
}

/** A hint's verdict says more than the plain warning does, so it comes first. */
function warningOf(t: Messages, { state, verdict, deadlock }: GameView): string | undefined {
  if (verdict) {
    return `${t.hint[verdict.kind]} ${
      verdict.back === undefined ? t.hint.noWayBack : t.hint.wayBack
    }`;
  }
  return deadlock && `${t.game.deadlocks[deadlock]}${state.pushes > 0 ? ` ${t.game.rewinds}` : ""}`;
}

function pageLine(t: Messages, { state }: GameView, theme: Theme, page: PushPage): string {
  const pages = pageOf(state.boxes.length - 1) + 1;
  return dotted(
    !theme.pictured && t.push.legend(...theme.marks[0]),
    pages > 1 && t.push.page(page.number + 1, pages),
  );
}

function lessonOf(t: Messages, { title = "", lesson }: Level): string | undefined {
  return lesson && (t.lessons[title] ?? lesson);
}

function pageShown(view: GameView): PushPage | undefined {
  return view.look.controls === "push" ? pushPageOf(view) : undefined;
}

/** The boxes that carry marks, and the square that a large board is shown around. */
export function focusOf(
  view: GameView,
  page = pageShown(view),
): { marked: number[]; centre: number } {
  const { board, state, hint } = view;
  // With arrows the player has to see where they walk.
  if (!page) return { marked: hint ? [hint.box] : [], centre: state.player };
  return { marked: page.boxes, centre: centreFor(board, state, page.boxes) };
}

function heading({ t, user }: Context, { shared }: GameView): string {
  if (!shared) return clip(user.name, 80) || BLANK;
  return shared.lastMover ? t.together.lastMove(clip(shared.lastMover, 80)) : t.together.anyone;
}

/** With `toolsOpen`, push controls show the buttons under 🧰. */
export function playingMessage(
  ctx: Context,
  { view, events }: Played,
  theme: Theme,
  toolsOpen: boolean,
): Message {
  const { t } = ctx;
  const { board, state, level, isForNewcomer } = view;
  const page = pageShown(view);
  const warning = warningOf(t, view);
  const { marked, centre } = focusOf(view, page);
  const fitsTheme = theme === chosenTheme(ctx, view.look.theme);
  const status = [noticeOf(t, events), warning, hintLine(t, view, theme, page)];
  const footer = dotted(
    // Someone who chose emoji has not seen the text tiles that a large board falls back to.
    (isForNewcomer || !fitsTheme) && !theme.pictured && legend(t, theme),
    page && pageLine(t, view, theme, page),
    !theme.pictured && windowLabel(t, board, centre),
    creditOf(t, level),
    view.shared && view.revision === 0 && t.together.kept(LIFE_DAYS),
  );
  return {
    embeds: [{
      color: warning ? COLOURS.stuck : COLOURS.playing,
      author: { name: heading(ctx, view) },
      title: gameName(t, view),
      description: drawGrid(board, state, theme, marked, centre),
      fields: [{
        name: dotted(
          t.game.moves(state.moves),
          t.game.pushes(state.pushes),
          parLabel(t, level),
          t.game.boxes(state.placed, state.boxes.length),
        ),
        value: status.filter(Boolean).join(" ") || lessonOf(t, level) ||
          (isForNewcomer ? t.game.aim : BLANK),
      }],
      footer: footer ? { text: footer } : undefined,
    }],
    components: page ? pushPad(view, page, theme, toolsOpen) : arrowPad(view),
  };
}
