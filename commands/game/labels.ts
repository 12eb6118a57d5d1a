/** Short texts that several of a game's messages share. */
import type { Messages } from "../../bot/messages/mod.ts";
import { windowOf } from "../../bot/render/grid.ts";
import { clip, escaped } from "../../bot/render/text.ts";
import type { Theme } from "../../bot/render/themes.ts";
import { dayOf, isIn } from "../../bot/store/scopes.ts";
import type { Board } from "../../engine/board.ts";
import { dateOf, difficultyOn } from "../../levels/daily.ts";
import type { Level } from "../../levels/level.ts";
import type { Game, Puzzle } from "./game.ts";

/** `escaped` for where Discord reads markdown, or `clip` for where it does not. */
type Quote = typeof escaped;

/** "Classics 3/9 · Six Boxes" */
export function levelName(
  t: Messages,
  { level, place, difficulty }: Puzzle,
  quote: Quote = escaped,
): string {
  return dotted(
    place && `${quote(place.title, 40)} ${place.number}/${place.size}`,
    difficulty ? t.game.random(t.choices[difficulty]) : level.title && quote(level.title, 60),
  ) || t.game.untitled;
}

export function gameName(
  t: Messages,
  { ref, level, attempt }: Game,
  quote: Quote = escaped,
): string {
  const day = dayOf(ref);
  if (day) return t.daily.name(dateOf(day), t.choices[difficultyOn(day)]);
  return dotted(isIn("race", ref) && t.race.title, levelName(t, { ...attempt, level }, quote));
}

export function parLabel(t: Messages, { par, unverified }: Level): string | undefined {
  if (!par) return unverified ? t.game.unverified : undefined;
  return par.proved ? t.game.par(par.pushes) : t.game.bestKnownPar(par.pushes);
}

export function creditOf(t: Messages, { author }: Level): string | undefined {
  return author && t.game.by(clip(author, 80));
}

/** Says which part of the board is on show, if it is not the whole. */
export function windowLabel(t: Messages, board: Board, centre: number): string | undefined {
  const { left, top, columns, rows } = windowOf(board, centre);
  if (columns === board.width && rows === board.height) return undefined;
  return t.game.window(
    `${left + 1}–${left + columns}/${board.width}`,
    `${top + 1}–${top + rows}/${board.height}`,
  );
}

export function legend(t: Messages, { tiles }: Theme): string {
  const shown = ["player", "box", "goal", "boxOnGoal", "wall"] as const;
  return shown.map((tile) => `${tiles[tile]}\u00a0${t.game.legend[tile]}`).join(" · ");
}

/** Joins the parts that are present. */
export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
