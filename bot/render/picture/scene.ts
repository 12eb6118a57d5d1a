/** Puts a board's tiles onto a canvas. */
import { LRUCache } from "lru-cache";
import { type Board, GOAL, type Position } from "../../../engine/board.ts";
import type { Character } from "../characters.ts";
import type { Window } from "../grid.ts";
import { type Marks, NO_MARKS, PLACE_LETTERS } from "../marks.ts";
import { type Canvas, rasterise, type Size, type Sprite, stamp } from "./canvas.ts";
import { figureTile, type Pose } from "./figures.ts";
import { groundAt } from "./ground.ts";
import { numberedCrate, placeTile } from "./lettered_tiles.ts";
import { placed } from "./shapes.ts";
import { TILE_UNITS } from "./tiles.ts";

/** Where part of a board goes. `tile` is a square's side, and (x, y) the window's corner, in pixels. */
export interface Scene {
  board: Board;
  window: Window;
  tile: number;
  x: number;
  y: number;
}

export function wholeOf(board: Board): Window {
  return { left: 0, top: 0, columns: board.width, rows: board.height };
}

/** The largest tile, up to `most`, with which the window fits the room. */
export function tileFor({ columns, rows }: Window, room: Size, most: number): number {
  return Math.floor(Math.min(most, room.width / columns, room.height / rows));
}

const MARGIN = 12;

/** A scene that is the whole picture, and that picture's size. */
export function framed(board: Board, window: Window, tile: number): Scene & Size {
  const [width, height] = [window.columns, window.rows].map((count) => count * tile + 2 * MARGIN);
  return { board, window, tile, x: MARGIN, y: MARGIN, width, height };
}

/** The pixel at a square's top left corner, if the square is in the window. */
export function cornerOf(scene: Scene, square: number): [number, number] | undefined {
  const { board, window, tile } = scene;
  const column = square % board.width - window.left;
  const row = Math.floor(square / board.width) - window.top;
  if (column < 0 || row < 0 || column >= window.columns || row >= window.rows) return undefined;
  return [scene.x + column * tile, scene.y + row * tile];
}

const sprites = new LRUCache<string, Sprite>({
  maxSize: 8 * 2 ** 20,
  sizeCalculation: ({ rgba }, key) => rgba.length + key.length,
});

function spriteOf(tile: number, name: string, shapes: () => string): Sprite {
  const key = `${tile} ${name}`;
  let sprite = sprites.get(key);
  if (!sprite) {
    const scaled = `<g transform="scale(${tile / TILE_UNITS})">${shapes()}</g>`;
    sprites.set(key, sprite = rasterise(scaled, { width: tile, height: tile }));
  }
  return sprite;
}

export function crateSprite(tile: number, onGoal: boolean, mark?: number): Sprite {
  return spriteOf(tile, `crate ${onGoal} ${mark}`, () => numberedCrate(onGoal, mark));
}

export function playerSprite(tile: number, who: Character, pose: Pose, onGoal: boolean): Sprite {
  return spriteOf(tile, `${who} ${pose} ${onGoal}`, () => figureTile(who, pose, onGoal));
}

/** On the player's own square, a letter shrinks into a corner so that both show. */
function placeSprite(tile: number, onGoal: boolean, letter: string, onPlayer: boolean): Sprite {
  return spriteOf(tile, `place ${onGoal} ${letter} ${onPlayer}`, () => {
    const shapes = placeTile(onGoal, letter);
    return onPlayer ? placed(shapes, 20, 20, 0.69) : shapes;
  });
}

export function isGoal(board: Board, square: number): boolean {
  return (board.squares[square] & GOAL) !== 0;
}

/** Everything that never moves. */
export function drawGround(canvas: Canvas, scene: Scene): void {
  const { window: { left, top, columns, rows }, tile, x, y } = scene;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      for (const { name, shapes } of groundAt(scene.board, left + column, top + row)) {
        stamp(canvas, spriteOf(tile, name, shapes), x + column * tile, y + row * tile);
      }
    }
  }
}

export function drawPieces(
  canvas: Canvas,
  scene: Scene,
  { player, boxes }: Position,
  who: Character,
  pose: Pose,
  marks: Marks = NO_MARKS,
): void {
  const { board, tile } = scene;
  const draw = (square: number, sprite: (onGoal: boolean) => Sprite): void => {
    const corner = cornerOf(scene, square);
    if (corner) stamp(canvas, sprite(isGoal(board, square)), ...corner);
  };
  const numbered = new Set(marks.boxes);
  boxes.forEach((square, box) =>
    draw(square, (onGoal) => crateSprite(tile, onGoal, numbered.has(box) ? box + 1 : undefined))
  );
  draw(player, (onGoal) => playerSprite(tile, who, pose, onGoal));
  marks.places.forEach((square, place) =>
    draw(square, (onGoal) => placeSprite(tile, onGoal, PLACE_LETTERS[place], square === player))
  );
}
