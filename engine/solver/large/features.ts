/** What FESS knows of a position, worked out for each trip from the one box that it moves. */
import type { Floor } from "../floor.ts";
import type { Layout } from "../layout.ts";
import { doorsOf } from "./obstacles.ts";
import { type Phase, SETTLED, STRANDED } from "./plan.ts";

export class Features {
  /** Steps of the plan that are done. */
  packed = 0;
  /** Boxes that cannot get to where the plan wants one next. */
  stranded = 0;
  /** Boxes in doors and corridors. */
  doors = 0;
  /** Boxes in each other's way. */
  clashes = 0;
  /** The pushes from every loose box to where the plan wants one next. */
  distance = 0;

  readonly #size: number;
  readonly #layout: Layout;
  readonly #plan: Phase[];
  readonly #isDoor: Uint8Array;
  readonly #pairs: Uint8Array | undefined;
  /** For each phase: its settled cells that are empty, then the three sums of `#total`. */
  readonly #missing: Int32Array;
  readonly #filled: Int32Array;
  readonly #stranded: Int32Array;
  readonly #distance: Int32Array;
  /** The phases that one trip could be in, latest first. */
  readonly #near: number[] = [];
  /** For each cell, the clashes that a box there has with the layout's boxes. */
  readonly #load: Int32Array;
  #doors = 0;
  #clashes = 0;

  constructor(floor: Floor, layout: Layout, plan: Phase[], pairs: Uint8Array | undefined) {
    this.#size = floor.size;
    this.#layout = layout;
    this.#plan = plan;
    this.#isDoor = doorsOf(floor);
    this.#pairs = pairs;
    this.#missing = new Int32Array(plan.length);
    this.#filled = new Int32Array(plan.length);
    this.#stranded = new Int32Array(plan.length);
    this.#distance = new Int32Array(plan.length);
    this.#load = new Int32Array(floor.size);
  }

  /** Takes in the layout, and sets the features to its own. */
  survey(): void {
    const { boxes, blocked } = this.#layout, pairs = this.#pairs, load = this.#load;
    this.#near.length = 0;
    for (let phase = this.#plan.length - 1; phase >= 0; phase--) {
      const { settled } = this.#plan[phase];
      let missing = 0;
      for (let at = 0; at < settled.length && missing < 2; at++) {
        missing += 1 - blocked[settled[at]];
      }
      if (missing > 1) continue;
      this.#missing[phase] = missing;
      this.#near.push(phase);
      this.#total(phase);
    }
    this.#doors = this.#clashes = 0;
    load.fill(0);
    for (let box = 0; box < boxes.length; box++) {
      this.#doors += this.#isDoor[boxes[box]];
      this.#clashes += load[boxes[box]];
      if (!pairs) continue;
      const row = boxes[box] * this.#size;
      for (let cell = 1; cell < load.length; cell++) load[cell] += pairs[row + cell];
    }
    this.after(boxes[0], boxes[0]);
  }

  /** Sets the features to those of the surveyed layout with one box moved. Subclasses use `_side`. */
  after(from: number, to: number, _side = 0): void {
    this.doors = this.#doors + this.#isDoor[to] - this.#isDoor[from];
    const own = this.#pairs ? this.#pairs[from * this.#size + to] : 0;
    this.clashes = this.#clashes + this.#load[to] - this.#load[from] - own;
    for (let index = 0; index < this.#near.length; index++) {
      const phase = this.#near[index];
      const { distance, steps } = this.#plan[phase];
      const was = distance[from], now = distance[to];
      if (this.#missing[phase] + (was === SETTLED ? 1 : 0) > (now === SETTLED ? 1 : 0)) continue;
      this.packed = steps + this.#filled[phase] + (now === 0 ? 1 : 0) - (was === 0 ? 1 : 0);
      this.stranded = this.#stranded[phase] + (now === STRANDED ? 1 : 0) -
        (was === STRANDED ? 1 : 0);
      this.distance = this.#distance[phase] + (now < STRANDED ? now : 0) -
        (was < STRANDED ? was : 0);
      return;
    }
  }

  #total(phase: number): void {
    const { boxes } = this.#layout, { distance } = this.#plan[phase];
    let filled = 0, stranded = 0, sum = 0;
    for (let box = 0; box < boxes.length; box++) {
      const pushes = distance[boxes[box]];
      if (pushes === 0) filled++;
      else if (pushes === STRANDED) stranded++;
      else if (pushes !== SETTLED) sum += pushes;
    }
    this.#filled[phase] = filled;
    this.#stranded[phase] = stranded;
    this.#distance[phase] = sum;
  }
}
