/**
 * A lower bound on the pushes left that costs one subtraction a push. Every cell gets a height such
 * that no push lowers a box by more than 1. The pushes left are then at least the boxes' heights
 * less the goals'. The heights come from the cheapest way to send each box to a goal of its own,
 * ignoring the other boxes (a minimum-cost flow), which makes the bound at the start that cost.
 */
import { type Floor, NOWHERE, reversed } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";

/** The height of a cell from which no box can reach a goal. */
export const DEAD = 2 ** 24;
const ARRIVED = -1;

export interface Heights {
  of: Int32Array;
  /** The sum of the goals' heights. */
  ofGoals: number;
}

/**
 * Each cell's distance to the nearest of `targets`, and the step to take from it. A step against
 * a push in `sent` takes that push back, and so counts as -1.
 */
function descend(
  floor: Floor,
  sent: Int32Array,
  targets: Iterable<number>,
  meter: Meter,
): { distance: Int32Array; step: Int32Array } {
  const { next, size } = floor;
  const distance = new Int32Array(size).fill(DEAD);
  const step = new Int32Array(size).fill(ARRIVED);
  const waiting = new Set(targets);
  for (const target of waiting) distance[target] = 0;
  for (const cell of waiting) {
    waiting.delete(cell);
    meter.work(16);
    for (let away = cell * 4; away < cell * 4 + 4; away++) {
      const from = next[away];
      const canPush = next[from * 4 + (away & 3)] !== NOWHERE;
      const total = distance[cell] + (sent[away] > 0 ? -1 : 1);
      if (!(canPush || sent[away] > 0) || total >= distance[from]) continue;
      distance[from] = total;
      step[from] = reversed(floor, away);
      waiting.add(from);
    }
  }
  return { distance, step };
}

/** The floor's start must have a solution. */
export function heightsOf(floor: Floor, meter: Meter): Heights {
  const { next, goals, isGoal, start } = floor;
  // How many boxes make each push.
  const sent = new Int32Array(floor.size * 4);
  const free = new Set(goals).difference(new Set(start.boxes));
  for (let cell of start.boxes.filter((box) => !isGoal[box])) {
    const { step } = descend(floor, sent, free, meter);
    for (; step[cell] !== ARRIVED; cell = next[step[cell]]) {
      const back = reversed(floor, step[cell]);
      if (sent[back] > 0) sent[back]--;
      else sent[step[cell]]++;
    }
    free.delete(cell);
  }
  const { distance } = descend(floor, sent, goals, meter);
  return { of: distance, ofGoals: goals.reduce((sum, goal) => sum + distance[goal], 0) };
}
