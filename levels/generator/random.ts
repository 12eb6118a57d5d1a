/** Random choices that depend on a seed alone. */
import { createHash } from "node:crypto";

/** Draws an integer from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Hashes a counter, so every bit of the seed matters and every machine draws the same numbers. */
export function seededRandom(seed: string): Random {
  let draws = 0;
  return (bound) =>
    createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % bound;
}

export type Range = readonly [least: number, most: number];

export function between(random: Random, [least, most]: Range): number {
  return least + random(most - least + 1);
}

export function oneOf<T>(random: Random, choices: readonly T[]): T {
  return choices[random(choices.length)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(random(rest.length), 1));
}
