/** Makes levels that are solvable by construction, with exact par. */
import type { Board } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import type { FileLevel, Recording } from "../formats/collection.ts";
import { breed } from "./breed.ts";
import { type Difficulty, type Recipe, RECIPES } from "./difficulty.ts";
import { PullSearch } from "./pull_search.ts";
import { finish, playOut, type Puzzle } from "./puzzle.ts";
import { between, seededRandom } from "./random.ts";
import { extentOf } from "./room.ts";

export { DIFFICULTIES, type Difficulty } from "./difficulty.ts";

function isGoodEnough({ room, measures }: Puzzle, recipe: Recipe): boolean {
  const { width, height } = extentOf(room.floor);
  const hasInnerWalls = room.floor.length < width * height;
  return hasInnerWalls && measures.pushes >= recipe.minPushes &&
    measures.boxChanges >= recipe.minBoxChanges && measures.interleaving >= recipe.minInterleaving;
}

function parRecording(board: Board, moves: string, pushes: number): Recording {
  const solution = verify(board, moves);
  if (solution?.pushes !== pushes) throw new Error(`${moves} does not win at par:\n${board.text}`);
  return { title: `Solution ${solution.moves}/${pushes} (fewest pushes)`, moves };
}

/** The same difficulty and seed give the same level anywhere: work is counted, never timed. */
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
    if (!isGoodEnough(puzzle, recipe)) continue;
    const { board, moves } = playOut(puzzle);
    const title = `${difficulty[0].toUpperCase()}${difficulty.slice(1)} ${seed}`;
    return {
      number: 1,
      title,
      board,
      recordings: [parRecording(board, moves, puzzle.measures.pushes)],
    };
  }
}
