/** The registry of themes. Each is a file in `themes/`. */
import type { Messages } from "../messages/mod.ts";
import { ascii } from "./themes/ascii.ts";
import { classic } from "./themes/classic.ts";
import { emoji } from "./themes/emoji.ts";
import { picture } from "./themes/picture.ts";
import type { Theme } from "./themes/theme.ts";
import { tiles } from "./themes/tiles.ts";

export type { Theme, Tile } from "./themes/theme.ts";

/** A theme's name needs words under `choices` in the message catalogues. */
type ThemesWithWords = { [Name in keyof Messages["choices"]]?: Theme };

/** In the order of the menus. Players' records hold these names, so none may change. */
export const THEMES = {
  tiles,
  emoji,
  classic,
  ascii,
  picture,
} satisfies ThemesWithWords;

export type ThemeName = keyof typeof THEMES;

export const THEME_NAMES: readonly ThemeName[] = Object.keys(THEMES)
  .filter((name): name is ThemeName => name in THEMES);

/** What words and buttons call a box: its number or, past the theme's last, the sign on the board. */
export function boxName(theme: Theme, box: number): string {
  return box < theme.numbers ? String(box + 1) : theme.numbered(box + 1, false);
}
