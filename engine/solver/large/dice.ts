/** Random choices that are the same in every run, so that a level always gets the same answer. */
export class Dice {
  /** Begins as the seed. */
  #state = 1;

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.#state = Math.imul(this.#state, 1664525) + 1013904223 >>> 0;
    return Math.floor(this.#state / 2 ** 32 * limit);
  }

  chance(share: number): boolean {
    return this.below(1000) < share * 1000;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
