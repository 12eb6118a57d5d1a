/** Says what is what on a board. */
import type { Messages } from "../../bot/messages/mod.ts";
import { type Marks, PLACE_LETTERS } from "../../bot/render/marks.ts";
import { boxName, type Theme } from "../../bot/render/themes.ts";
import { GOAL } from "../../engine/board.ts";
import type { GameView } from "../../game/mod.ts";

const EXPLAINED = ["player", "playerOnGoal", "box", "boxOnGoal", "goal"] as const;

/** Each tile with its meaning. `wrap` can make a tile safe among other words. */
export function tileList(t: Messages, { tiles }: Theme, wrap = (tile: string) => tile): string {
  const entry = (tile: typeof EXPLAINED[number]): string =>
    `${wrap(tiles[tile])} ${t.game.legend[tile]}`.replaceAll(" ", "\u00a0");
  return EXPLAINED.map(entry).join(" · ");
}

/** For a place where Discord reads markdown. */
export function legend(t: Messages, theme: Theme): string {
  if (theme.pictured) return t.game.pictureLegend;
  return tileList(t, theme, (tile) => theme.monospace ? `\`${tile}\`` : tile);
}

/** Names the marks that stand on goals, in a theme whose marks hide the square below them. */
export function hiddenGoals(
  t: Messages,
  { board, state }: GameView,
  theme: Theme,
  { boxes, places }: Marks,
): string | false {
  if (theme.pictured) return false;
  const isGoal = (square: number): boolean => (board.squares[square] & GOAL) !== 0;
  const placed = boxes.filter((box) =>
    isGoal(state.boxes[box]) && theme.numbered(box + 1, true) === theme.numbered(box + 1, false)
  );
  const letters = [...PLACE_LETTERS].filter((letter, index) =>
    index < places.length && isGoal(places[index]) &&
    theme.lettered(letter, true) === theme.lettered(letter, false)
  );
  const names = [...placed.map((box) => boxName(theme, box)), ...letters];
  return names.length > 0 && t.push.onGoals(names.join(" "));
}
