import { emoji } from "./emoji.ts";
import type { Theme } from "./theme.ts";

/** `../picture/` draws the image. The tiles here serve the legend of `/sokoban help`. */
export const picture: Theme = {
  tiles: emoji.tiles,
  marks: [["1", "1"], ["2", "2"], ["3", "3"], ["4", "4"]],
  monospace: false,
  pictured: true,
  fallback: emoji,
};
