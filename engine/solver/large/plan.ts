/** The packing order, as phases that tell how far a position has come. */
import { type Floor, otherWay } from "../floor.ts";
import type { Meter } from "../meter.ts";
import { ANY_SIDE, tripsAround } from "./trips.ts";
import type { Stage } from "./unpacking.ts";

/** Marks in `Phase.distance`, above every real distance. */
export const STRANDED = 254;
export const SETTLED = 255;

export interface Phase {
  /** The phase has begun once all of these cells hold a box. */
  settled: number[];
  /** The steps of the plan that come before this phase. */
  steps: number;
  /**
   * For each cell, the pushes around the settled boxes to a cell that this phase fills: so 0 on
   * those cells, `SETTLED` on the settled ones, and `STRANDED` where there is no way.
   */
  distance: Uint8Array;
}

interface Step {
  settled: number[];
  targets: number[];
}

/**
 * Reads the backward search forwards. If `loose`, boxes that could have left in any order may
 * arrive in any order.
 */
function stepsOf(last: Stage, loose: boolean): Step[] {
  const stages: Stage[] = [];
  for (let stage: Stage | undefined = last; stage; stage = stage.before) stages.unshift(stage);
  const steps: Step[] = [];
  let leavers: number[] = [];
  for (let index = 1; index < stages.length; index++) {
    const fuller = stages[index - 1], { boxes } = stages[index];
    const kept = new Set(boxes);
    const targets = fuller.boxes.filter((box) => !kept.has(box));
    const left = boxes.length < fuller.boxes.length;
    if (loose && left && leavers.includes(targets[0])) {
      steps[0] = { settled: boxes, targets: [...steps[0].targets, ...targets] };
    } else {
      steps.unshift({ settled: boxes, targets });
      leavers = left ? fuller.leavers : [];
    }
  }
  if (last.boxes.length > 0) steps.unshift({ settled: [], targets: last.boxes });
  return steps;
}

/** No order at all: every goal counts from the start. */
export function anyOrder({ isGoal }: Floor): Phase[] {
  return [{ settled: [], steps: 0, distance: isGoal.map((goal) => 1 - goal) }];
}

export function* planFrom(
  floor: Floor,
  last: Stage,
  loose: boolean,
  meter: Meter,
): Generator<void, Phase[]> {
  const { walls, trips } = tripsAround(floor, meter);
  const phases: Phase[] = [];
  let steps = 0;
  for (const { settled, targets } of stepsOf(last, loose)) {
    walls.fill(0, 1);
    const distance = meter.table(Uint8Array, floor.size).fill(STRANDED);
    for (const cell of settled) [walls[cell], distance[cell]] = [1, SETTLED];
    trips.explore(targets, ANY_SIDE, otherWay(floor.way));
    for (let index = trips.count - 1; index >= 0; index--) {
      distance[trips.stances[index] >> 2] = Math.min(trips.lengths[index], STRANDED - 1);
    }
    for (const cell of targets) distance[cell] = 0;
    phases.push({ settled, steps, distance });
    steps += targets.length;
    yield;
  }
  return phases;
}
