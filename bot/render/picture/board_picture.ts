/** A game in play. */
import { boardFrom, type Position } from "../../../engine/board.ts";
import { characterNamed } from "../characters.ts";
import { PICTURE_WINDOW, windowOf } from "../grid.ts";
import { blankCanvas, type Size, toPng } from "./canvas.ts";
import { drawGround, drawPieces, framed, type Scene, tileFor } from "./scene.ts";

export interface BoardPicture {
  board: string;
  position: Position;
  /** The boxes that carry a number, which is one more than their index. */
  marked: number[];
  /** The squares that carry a letter, in the order of `PLACE_LETTERS`. */
  places?: number[];
  character?: string;
  /** The square that a large board is shown around, if not the player's. */
  centre?: number;
}

const ROOM = { width: 760, height: 600 };
const MAX_TILE = 56;
/** A picture outgrows its room to keep a tile this large, so that zooming in can read a number. */
const MIN_TILE = 22;

function playingScene(text: string, centre: number): Scene & Size {
  const board = boardFrom(text);
  const window = windowOf(board, centre, PICTURE_WINDOW);
  return framed(board, window, Math.max(MIN_TILE, tileFor(window, ROOM, MAX_TILE)));
}

export function boardPicture(
  { board, position, marked, places = [], character, centre }: BoardPicture,
): Uint8Array<ArrayBuffer> {
  const scene = playingScene(board, centre ?? position.player);
  const canvas = blankCanvas(scene);
  drawGround(canvas, scene);
  drawPieces(canvas, scene, position, characterNamed(character), "d", { boxes: marked, places });
  return toPng(canvas);
}
