/** The message of a game in play. */
import type { Message } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { centreFor, drawGrid } from "../../bot/render/grid.ts";
import { clip } from "../../bot/render/text.ts";
import { boxName, type Theme } from "../../bot/render/themes.ts";
import { movesFor } from "../../engine/paths.ts";
import { type GameView, LIFE_DAYS, type Played } from "../../game/mod.ts";
import type { Context } from "../command.ts";
import { coachingOf } from "./coaching.ts";
import { whilePlaying } from "./contest_lines.ts";
import { creditOf, dotted, gameName, windowLabel } from "../../bot/render/labels.ts";
import { hiddenGoals, legend } from "./legend.ts";
import { noticeOf } from "./notices.ts";
import type { Pad } from "./pad.ts";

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

function hintLine(t: Messages, view: GameView, theme: Theme, pad: Pad): string | undefined {
  const { board, state, hint, look } = view;
  if (!hint || !pad.marks.boxes.includes(hint.box)) return undefined;
  const line = t.hint.push(boxName(theme, hint.box), t.game.directions[hint.direction]);
  return look.controls === "push" ? line : `${line} ${spelled(movesFor(board, state, hint) ?? "")}`;
}

/** A hint's verdict says more than the plain warning does, so it comes first. */
function warningOf(t: Messages, { state, verdict, deadEnd }: GameView): string | undefined {
  if (verdict) {
    return `${t.hint[verdict.kind]} ${
      verdict.back === undefined ? t.hint.noWayBack : t.hint.wayBack
    }`;
  }
  return deadEnd && `${t.game.deadlocks[deadEnd]}${state.pushes > 0 ? ` ${t.game.rewinds}` : ""}`;
}

function heading({ t, user }: Context, { shared, state }: GameView): string {
  if (!shared) return dotted(clip(user.name, 20), t.game.boxes(state.placed, state.boxes.length));
  return shared.lastMover ? t.together.lastMove(clip(shared.lastMover, 20)) : t.together.anyone;
}

/** One line on a phone. A par that is only best known is starred, and the footer says so. */
function score(t: Messages, { state, level: { par } }: GameView): string {
  return dotted(
    t.game.moves(state.moves),
    t.game.pushes(state.pushes),
    par && `${t.game.par(par.pushes)}${par.proved ? "" : "*"}`,
  );
}

interface Drawing {
  theme: Theme;
  pad: Pad;
  /** The player chose another theme, which cannot draw this board. */
  isFallback: boolean;
  notice?: string;
}

export function playingMessage(
  ctx: Context,
  { view, events }: Played,
  { theme, pad, isFallback, notice }: Drawing,
): Message {
  const { t } = ctx;
  const { board, state, level, look } = view;
  const warning = warningOf(t, view);
  // With arrows the player has to see where they walk.
  const centre = look.controls === "push" ? centreFor(board, state, pad.marks.boxes) : state.player;
  const news = [notice ?? noticeOf(t, events), warning, hintLine(t, view, theme, pad), pad.prompt];
  const key = (view.needsLegend || (isFallback && (!theme.pictured || state.moves === 0))) &&
    legend(t, theme);
  const standing = [whilePlaying(ctx, view), coachingOf(t, view), key].filter(Boolean).join("\n");
  // News takes the place of other words, so that a large board and its buttons still fit a phone.
  const status = news.filter(Boolean).join(" ") || standing || BLANK;
  const footer = dotted(
    hiddenGoals(t, view, theme, pad.marks),
    pad.page,
    windowLabel(t, board, centre, theme),
    level.par ? !level.par.proved && t.game.bestKnownNote : level.unverified && t.game.unverified,
    creditOf(t, level),
    view.shared && view.revision === 0 && t.together.kept(LIFE_DAYS),
  );
  return {
    embeds: [{
      color: warning ? COLOURS.stuck : COLOURS.playing,
      author: { name: heading(ctx, view) },
      title: gameName(t, view),
      description: drawGrid(board, state, theme, pad.marks, centre),
      fields: [{ name: score(t, view), value: status }],
      footer: footer ? { text: footer } : undefined,
    }],
    components: pad.rows,
  };
}
