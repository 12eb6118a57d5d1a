/** The versions of a sketch, for undo and redo. */
import { type Sketch, textOf } from "./sketch.ts";

const MAX_UNDO = 200;

export class Edits {
  #past: Sketch[] = [];
  #future: Sketch[] = [];
  /** Whether the stroke under way has changed anything yet. */
  #strokeHasStep = false;

  constructor(public sketch: Sketch) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** One step for undo, unless nothing changes. */
  change(next: Sketch): void {
    this.#strokeHasStep = false;
    this.extend(next);
  }

  /** Joins the last `change`, so that undo takes back a whole stroke. */
  extend(next: Sketch): void {
    if (textOf(next) === textOf(this.sketch)) return;
    if (!this.#strokeHasStep) this.#past = [...this.#past, this.sketch].slice(-MAX_UNDO);
    this.#strokeHasStep = true;
    this.#future = [];
    this.sketch = next;
  }

  /** Takes back the last `change`, for a touch that turns out to be the start of a pinch. */
  abandon(): void {
    if (this.#strokeHasStep) this.#step(this.#past, []);
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Sketch[], to: Sketch[]): void {
    const sketch = from.pop();
    if (!sketch) return;
    to.push(this.sketch);
    this.sketch = sketch;
    this.#strokeHasStep = false;
  }
}
