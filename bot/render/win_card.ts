/** What a win's picture shows. */
import { GOAL, INSIDE } from "../../engine/board.ts";
import type { SharedWin } from "../../game/mod.ts";
import { starsFor } from "../../levels/level.ts";
import type { Messages } from "../messages/mod.ts";
import { gameName, winnerOf } from "./labels.ts";
import type { WinPicture } from "./picture/win_picture.ts";
import { clip } from "./text.ts";

export function winCard(
  t: Messages,
  { game, win, character }: SharedWin,
  name: string,
): WinPicture {
  const { board: { squares }, level } = game;
  return {
    board: level.text,
    // The game may have been reset since, but every win has its boxes on the goals.
    position: {
      player: win.player,
      boxes: [...squares.keys()].filter((at) => squares[at] === (GOAL | INSIDE)),
    },
    character,
    // One letter that the fonts lack would cost the whole name its place in the picture.
    name: winnerOf(t, win, name).replace(/\p{RGI_Emoji}/gv, "").trim(),
    title: gameName(t, game, clip),
    pushes: win.pushes,
    par: level.par?.pushes,
    stars: starsFor(win.pushes, level.par),
    hinted: win.hinted,
    labels: t.share.labels,
  };
}
