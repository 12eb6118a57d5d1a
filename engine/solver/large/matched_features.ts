/**
 * Features for levels whose goals lie among the boxes. There it matters less which goal is filled
 * first than that each box keeps one near, so the pushes that are left count against progress.
 */
import type { Bound } from "../bound.ts";
import { LOST } from "../distances.ts";
import type { Floor } from "../floor.ts";
import type { Layout } from "../layout.ts";
import { Features } from "./features.ts";
import type { Phase } from "./plan.ts";

/** The pushes that are left for boxes that cannot each have a goal. */
const HOPELESS = 10_000;

export class MatchedFeatures extends Features {
  readonly #layout: Layout;
  readonly #bound: Bound;
  readonly #boxAt: Uint16Array;
  #measured = false;

  constructor(floor: Floor, layout: Layout, plan: Phase[], bound: Bound) {
    super(floor, layout, plan, undefined);
    this.#layout = layout;
    this.#bound = bound;
    this.#boxAt = new Uint16Array(floor.size);
  }

  override survey(): void {
    this.#measured = false;
    super.survey();
    const pushes = this.#bound.measure(this.#layout);
    this.#measured = pushes !== LOST;
    this.packed -= this.#measured ? pushes : HOPELESS;
    this.#layout.boxes.forEach((cell, box) => this.#boxAt[cell] = box);
  }

  override after(from: number, to: number, side = 0): void {
    super.after(from, to);
    if (!this.#measured) return;
    this.packed -= Math.min(this.#bound.guess(this.#boxAt[from], to * 4 + side), HOPELESS);
  }
}
