/** A level as it starts, outside any game. */
import { drawGrid, themeFor } from "../../bot/render/grid.ts";
import { stateAt } from "../../engine/rules.ts";
import { boardOf, type Level } from "../../levels/level.ts";
import type { Context } from "../command.ts";
import { windowLabel } from "./labels.ts";
import { chosenTheme } from "./theme_choice.ts";

export interface Preview {
  grid: string;
  /** Present if only a part of the board is drawn. */
  window?: string;
}

/** In the host's default theme, unless a player's own is named. */
export function previewOf(ctx: Context, level: Level, themeName?: string): Preview {
  const board = boardOf(level);
  const state = stateAt(board);
  const theme = themeFor(board, chosenTheme(ctx, { theme: themeName }));
  return {
    grid: drawGrid(board, state, theme),
    window: windowLabel(ctx.t, board, state.player, theme),
  };
}
