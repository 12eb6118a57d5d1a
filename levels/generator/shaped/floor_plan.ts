/** From a blueprint to a room's squares, and how tidy those look. */
import { GOAL, INSIDE } from "../../../engine/board.ts";
import { type Room, SIDE } from "../room.ts";
import { goalDistances } from "../temptation.ts";
import { type Blueprint, grown, type Rectangle, type Symmetry } from "./blueprint.ts";

/** Where a symmetry takes the square at `x`, `y`. `right` and `bottom` are the last column and row. */
const IMAGES: Record<
  Symmetry,
  (x: number, y: number, right: number, bottom: number) => [number, number][]
> = {
  none: () => [],
  mirror: (x, y, right) => [[right - x, y]],
  half_turn: (x, y, right, bottom) => [[right - x, bottom - y]],
  diagonal: (x, y) => [[y, x]],
  two_mirrors: (x, y, right, bottom) => [[right - x, y], [x, bottom - y], [right - x, bottom - y]],
  pinwheel: (x, y, last) => [[last - y, x], [last - x, last - y], [y, last - x]],
};

/** Wide enough for a border of wall round the largest room, so that no step leaves the grid. */
const STRIDE = SIDE + 2;
const STEPS = [-1, 1, -STRIDE, STRIDE];

/** 1 for each square that is in the set. */
type Grid = number[];

const emptyGrid = (): Grid => Array<number>(STRIDE * STRIDE).fill(0);
const cellAt = (x: number, y: number): number => (y + 1) * STRIDE + x + 1;
const cellOf = (square: number): number => cellAt(square % SIDE, Math.floor(square / SIDE));
const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);
const squaresOf = (grid: Grid): number[] => SQUARES.filter((square) => grid[cellOf(square)]);

function gridOf(squares: readonly number[]): Grid {
  const grid = emptyGrid();
  for (const square of squares) grid[cellOf(square)] = 1;
  return grid;
}

function paint(grid: Grid, blueprint: Blueprint, rectangles: Rectangle[], value: number): void {
  const [right, bottom] = [blueprint.width - 1, blueprint.height - 1];
  for (const { left, top, width, height } of rectangles) {
    for (let y = Math.max(top, 0); y < top + height && y <= bottom; y++) {
      for (let x = Math.max(left, 0); x < left + width && x <= right; x++) {
        grid[cellAt(x, y)] = value;
        for (const image of IMAGES[blueprint.symmetry](x, y, right, bottom)) {
          grid[cellAt(...image)] = value;
        }
      }
    }
  }
}

/** The squares that are joined to the first goal. */
function joinedTo(goal: number, floor: Grid): Grid {
  const joined = emptyGrid();
  const found = [cellOf(goal)];
  for (const cell of found) {
    if (!floor[cell] || joined[cell]) continue;
    joined[cell] = 1;
    for (const step of STEPS) found.push(cell + step);
  }
  return joined;
}

/** Whether there are 3 by 4 squares of floor without a wall, where boxes go wherever they like. */
function hasOpenField(floor: Grid): boolean {
  const isOpen = (corner: number, along: number, across: number): boolean =>
    SQUARES.slice(0, 12).every((n) => floor[corner + n % 4 * along + (n >> 2) * across]);
  return floor.some((isFloor, cell) =>
    isFloor && (isOpen(cell, 1, STRIDE) || isOpen(cell, STRIDE, 1))
  );
}

/** Nothing if a goal is cut off, or if the floor has a pointless stub or an open field. */
export function roomOf(blueprint: Blueprint, goalCount: number): Room | undefined {
  const goalGrid = emptyGrid();
  const forGoals: Blueprint = blueprint.hasSymmetricGoals
    ? blueprint
    : { ...blueprint, symmetry: "none" };
  paint(goalGrid, forGoals, blueprint.goals, 1);
  const goals = squaresOf(goalGrid);
  if (goals.length !== goalCount) return undefined;

  const drawn = emptyGrid();
  paint(drawn, blueprint, blueprint.halls, 1);
  paint(drawn, blueprint, [...blueprint.pillars, ...blueprint.goalRoom.map(grown)], 0);
  paint(drawn, blueprint, [...blueprint.goalRoom, ...blueprint.doors, ...blueprint.goals], 1);
  const floor = joinedTo(goals[0], drawn);
  const isStub = (cell: number): boolean =>
    !goalGrid[cell] && STEPS.filter((step) => floor[cell + step]).length < 2;
  const isWhole = drawn.every((isFloor, cell) => !isFloor || floor[cell] && !isStub(cell));
  return isWhole && !hasOpenField(floor) ? { floor: squaresOf(floor), goals } : undefined;
}

/** How often the walls turn. A ragged room has many corners, and a composed one few. */
export function cornersOf({ floor }: Room): number {
  const grid = gridOf(floor);
  let corners = 0;
  for (let cell = 0; cell + STRIDE + 1 < grid.length; cell++) {
    const [a, b, c, d] = [0, 1, STRIDE, STRIDE + 1].map((by) => grid[cell + by]);
    corners += Math.abs(a - b - c + d);
  }
  return corners;
}

/** The squares of floor that none of the `used` squares touches, even at a corner. */
export function idleSquares({ floor }: Room, used: number[]): number {
  const near = emptyGrid();
  for (const cell of used.map(cellOf)) {
    for (const row of [-STRIDE, 0, STRIDE]) near.fill(1, cell + row - 1, cell + row + 2);
  }
  return floor.filter((square) => !near[cellOf(square)]).length;
}

/** For each square, the pushes that a lone box needs from there to the nearest goal. */
export function distancesIn({ floor, goals }: Room): number[] {
  const goalGrid = gridOf(goals);
  const flags = gridOf(floor).map((isFloor, cell) => isFloor * INSIDE | goalGrid[cell] * GOAL);
  const distances = goalDistances({ squares: Uint8Array.from(flags), width: STRIDE });
  return SQUARES.map((square) => distances[cellOf(square)]);
}
