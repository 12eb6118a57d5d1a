/** A level as it starts, outside any game. */
import type { Upload } from "../../bot/discord/reply.ts";
import { drawGrid, fitsInText, themeFor } from "../../bot/render/grid.ts";
import { NO_MARKS } from "../../bot/render/marks.ts";
import { THEMES } from "../../bot/render/themes.ts";
import { stateAt } from "../../engine/rules.ts";
import type { Look } from "../../game/mod.ts";
import { boardOf, type Level } from "../../levels/level.ts";
import type { Viewer } from "../command.ts";
import { pictureOf } from "./board_picture.ts";
import { windowLabel } from "../../bot/render/labels.ts";
import { chosenTheme } from "./theme_choice.ts";

export interface Preview {
  grid: string;
  /** Present if only a part of the board is drawn. */
  window?: string;
  /** Takes the grid's place, through `withPicture`. */
  picture?: Upload;
}

/** In the host's default theme, unless a player's own look is given. */
export async function previewOf(ctx: Viewer, level: Level, look?: Look): Promise<Preview> {
  const board = boardOf(level);
  const state = stateAt(board);
  const chosen = chosenTheme(ctx, look);
  const pose = { board, state, marks: NO_MARKS, centre: state.player, character: look?.character };
  const picture = fitsInText(board, chosen) ? undefined : await pictureOf(ctx, pose, level.id);
  const theme = themeFor(board, chosen);
  return {
    grid: drawGrid(board, state, theme),
    window: windowLabel(ctx.t, board, state.player, picture ? THEMES.picture : theme),
    picture,
  };
}
