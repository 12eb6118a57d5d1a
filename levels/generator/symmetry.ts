/** Tells when two boards are one puzzle, turned or mirrored. */
import { type Board, GOAL, INSIDE } from "../../engine/board.ts";

type Grid = string[][];

/** Only what is played on. The player is left out, since a new start is not a new puzzle. */
function gridOf({ width, height, squares, start }: Board): Grid {
  const glyphAt = (square: number): string => {
    if (!(squares[square] & INSIDE)) return "#";
    return (start.boxes.includes(square) ? "$*" : " .")[squares[square] & GOAL ? 1 : 0];
  };
  return Array.from(
    { length: height },
    (_, row) => Array.from({ length: width }, (_, column) => glyphAt(row * width + column)),
  );
}

const transposed = (grid: Grid): Grid => grid[0].map((_, column) => grid.map((row) => row[column]));
const withoutWallRows = (grid: Grid): Grid =>
  grid.filter((row) => row.some((glyph) => glyph !== "#"));

/** All eight rotations and reflections of a board, as text. */
function viewsOf(board: Board): string[] {
  let grid = withoutWallRows(transposed(withoutWallRows(gridOf(board))));
  const texts: string[] = [];
  for (let view = 0; view < 8; view++) {
    grid = view % 2 ? transposed(grid) : grid.toReversed();
    texts.push(grid.map((row) => row.join("")).join("\n"));
  }
  return texts;
}

/** A text that is the same for all eight rotations and reflections of a board. */
export function shapeOf(board: Board): string {
  return viewsOf(board).sort()[0];
}

/** The same for the walls and goals alone, and so for every position of a level. */
export function roomOf(board: Board): string {
  return shapeOf({ ...board, start: { ...board.start, boxes: [] } });
}

/** Whether some turn or mirror leaves the floor as it is, whatever stands on it. */
export function hasSymmetricFloor(board: Board): boolean {
  return new Set(viewsOf(board).map((view) => view.replace(/[$*.]/g, " "))).size < 8;
}
