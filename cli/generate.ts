/** `sokoban generate`: new levels in .sok form, each printed as soon as it is made. */
import { randomInt } from "node:crypto";
import { SingleBar } from "cli-progress";
import { writeSok } from "../levels/formats/mod.ts";
import { type Difficulty, generate, generateShaped } from "../levels/generator/mod.ts";

export interface GenerateFlags {
  difficulty: Difficulty;
  count: number;
  /** The first level's seed. Each later level takes the next one. */
  seed?: number;
  /** Otherwise the rooms are tight, as a seed has always given them. */
  shaped?: boolean;
}

/** Short enough to read off a title and type again. */
const DRAWN_SEEDS = 1_000_000_000;

/** Counts on from 0 after the largest safe integer. */
function seedAfter(first: number, steps: number): number {
  return Number(BigInt.asUintN(53, BigInt(first) + BigInt(steps)));
}

export function generateFile(
  { difficulty, count, shaped, seed = randomInt(DRAWN_SEEDS) }: GenerateFlags,
): void {
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar({
    format: "{bar} {value}/{total} levels",
    clearOnComplete: true,
    linewrap: true,
  });
  for (let done = 0; done < count; done++) {
    bar.start(count, done);
    const level = (shaped ? generateShaped : generate)(difficulty, seedAfter(seed, done));
    bar.stop();
    console.log(writeSok({ levels: [level], badLevels: [] }));
  }
}
