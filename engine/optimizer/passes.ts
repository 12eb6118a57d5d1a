/** Which passes run, and how wide. */
import type { Floor } from "../solver/floor.ts";
import type { Meter } from "../solver/meter.ts";
import { Beam } from "./beam.ts";
import type { Figure } from "./figure.ts";
import { Guide } from "./guide.ts";
import { heightsOf } from "./heights.ts";
import { lurdOf, pushesOf } from "./scene.ts";

/** Ever better solutions. It ends once the last is proved the best, or throws `OutOfBudget`. */
export function* improvements(
  floor: Floor,
  lurd: string,
  figure: Figure,
  meter: Meter,
): Generator<string> {
  yield lurd = lurdOf(floor, pushesOf(floor, lurd), (cells) => meter.work(cells));
  const heights = heightsOf(floor, meter);
  const beam = new Beam(floor, heights, figure, meter);
  for (let width = 8, pass = 0;; pass++) {
    const pens = [8];
    const guide = new Guide(floor, heights, lurd, figure, meter, pens[pass % pens.length]);
    try {
      if (beam.search(guide, width)) return;
    } finally {
      const pushes = beam.found(guide);
      if (pushes) yield lurd = lurdOf(floor, pushes);
      width *= pushes ? 1.2 : 2;
      meter.bytesLeft += guide.boxes.byteLength;
    }
  }
}
