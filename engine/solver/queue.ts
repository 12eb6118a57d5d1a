/** A binary heap of whole numbers in metered memory. Among equal priorities the highest is first. */
import type { Meter } from "./meter.ts";

export class Queue {
  length = 0;
  readonly #meter: Meter;
  /** Pairs of priority and item. */
  #heap: Int32Array<ArrayBuffer>;

  constructor(meter: Meter) {
    this.#meter = meter;
    this.#heap = meter.table(Int32Array, 16);
  }

  /** The lowest priority. The queue must not be empty. */
  get lowest(): number {
    return this.#heap[0];
  }

  push(priority: number, item: number): void {
    let at = this.length * 2;
    if (at === this.#heap.length) this.#heap = this.#meter.grow(this.#heap, at * 2);
    this.length++;
    const heap = this.#heap;
    while (at > 0) {
      const parent = ((at - 2) >> 2) * 2;
      if (heap[parent] < priority || (heap[parent] === priority && heap[parent + 1] > item)) break;
      heap[at] = heap[parent];
      heap[at + 1] = heap[parent + 1];
      at = parent;
    }
    heap[at] = priority;
    heap[at + 1] = item;
  }

  /** Takes the item with the lowest priority. The queue must not be empty. */
  pop(): number {
    const heap = this.#heap;
    const first = heap[1];
    const last = --this.length * 2;
    let at = 0;
    for (let child = 2; child < last; child = at * 2 + 2) {
      if (child + 2 < last && this.#isBefore(child + 2, child)) child += 2;
      if (!this.#isBefore(child, last)) break;
      heap[at] = heap[child];
      heap[at + 1] = heap[child + 1];
      at = child;
    }
    heap[at] = heap[last];
    heap[at + 1] = heap[last + 1];
    return first;
  }

  #isBefore(one: number, other: number): boolean {
    const heap = this.#heap;
    return heap[one] < heap[other] ||
      (heap[one] === heap[other] && heap[one + 1] > heap[other + 1]);
  }
}
