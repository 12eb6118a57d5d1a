/** Makes levels that are solvable by construction, with exact par. */
import type { Board } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import type { FileLevel, Recording } from "../formats/collection.ts";
import { breed } from "./breed.ts";
import { type Difficulty, RECIPES } from "./difficulty.ts";
import { PullSearch } from "./pull_search.ts";
import { finish, playOut } from "./puzzle.ts";
import { between, seededRandom } from "./random.ts";

export { DIFFICULTIES, type Difficulty } from "./difficulty.ts";

/** Every box must be tangled with the others: no group of them can be finished first. */
const MIN_INTERLEAVING = 2;

function parRecording(board: Board, moves: string, pushes: number): Recording {
  const solution = verify(board, moves);
  if (solution?.pushes !== pushes) throw new Error(`${moves} does not win at par:\n${board.text}`);
  return { title: `Solution ${solution.moves}/${pushes} (fewest pushes)`, moves };
}

/** The same difficulty and seed give the same level anywhere: work is counted, never timed. */
export function generate(difficulty: Difficulty, seed: number): FileLevel {
  const { minPushes, minBoxChanges, work, ...recipe } = RECIPES[difficulty];
  const random = seededRandom(`${difficulty} ${seed}`);
  const search = new PullSearch(recipe.roomLimit);
  while (true) {
    const rough = breed(random, search, {
      boxes: between(random, recipe.boxes),
      floor: between(random, recipe.floor),
      minPushes,
      maxPushes: between(random, recipe.maxPushes),
      work,
    });
    if (!rough) continue;
    const puzzle = finish(random, search, rough);
    const { pushes, boxChanges, interleaving } = puzzle.measures;
    if (pushes < minPushes || boxChanges < minBoxChanges || interleaving < MIN_INTERLEAVING) {
      continue;
    }
    const { board, moves } = playOut(puzzle);
    const title = `${difficulty[0].toUpperCase()}${difficulty.slice(1)} ${seed}`;
    return { number: 1, title, board, recordings: [parRecording(board, moves, pushes)] };
  }
}
