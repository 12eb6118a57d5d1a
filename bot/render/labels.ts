/** Short texts that several of a game's messages share. */
import type { Messages } from "../messages/mod.ts";
import { PICTURE_WINDOW, windowOf } from "./grid.ts";
import { clip, escaped } from "./text.ts";
import type { Theme } from "./themes.ts";
import type { Board } from "../../engine/board.ts";
import { dayOf, type GameOutline, type ModeName, type Puzzle, type Win } from "../../game/mod.ts";
import { dateOf, difficultyOn } from "../../levels/daily.ts";
import { dealtDifficulty, type Level } from "../../levels/level.ts";

/** `escaped` for where Discord reads markdown, or `clip` for where it does not. */
export type Quote = typeof escaped;

/** A shipped pack's title in the reader's language. Any other title stays as it is. */
export function packName({ packNames }: Messages, title: string): string {
  return Object.hasOwn(packNames, title) ? packNames[title] : title;
}

/** A level's own title. One that was dealt at random goes by its difficulty, not its seed. */
export function levelTitle(
  t: Messages,
  level: Level,
  difficulty = dealtDifficulty(level),
): string | undefined {
  return difficulty ? t.game.random(t.choices[difficulty]) : level.title;
}

/** "Classics 3/9 · Six Boxes" */
export function levelName(
  t: Messages,
  { level, place, difficulty }: Puzzle,
  quote: Quote = escaped,
): string {
  return dotted(
    place && `${quote(packName(t, place.title), 40)} ${place.number}/${place.size}`,
    quote(levelTitle(t, level, difficulty) ?? "", 60),
  ) || t.game.untitled;
}

/** "Daily 2026-12-25 · medium" */
export function dailyName(t: Messages, day: number): string {
  return t.daily.name(dateOf(day), t.choices[difficultyOn(day)]);
}

const GAME_NAMES: Record<ModeName, (t: Messages, game: GameOutline, quote: Quote) => string> = {
  solo: levelName,
  together: levelName,
  daily: (t, { ref }) => dailyName(t, dayOf(ref.scope) ?? 0),
  race: (t, game, quote) => dotted(t.race.title, levelName(t, game, quote)),
};

export function gameName(t: Messages, game: GameOutline, quote: Quote = escaped): string {
  return GAME_NAMES[game.mode](t, game, quote);
}

/** Who won, as plain text. `name` is the winner's, unless a crew has won. */
export function winnerOf(t: Messages, { crew }: Win, name: string): string {
  return crew ? t.together.crew(crew.length) : clip(name, 80);
}

/** Shown in the reader's own zone: `f` as a date and time, `t` as a time, `R` as "in 3 hours". */
export function timestamp(ms: number, style: "f" | "t" | "R"): string {
  return `<t:${Math.floor(ms / 1000)}:${style}>`;
}

export function mentionChannels(ids: string[]): string {
  return ids.map((id) => `<#${id}>`).join(" ");
}

export function mentionRole(id: string): string {
  return `<@&${id}>`;
}

export function parLabel(t: Messages, { par, unverified }: Level): string | undefined {
  if (!par) return unverified ? t.game.unverified : undefined;
  return par.proved ? t.game.par(par.pushes) : t.game.bestKnownPar(par.pushes);
}

export function creditOf(t: Messages, { author }: Level): string | undefined {
  return author && t.game.by(clip(author, 80));
}

/** Says which part of the board is on show, if it is not the whole. */
export function windowLabel(
  t: Messages,
  board: Board,
  centre: number,
  { pictured }: Theme,
): string | undefined {
  const most = pictured ? PICTURE_WINDOW : undefined;
  const { left, top, columns, rows } = windowOf(board, centre, most);
  if (columns === board.width && rows === board.height) return undefined;
  return t.game.window(
    `${left + 1}–${left + columns}/${board.width}`,
    `${top + 1}–${top + rows}/${board.height}`,
  );
}

/** Joins the parts that are present. */
export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
