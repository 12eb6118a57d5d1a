/** How far a lone box is from where it should go, and so which cells are dead. */
import { type Floor, NOWHERE, type Way } from "./floor.ts";
import type { Sides } from "./sides.ts";

/** The distance of a box that cannot arrive. */
export const FAR = 0xffff;
/** The total for boxes that cannot all arrive. */
export const LOST = -1;

/**
 * The fewest pushes (or pulls) that bring a lone box to any of `targets`, or `FAR`.
 * It is indexed by stance: `box * 4 + direction` of a neighbour that the player can walk to.
 */
export function distancesTo(
  { size, next }: Floor,
  { part }: Sides,
  targets: readonly number[],
  way: Way,
): Uint16Array {
  const distances = new Uint16Array(size * 4).fill(FAR);
  const found: number[] = [];
  const visit = (stance: number, distance: number): void => {
    if (distances[stance] !== FAR) return;
    for (let other = stance & ~3; other <= (stance | 3); other++) {
      if (part[other] !== part[stance] || next[other] === NOWHERE) continue;
      distances[other] = distance;
      found.push(other);
    }
  };
  for (const target of targets) {
    for (let direction = 0; direction < 4; direction++) visit(target * 4 + direction, 0);
  }
  for (const stance of found) {
    // The move that led here is taken back, and the player is on the same side before and after.
    const side = stance & 3;
    const before = next[way === "push" ? stance : stance ^ 2] * 4 + side;
    if (next[before] !== NOWHERE) visit(before, Math.min(distances[stance] + 1, FAR - 1));
  }
  return distances;
}

/** 1 for each cell from which a lone box can reach a target, wherever the player has to be. */
export function liveCells(distances: Uint16Array): Uint8Array {
  const live = new Uint8Array(distances.length / 4);
  for (let stance = 0; stance < distances.length; stance++) {
    if (distances[stance] !== FAR) live[stance >> 2] = 1;
  }
  return live;
}
