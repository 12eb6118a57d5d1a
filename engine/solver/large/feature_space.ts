/**
 * Waiting moves, in one queue for each combination of features. The queues take turns, so a line
 * of play that looks good and leads nowhere cannot use up the whole search.
 */
import type { Meter } from "../meter.ts";
import { Queue } from "../queue.ts";

interface Place {
  progress: number;
  disorder: number;
  queue: Queue;
}

export class FeatureSpace {
  readonly #meter: Meter;
  readonly #byKey = new Map<number, Queue>();
  /** The most progress first, and then the least disorder. */
  readonly #places: Place[] = [];
  /** The queues that still have a turn in this round. */
  readonly #due: Queue[] = [];
  #round = 0;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  /** `disorder` has at most 24 bits. */
  queueAt(progress: number, disorder: number): Queue {
    const key = progress * 2 ** 24 + disorder;
    let queue = this.#byKey.get(key);
    if (!queue) {
      this.#byKey.set(key, queue = new Queue(this.#meter));
      this.#places.push({ progress, disorder, queue });
      this.#places.sort((a, b) => b.progress - a.progress || a.disorder - b.disorder);
      this.#meter.work(this.#places.length);
      this.#due.push(queue);
    }
    return queue;
  }

  /** The queue whose turn it is, which may be empty. Nothing if all are. */
  nextQueue(): Queue | undefined {
    if (this.#due.length === 0) this.#startRound();
    return this.#due.pop();
  }

  /** Among places of equal progress, the nth tidiest has a turn in every nth round. */
  #startRound(): void {
    this.#round++;
    let level = NaN, rank = 0;
    for (const { progress, queue } of this.#places) {
      if (queue.length === 0) continue;
      rank = progress === level ? rank + 1 : 1;
      level = progress;
      if (this.#round % rank === 0) this.#due.push(queue);
    }
    this.#meter.work(this.#places.length);
  }
}

/** For packing features into the digits of one number. */
export function clamp(value: number, highest: number): number {
  return value < 0 ? 0 : value > highest ? highest : value;
}
