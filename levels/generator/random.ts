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

/** As repeatable as `seededRandom`, and cheap enough for millions of draws: Marsaglia's xorshift128. */
export function quickRandom(seed: string): Random {
  const digest = createHash("sha256").update(seed).digest();
  let [x, y, z, w] = [0, 4, 8, 12].map((at) => digest.readInt32BE(at));
  return (bound) => {
    const mixed = x ^ x << 11;
    x = y;
    y = z;
    z = w;
    w = w ^ w >>> 19 ^ mixed ^ mixed >>> 8;
    return Math.floor((w >>> 0) / 2 ** 32 * bound);
  };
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
