/** Pauses that double while something keeps happening, and start over after a calm spell. */
export class Backoff {
  #nextMs = 0;
  #lastAt = -Infinity;

  constructor(readonly firstMs: number, readonly longestMs: number) {}

  /** How long to wait before doing it again. The first time in a while is free. */
  pause(now: number): number {
    if (now - this.#lastAt > this.longestMs) this.#nextMs = 0;
    const pause = this.#nextMs;
    this.#nextMs = Math.min(Math.max(pause * 2, this.firstMs), this.longestMs);
    this.#lastAt = now + pause;
    return pause;
  }
}
