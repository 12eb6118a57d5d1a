/** Pass after pass, each guided by the best solution so far and wider than the one before. */
import type { Floor } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";
import { Beam } from "./beam.ts";
import type { Figure } from "./figure.ts";
import { heightsOf } from "./heights.ts";
import { lurdOf, pushesOf } from "./scene.ts";

const FIRST_WIDTH = 24;
/** One gain tends to make room for another, so the width grows slowly while passes find any. */
const GROWTH = { afterGain: 1.2, otherwise: 2 };
/** Passes take turns to let the other figure only break ties, and to give it a real say. */
const WEIGHTS = [4096, 2];

/**
 * Tells `onSolution` of solutions, none worse than the one before. It returns once the last is
 * proved the best, or throws `OutOfBudget`.
 */
export function runPasses(
  floor: Floor,
  given: string,
  figure: Figure,
  meter: Meter,
  onSolution: (lurd: string) => void,
): void {
  let lurd = lurdOf(floor, pushesOf(floor, given), meter);
  onSolution(lurd);
  const beam = new Beam(floor, heightsOf(floor, meter), figure, meter);
  for (let pass = 0, width = FIRST_WIDTH;; pass++) {
    try {
      if (beam.search(lurd, { width, weight: WEIGHTS[pass % WEIGHTS.length] })) return;
    } finally {
      // A pass that the budget cuts short keeps its gains too.
      const pushes = beam.found();
      if (pushes) onSolution(lurd = lurdOf(floor, pushes));
      width *= pushes ? GROWTH.afterGain : GROWTH.otherwise;
    }
  }
}
