/** Levels that take a search before they can be played. */
import type { Difficulty } from "../levels/generator/difficulty.ts";
import type { Level } from "../levels/level.ts";
import { type Actor, digestOf } from "./actor.ts";
import type { World } from "./needs.ts";
import { type Pending, startedEarly } from "./problem.ts";
import { type Puzzle, withShippedPars } from "./stored_game.ts";

/** Looks briefly for the true par of a level that came without one. */
export async function withPar(world: World, actor: Actor, puzzle: Puzzle): Promise<Puzzle> {
  const { level, place, difficulty } = puzzle;
  const isSettled = level.par?.proved || level.unverified || world.library.listings.has(level.id);
  const best: Level = isSettled
    ? withShippedPars(world, level)
    : await world.searches.quickPar(actor.id, level);
  return { level: best, place, difficulty };
}

/** Starts generating a level. The same `occasion` gives the same level, so a repeat deals no other. */
export function deal(
  { searches }: World,
  actor: Actor,
  difficulty: Difficulty,
  occasion: string,
): Pending<Puzzle> {
  const seed = parseInt(digestOf(occasion), 16);
  const level = startedEarly(searches.generate(actor.id, difficulty, seed));
  return { finish: async () => ({ level: await level, difficulty }) };
}
