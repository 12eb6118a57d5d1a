/** Says what is what on a board. */
import type { Messages } from "../../bot/messages/mod.ts";
import { type Marks, PLACE_LETTERS } from "../../bot/render/marks.ts";
import { boxName, type Theme } from "../../bot/render/themes.ts";
import { GOAL } from "../../engine/board.ts";
import type { GameView } from "../../game/mod.ts";

/** In two lines that each fit a phone. */
const EXPLAINED = [["player", "playerOnGoal"], ["box", "boxOnGoal", "goal"]] as const;

function legendLines(t: Messages, { tiles }: Theme, wrap: (tile: string) => string): string[] {
  return EXPLAINED.map((line) =>
    line.map((tile) => `${wrap(tiles[tile])} ${t.game.legend[tile]}`).join(" · ")
  );
}

/** In one line of plain text. */
export function tileList(t: Messages, theme: Theme): string {
  return legendLines(t, theme, (tile) => tile).join(" · ");
}

/** For a place where Discord reads markdown. */
export function legend(t: Messages, theme: Theme): string {
  if (theme.pictured) return t.game.pictureLegend;
  return legendLines(t, theme, (tile) => theme.monospace ? `\`${tile}\`` : tile).join("\n");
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
