/** Any rows of XSB as something to draw, whether or not they can be played. */
import type { Ground } from "../../../bot/render/picture/ground.ts";
import { GOAL, INSIDE, WALL } from "../../../engine/board.ts";

export interface Grid extends Ground {
  boxes: readonly number[];
  players: readonly number[];
}

/** Takes the floor away wherever it runs to the edge with no wall in between. */
function clearOutside({ width, squares }: Ground): void {
  const isOnEdge = (square: number): boolean =>
    square < width || square >= squares.length - width || (square + 1) % width < 2;
  const waiting = [...squares.keys()].filter(isOnEdge);
  for (const square of waiting) {
    if (!(squares[square] & INSIDE)) continue;
    squares[square] &= ~INSIDE;
    waiting.push(square - 1, square + 1, square - width, square + width);
  }
}

/** Rows are neither trimmed nor moved. Floor is whatever walls enclose, and whatever is stood on. */
export function gridOf(xsb: string): Grid {
  const rows = xsb.split("\n");
  const width = Math.max(1, ...rows.map((row) => row.length));
  const glyphs = rows.map((row) => row.padEnd(width)).join("").split("");
  const where = (wanted: string): number[] =>
    glyphs.flatMap((glyph, square) => wanted.includes(glyph) ? square : []);
  const squares = Uint8Array.from(glyphs, (glyph) => glyph === "#" ? WALL : INSIDE);
  const grid = { width, height: rows.length, squares, boxes: where("$*"), players: where("@+") };
  clearOutside(grid);
  for (const square of where(".*+")) squares[square] |= GOAL;
  for (const square of where("$*@+.")) squares[square] |= INSIDE;
  return grid;
}
