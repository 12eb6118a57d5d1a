/** The message of a won game: one screenshot of it tells the whole story. */
import type { APIEmbed } from "discord-api-types/v10";
import type { Spot } from "../../bot/discord/button_id.ts";
import { button, row } from "../../bot/discord/components.ts";
import type { Message, Row } from "../../bot/discord/reply.ts";
import { bestNews, moveParLabel } from "../../bot/messages/best_lines.ts";
import { contestNews } from "../../bot/messages/contest_news.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { drawGrid } from "../../bot/render/grid.ts";
import { clip, escaped } from "../../bot/render/text.ts";
import type { Theme } from "../../bot/render/themes.ts";
import { starsOf } from "../../bot/render/win_stars.ts";
import type { GameOutline, GameView, Played, Win, WinEvent } from "../../game/mod.ts";
import type { Context } from "../command.ts";
import { gameButtonId } from "../game_id.ts";
import { pressedSpot } from "../second_tap.ts";
import {
  creditOf,
  dotted,
  gameName,
  packName,
  parLabel,
  timestamp,
  windowLabel,
  winnerOf,
} from "../../bot/render/labels.ts";
import { afterWinning } from "./contest_lines.ts";
import { likeButton } from "./level_post.ts";
import { MODE_VIEWS } from "./modes.ts";
import { noticeOf } from "./notices.ts";
import { type Pad, spacer } from "./pad.ts";

const GOLD = 0xf1c40f;

/** As many as a message holds. */
const MAX_ROWS = 5;

function lineFor(t: Messages, { place }: GameOutline, event: WinEvent): string | undefined {
  switch (event.kind) {
    case "best":
    case "best_by_moves":
    case "imported":
      return bestNews(t, event);
    case "helped":
      return event.until === undefined ? undefined : t.win.markedUntil(timestamp(event.until, "f"));
    case "beat_par":
      return t.win.beatPar(event.by);
    case "beat_move_par":
      return t.win.beatMovePar(event.by);
    case "from_file":
      return event.isKept ? t.win.fromFile : t.win.fromFileNotKept;
    case "pack_finished":
      return place && t.win.finishedPack(escaped(packName(t, place.title), 40), place.size);
    case "pack_opened":
      return t.win.openedPack(packName(t, event.title));
    case "push_tip":
      return t.push.tip;
    case "streak":
      return [
        t.daily.streak(event.days),
        event.serverDays !== undefined && t.daily.serverStreak(event.serverDays),
      ].filter(Boolean).join("\n");
    case "likeable":
      return undefined;
    case "daily_missed":
    case "race_missed":
    case "practice":
    case "rank":
    case "daily_tip":
      return contestNews(t, event);
  }
}

/** The events that a shared win tells too. The rest concern only the winner. */
const FOR_EVERYBODY: WinEvent["kind"][] = [
  "from_file",
  "beat_par",
  "beat_move_par",
  "streak",
  "daily_missed",
  "race_missed",
  "practice",
];

/** The story of a win, without its board. */
export function winEmbed(
  ctx: Context,
  game: GameOutline,
  win: Win,
  events = win.events.filter(({ kind }) => FOR_EVERYBODY.includes(kind)),
  notice = "",
): APIEmbed {
  const { t } = ctx;
  const { level } = game;
  const help = win.events.find((event) => event.kind === "helped");
  const lines = [
    dotted(
      t.win.result(win.pushes, win.moves),
      parLabel(t, level),
      moveParLabel(t, level.movePar),
      help && t.win.helped[help.by],
    ),
    ...events.map((event) => lineFor(t, game, event)),
    notice,
  ];
  // A footer reads no markdown. With a board of tiles, it has to leave most of an embed's 6,000 characters.
  const footer = dotted(
    creditOf(t, level),
    win.crew && clip(win.crew.map(({ name }) => name).join(", "), 900),
  );
  return {
    color: GOLD,
    author: { name: t.win.solvedBy(winnerOf(t, win, ctx.user.name)) },
    title: gameName(t, game),
    fields: [{
      name: "⭐".repeat(starsOf(win, level)) || "📥",
      value: lines.filter(Boolean).join("\n"),
    }],
    footer: footer ? { text: footer } : undefined,
  };
}

/**
 * The last press was made on a pad, so as much of it stays, dead, as lies under the thumb and above.
 * One press too many then meets none of the win's buttons.
 */
function deadPad(view: GameView, pad: Pad, pressed?: Spot): Row[] {
  if (!pressed) return [];
  const rows = pad.rows.slice(0, -1);
  const least = view.look.controls === "push" ? pressed.above + 1 : rows.length;
  const length = pressed.below > 0 ? Math.max(least, pressed.above + 1) : pressed.above;
  return Array.from({ length }, (_, index) => {
    const buttons = rows[index]?.components ?? [spacer(index, "🎯")];
    return row(...buttons.map((each) => ({ ...each, disabled: true })));
  });
}

function winButtons(
  t: Messages,
  { ref, mode, hasNext }: GameView,
  win: Win,
  isDealing = false,
): Row {
  // It still works while a level is dealt, in case the bot stops before the level comes.
  const next = gameButtonId("next", ref);
  if (isDealing) return row(button(next, { emoji: "⏳", label: t.win.dealing }));
  return row(
    hasNext && button(next, { emoji: "⏭️", label: t.win.next, colour: "green" }),
    button(gameButtonId("share", ref, win.id), {
      emoji: "📤",
      label: hasNext ? undefined : t.share.share,
      colour: hasNext ? "grey" : "green",
    }),
    button(gameButtonId("retry", ref), { emoji: "🔄" }),
    // A fifth button would not fit a phone's line.
    mode === "solo" && win.events.some(({ kind }) => kind === "likeable")
      ? likeButton(ref.level)
      : MODE_VIEWS[mode].afterWin(t, ref),
  );
}

interface Drawing {
  theme: Theme;
  pad: Pad;
  notice?: string;
  isDealing?: boolean;
}

export function winMessage(
  ctx: Context,
  { view, events }: Played,
  win: Win,
  { theme, pad, notice, isDealing }: Drawing,
): Message {
  const { t } = ctx;
  const { board, state } = view;
  // A daily that is opened again has a newer rank and streak than its win had.
  const news = events.filter((event) => event.kind === "rank" || event.kind === "streak");
  const story = win.events.map((old) => news.find(({ kind }) => kind === old.kind) ?? old);
  const closing = [afterWinning(ctx, view), notice ?? noticeOf(t, events)];
  const embed = winEmbed(ctx, view, win, story, closing.filter(Boolean).join("\n"));
  const footer = dotted(windowLabel(t, board, state.player, theme), embed.footer?.text);
  // The last row has no room for it on a phone.
  const shorter = view.isAbovePar && !isDealing &&
    row(button(gameButtonId("shorter", view.ref, win.id), { emoji: "✂️", label: t.shorter.ask }));
  const live = [...shorter ? [shorter] : [], winButtons(t, view, win, isDealing)];
  return {
    embeds: [{
      ...embed,
      description: drawGrid(board, state, theme),
      footer: footer ? { text: footer } : undefined,
    }],
    components: [...deadPad(view, pad, pressedSpot(ctx)).slice(0, MAX_ROWS - live.length), ...live],
  };
}
