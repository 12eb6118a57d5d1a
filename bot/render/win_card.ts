/** What a win's picture shows. A contest's is given no board, so it cannot spoil one. */
import { GOAL, INSIDE, type Position } from "../../engine/board.ts";
import type { GameOutline, SharedWin, Win } from "../../game/mod.ts";
import type { Messages } from "../messages/mod.ts";
import { gameName, winnerOf } from "./labels.ts";
import type { WinPicture } from "./picture/win_picture.ts";
import { clip } from "./text.ts";
import { starsOf } from "./win_stars.ts";

/** The game may have been reset since, but every win has its boxes on the goals. */
export function finalPosition({ board: { squares } }: GameOutline, { player }: Win): Position {
  return { player, boxes: [...squares.keys()].filter((at) => squares[at] === (GOAL | INSIDE)) };
}

export function winCard(
  t: Messages,
  { game, win, character, hidesSolution }: SharedWin,
  name: string,
): WinPicture {
  const { level } = game;
  return {
    ...hidesSolution ? {} : { board: level.text, position: finalPosition(game, win) },
    streak: win.events.find((event) => event.kind === "streak")?.days,
    character,
    // One letter that the fonts lack would cost the whole name its place in the picture.
    name: winnerOf(t, win, name).replace(/\p{RGI_Emoji}/gv, "").trim(),
    title: gameName(t, game, clip),
    pushes: win.pushes,
    par: level.par?.pushes,
    stars: starsOf(win, level),
    hinted: win.hinted,
    labels: t.share.labels,
  };
}
