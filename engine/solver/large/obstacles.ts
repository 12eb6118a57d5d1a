/** The cells where a box is in the way: of the player, or of other boxes. */
import { type Floor, otherWay } from "../floor.ts";
import type { Meter } from "../meter.ts";
import { ANY_SIDE, tripsAround } from "./trips.ts";

/** The table of pairs grows with the square of the floor, so larger floors go without. */
const MAX_CELLS_FOR_PAIRS = 700;

/** 1 for each door or corridor: a cell whose neighbours cannot all be joined close around it. */
export function doorsOf({ size, next, isGoal }: Floor): Uint8Array {
  const doors = new Uint8Array(size);
  for (let cell = 1; cell < size; cell++) {
    let groups = 0;
    for (let side = 0; side < 4; side++) {
      const neighbour = next[cell * 4 + side], turn = (side + 1) & 3;
      if (neighbour && !(next[cell * 4 + turn] && next[neighbour * 4 + turn])) groups++;
    }
    if (groups > 1 && !isGoal[cell]) doors[cell] = 1;
  }
  return doors;
}

/**
 * At `one * size + other`: how many of the two boxes keep the other from every goal.
 * These are the "hotspots" of FESS.
 */
export function* clashesOf(
  floor: Floor,
  live: Uint8Array,
  meter: Meter,
): Generator<void, Uint8Array | undefined> {
  const { size, goals, isGoal } = floor;
  if (size > MAX_CELLS_FOR_PAIRS) return undefined;
  const clashes = meter.table(Uint8Array, size * size);
  const { walls, trips } = tripsAround(floor, meter);
  for (let one = 1; one < size; one++) {
    if (!live[one] || isGoal[one]) continue;
    walls[one] = 1;
    trips.explore(goals, ANY_SIDE, otherWay(floor.way));
    walls[one] = 0;
    for (let other = 1; other < size; other++) {
      if (other === one || !live[other] || isGoal[other] || trips.reaches(other)) continue;
      clashes[one * size + other]++;
      clashes[other * size + one]++;
    }
    yield;
  }
  return clashes;
}
