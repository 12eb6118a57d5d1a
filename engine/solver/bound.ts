/** Lower bounds on the pushes (or pulls) that are left. One move lowers a bound by at most 1. */
import { distancesTo, FAR, LOST } from "./distances.ts";
import type { Floor, Way } from "./floor.ts";
import type { Layout } from "./layout.ts";
import { Matching } from "./matching.ts";
import type { Meter } from "./meter.ts";
import type { Sides } from "./sides.ts";

export interface Bound {
  /** Measures a position, and keeps it in mind for `after`. */
  measure(layout: Layout): number;
  /** The bound if the box with this index were at `stance` instead. */
  after(box: number, stance: number): number;
  /** A quick stand-in for `after`, which may be too high and so is only good for steering. */
  guess(box: number, stance: number): number;
}

/** Past these, a matching costs more to set up and to keep than it saves. */
const MAX_MATCHED_BOXES = 128;
const MAX_MATCHED_DISTANCES = 500_000;

/** Sends every box to its nearest target, even if that is the same for all. */
function nearestBound(sides: Sides, distances: Uint16Array, boxes: number): Bound {
  const each = new Uint16Array(boxes);
  let total = 0;
  return {
    measure({ boxes, player }) {
      total = 0;
      for (let box = 0; box < boxes.length; box++) {
        each[box] = distances[sides.stance(boxes[box], player)];
        if (each[box] === FAR) return LOST;
        total += each[box];
      }
      return total;
    },
    after: (box, stance) =>
      distances[stance] === FAR ? LOST : total - each[box] + distances[stance],
    guess: (box, stance) => total - each[box] + distances[stance],
  };
}

export function boundFor(
  floor: Floor,
  sides: Sides,
  targets: readonly number[],
  way: Way,
  meter: Meter,
): Bound {
  const count = targets.length;
  if (count > MAX_MATCHED_BOXES || count * floor.size > MAX_MATCHED_DISTANCES) {
    return nearestBound(sides, distancesTo(floor, sides, targets, way), count);
  }
  const costs = meter.table(Uint16Array, floor.size * 4 * count);
  targets.forEach((target, column) => {
    meter.work(floor.size * 8);
    const distances = distancesTo(floor, sides, [target], way);
    for (let stance = 0; stance < distances.length; stance++) {
      costs[stance * count + column] = distances[stance];
    }
  });
  return new Matching(sides, costs, count, meter);
}
