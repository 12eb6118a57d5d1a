/** What each difficulty asks of a level. */
import type { Range } from "./random.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

/** A level draws its own value from each range, so that one difficulty has many kinds of room. */
export interface Recipe {
  boxes: Range;
  floor: Range;
  minPushes: number;
  maxPushes: Range;
  minBoxChanges: number;
  /** Without a ceiling, small rooms all grow into the same few knots. */
  maxBoxChanges: Range;
  minInterleaving: number;
  /** Positions searched in one room, and in all the rooms of one attempt. */
  roomLimit: number;
  work: number;
}

export const RECIPES: Record<Difficulty, Recipe> = {
  easy: {
    boxes: [2, 3],
    floor: [18, 28],
    minPushes: 5,
    maxPushes: [6, 14],
    minBoxChanges: 3,
    maxBoxChanges: [3, 7],
    minInterleaving: 2,
    roomLimit: 3_000,
    work: 30_000,
  },
  medium: {
    boxes: [3, 4],
    floor: [24, 34],
    minPushes: 12,
    maxPushes: [15, 30],
    minBoxChanges: 7,
    maxBoxChanges: [9, 16],
    minInterleaving: 3,
    roomLimit: 15_000,
    work: 500_000,
  },
  hard: {
    boxes: [4, 6],
    floor: [29, 37],
    minPushes: 25,
    maxPushes: [32, 60],
    minBoxChanges: 12,
    maxBoxChanges: [40, 40],
    minInterleaving: 4,
    roomLimit: 25_000,
    work: 4_000_000,
  },
};
