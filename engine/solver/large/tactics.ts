/** The kinds of attempt that take turns on a level. */
import type { Way } from "../floor.ts";

/** How an attempt goes. `advice` to `progress` are costs: the cheapest trip goes first. */
export interface Tactics {
  /** Goals count as progress only when they are filled in a planned order. */
  plans: boolean;
  /** The pushes that are left count against progress. */
  matches: boolean;
  /** The attempt ends when it has got no farther for this much effort. */
  patience: number;
  /** For a trip that no advisor names. */
  advice: number;
  /** For each such trip on the way to the position. */
  strays: number;
  /** For each doubling of how often the same trip has been possible in like positions. */
  repeats: number;
  /** For each doubling of the trip's length. */
  length: number;
  /** For a step back. A step forward earns as much. */
  progress: number;
  /** One turn in this many is a rush, in which each step of progress so far earns `rush`. */
  rushEvery: number;
  rush: number;
}

/** Follows the advisors. It suits a goal room that is filled from afar. */
export const ADVISED: Tactics = {
  plans: true,
  matches: false,
  patience: 3_200_000,
  advice: 6,
  strays: 1,
  repeats: 1,
  length: 1,
  progress: 2,
  rushEvery: 4,
  rush: 5,
};

/** Tries all that the advisors lead to before it strays once more. This is FESS as published. */
const OBEDIENT: Tactics = { ...ADVISED, advice: 8, strays: 8, repeats: 0, length: 0, progress: 0 };

/** Tries first what has only just become possible, which gets through tangles. */
const CURIOUS: Tactics = {
  ...ADVISED,
  patience: 2_100_000,
  advice: 0,
  strays: 0,
  length: 0,
  progress: 8,
};

/** Keeps every box near a goal of its own. It suits goals that lie among the boxes. */
const THRIFTY: Tactics = {
  ...CURIOUS,
  matches: true,
  patience: 1_100_000,
  progress: 4,
  rushEvery: 2,
  rush: 1,
};

/** Seldom wins by itself, but soon opens up the floor, and so leaves good waypoints for others. */
const UNPLANNED: Tactics = { ...THRIFTY, plans: false };

export const ROUND: readonly { way: Way; tactics: Tactics }[] = [
  { way: "push", tactics: OBEDIENT },
  { way: "pull", tactics: ADVISED },
  { way: "push", tactics: UNPLANNED },
  { way: "push", tactics: CURIOUS },
  { way: "push", tactics: ADVISED },
  { way: "pull", tactics: CURIOUS },
  { way: "push", tactics: ADVISED },
  { way: "pull", tactics: UNPLANNED },
  { way: "push", tactics: CURIOUS },
  { way: "pull", tactics: OBEDIENT },
  { way: "push", tactics: OBEDIENT },
  { way: "pull", tactics: THRIFTY },
];
