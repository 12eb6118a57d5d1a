/** Makes levels that are solvable by construction, with exact par. */
import type { FileLevel } from "../formats/collection.ts";
import { breed } from "./breed.ts";
import { type Difficulty, type Recipe, RECIPES } from "./difficulty.ts";
import { PullSearch } from "./pull_search.ts";
import { finish, levelOf, type Puzzle } from "./puzzle.ts";
import { between, seededRandom } from "./random.ts";
import { extentOf } from "./room.ts";

export { generateShaped } from "./shaped/mod.ts";
export { DIFFICULTIES, type Difficulty } from "./difficulty.ts";

function isGoodEnough({ room, measures }: Puzzle, recipe: Recipe): boolean {
  const { width, height } = extentOf(room.floor);
  const hasInnerWalls = room.floor.length < width * height;
  return hasInnerWalls && measures.pushes >= recipe.minPushes &&
    measures.boxChanges >= recipe.minBoxChanges && measures.interleaving >= recipe.minInterleaving;
}

/**
 * A tight room, with no floor that par can do without. The same difficulty and seed give the same
 * level anywhere, and in every release: work is counted, never timed.
 */
export function generate(difficulty: Difficulty, seed: number): FileLevel {
  const recipe = RECIPES[difficulty];
  const random = seededRandom(`${difficulty} ${seed}`);
  const search = new PullSearch(recipe.roomLimit);
  while (true) {
    const rough = breed(random, search, {
      boxes: between(random, recipe.boxes),
      floor: between(random, recipe.floor),
      minPushes: recipe.minPushes,
      maxPushes: between(random, recipe.maxPushes),
      maxBoxChanges: between(random, recipe.maxBoxChanges),
      work: recipe.work,
    });
    if (!rough) continue;
    const puzzle = finish(random, search, rough);
    if (isGoodEnough(puzzle, recipe)) return levelOf(puzzle, difficulty, seed);
  }
}
