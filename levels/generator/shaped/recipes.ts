/** What each difficulty asks of a shaped level. */
import type { Difficulty } from "../difficulty.ts";
import type { Range } from "../random.ts";

/** A level draws its own aim from each range, and is dropped if it misses the range's least. */
export interface ShapedRecipe {
  boxes: Range;
  /** The sides of the ground, and the squares of floor on it. */
  span: Range;
  floor: Range;
  pushes: Range;
  maxPushes: number;
  boxChanges: Range;
  setbacks: Range;
  minInterleaving: number;
  /** Positions that unwarned pushes reach. */
  minPositions: number;
  /** Positions searched in one room, and in all the rooms of one attempt. */
  roomLimit: number;
  work: number;
}

export const SHAPED_RECIPES: Record<Difficulty, ShapedRecipe> = {
  easy: {
    boxes: [2, 3],
    span: [5, 7],
    floor: [22, 34],
    pushes: [6, 13],
    maxPushes: 16,
    boxChanges: [3, 5],
    setbacks: [1, 2],
    minInterleaving: 2,
    minPositions: 40,
    roomLimit: 3_000,
    work: 25_000,
  },
  medium: {
    boxes: [3, 4],
    span: [5, 7],
    floor: [23, 36],
    pushes: [14, 28],
    maxPushes: 34,
    boxChanges: [7, 11],
    setbacks: [3, 6],
    minInterleaving: 3,
    minPositions: 250,
    roomLimit: 15_000,
    work: 500_000,
  },
  hard: {
    boxes: [4, 6],
    span: [6, 8],
    floor: [27, 40],
    pushes: [26, 50],
    maxPushes: 60,
    boxChanges: [12, 20],
    setbacks: [6, 12],
    minInterleaving: 4,
    minPositions: 1_000,
    roomLimit: 25_000,
    work: 2_000_000,
  },
};
