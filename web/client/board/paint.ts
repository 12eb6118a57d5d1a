/** Draws a grid on a canvas. Tiles lie on whole device pixels, so they are sharp and have no seams. */
import { type Character, characterNamed } from "../../../bot/render/characters.ts";
import { figureTile, type Pose } from "../../../bot/render/picture/figures.ts";
import { type Art, crateArt, type Ground, groundAt } from "../../../bot/render/picture/ground.ts";
import { GOAL } from "../../../engine/board.ts";
import type { Grid } from "./grid.ts";
import { type Pen, penOf, spriteOf } from "./sprites.ts";

/** In whole device pixels: a square's side, and where on the canvas the grid's top left corner is. */
export interface View {
  tile: number;
  x: number;
  y: number;
}

export function figureArt(who: Character, pose: Pose, onGoal: boolean): Art {
  return { name: `${who} ${pose} ${onGoal}`, shapes: () => figureTile(who, pose, onGoal) };
}

export function isGoal({ squares }: Ground, square: number): boolean {
  return (squares[square] & GOAL) !== 0;
}

/** Gives a canvas a pixel for each of the screen's, and wipes it. CSS must set its size. */
export function sharpen(canvas: HTMLCanvasElement): Pen {
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  return penOf(canvas);
}

/** The whole grid, in the middle of the room, with squares of at most `most` device pixels. */
export function fitted(ground: Ground, room: Pick<Ground, "width" | "height">, most = 512): View {
  const fits = Math.min(most, room.width / ground.width, room.height / ground.height);
  const tile = Math.max(1, Math.floor(fits));
  const x = Math.round((room.width - tile * ground.width) / 2);
  return { tile, x, y: Math.round((room.height - tile * ground.height) / 2) };
}

/** The square under a pointer, if there is one. `view` is from the corner of `element`. */
export function squareAt(
  element: Element,
  ground: Ground,
  { tile, x, y }: View,
  { clientX, clientY }: Pick<PointerEvent, "clientX" | "clientY">,
): number | undefined {
  const { left, top } = element.getBoundingClientRect();
  const column = Math.floor(((clientX - left) * devicePixelRatio - x) / tile);
  const row = Math.floor(((clientY - top) * devicePixelRatio - y) / tile);
  const isWithin = column >= 0 && column < ground.width && row >= 0 && row < ground.height;
  return isWithin ? row * ground.width + column : undefined;
}

/** A column or row between two whole ones is a piece on its way. */
export function paintArt(pen: Pen, view: View, art: Art, column: number, row: number): void {
  const { tile } = view;
  const [x, y] = [Math.round(view.x + column * tile), Math.round(view.y + row * tile)];
  if (x <= -tile || y <= -tile || x >= pen.canvas.width || y >= pen.canvas.height) return;
  pen.drawImage(spriteOf(art, tile), x, y);
}

/** Walls, floor and goals, as far as the canvas shows them. */
export function paintGround(pen: Pen, ground: Ground, view: View): void {
  const { tile, x, y } = view;
  const columns = Math.min(ground.width, (pen.canvas.width - x) / tile);
  const rows = Math.min(ground.height, (pen.canvas.height - y) / tile);
  for (let row = Math.max(0, Math.floor(-y / tile)); row < rows; row++) {
    for (let column = Math.max(0, Math.floor(-x / tile)); column < columns; column++) {
      for (const art of groundAt(ground, column, row)) paintArt(pen, view, art, column, row);
    }
  }
}

export function paintGrid(pen: Pen, grid: Grid, view: View, character?: string): void {
  const paint = (art: Art, square: number): void =>
    paintArt(pen, view, art, square % grid.width, Math.floor(square / grid.width));
  paintGround(pen, grid, view);
  for (const box of grid.boxes) paint(crateArt(isGoal(grid, box)), box);
  for (const player of grid.players) {
    paint(figureArt(characterNamed(character), "d", isGoal(grid, player)), player);
  }
}

/** Fills a canvas that is on the page with the whole grid, and says where it went. */
export function showGrid(canvas: HTMLCanvasElement, grid: Grid, character?: string): View {
  const pen = sharpen(canvas);
  const view = fitted(grid, canvas);
  paintGrid(pen, grid, view, character);
  return view;
}
