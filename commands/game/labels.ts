/** Short texts that several of a game's messages share. */
import type { Messages } from "../../bot/messages/mod.ts";
import { escaped } from "../../bot/render/text.ts";
import type { Theme } from "../../bot/render/themes.ts";
import type { Par } from "../../levels/level.ts";
import type { Puzzle } from "./game.ts";

/** "Classics 3/9 · Six Boxes", safe in markdown. */
export function levelName(t: Messages, { level, place }: Puzzle): string {
  return dotted(
    place && `${escaped(place.title, 40)} ${place.number}/${place.size}`,
    level.title && escaped(level.title, 60),
  ) || t.game.untitled;
}

export function parLabel(t: Messages, par: Par | undefined): string | undefined {
  if (!par) return undefined;
  return par.proved ? t.game.par(par.pushes) : t.game.bestKnownPar(par.pushes);
}

export function legend(t: Messages, { tiles }: Theme): string {
  const shown = ["player", "box", "goal", "boxOnGoal", "wall"] as const;
  return shown.map((tile) => `${tiles[tile]}\u00a0${t.game.legend[tile]}`).join(" · ");
}

/** Joins the parts that are present. */
export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
