/** The registry of themes. Each is a file in `themes/`. */
import { type Board, GOAL } from "../../engine/board.ts";
import type { State } from "../../engine/rules.ts";
import type { Messages } from "../messages/mod.ts";
import { ascii } from "./themes/ascii.ts";
import { classic } from "./themes/classic.ts";
import { emoji } from "./themes/emoji.ts";
import { picture } from "./themes/picture.ts";
import { MARKS_PER_PAGE, type Theme } from "./themes/theme.ts";

export { MARKS_PER_PAGE, type Theme, type Tile } from "./themes/theme.ts";

/** A theme's name needs words under `choices` in the message catalogues. */
type ThemesWithWords = { [Name in keyof Messages["choices"]]?: Theme };

/** In the order of the menus. Players' records hold these names, so none may change. */
export const THEMES = {
  emoji,
  classic,
  ascii,
  picture,
} satisfies ThemesWithWords;

export type ThemeName = keyof typeof THEMES;

export const THEME_NAMES: readonly ThemeName[] = Object.keys(THEMES)
  .filter((name): name is ThemeName => name in THEMES);

export function markOf(theme: Theme, board: Board, state: State, box: number): string {
  const [offGoal, onGoal] = theme.marks[box % MARKS_PER_PAGE];
  return board.squares[state.boxes[box]] & GOAL ? onGoal : offGoal;
}
