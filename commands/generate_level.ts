import { randomInt } from "node:crypto";
import type { Difficulty } from "../levels/generator/difficulty.ts";
import type { Level } from "../levels/level.ts";
import type { Services } from "./command.ts";
import { held } from "./deferred.ts";

/** Generating is bounded by count, not by time. This only catches a worker that is stuck. */
const DEADLINE_MS = 120_000;

/** Starts generating a level on somebody's behalf, or throws at once if the pool refuses. */
export function generateLevel(
  { jobs }: Services,
  who: string,
  difficulty: Difficulty,
  seed = randomInt(2 ** 32),
): Promise<Level> {
  const pool = difficulty === "easy" ? jobs.quick : jobs.long;
  return held(pool.submit(who, DEADLINE_MS, (worker) => worker.generate(difficulty, seed)));
}
