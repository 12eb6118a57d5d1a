/** Makes levels in composed rooms, with spare floor to go wrong on and an obvious try that fails. */
import type { FileLevel } from "../../formats/collection.ts";
import type { Difficulty } from "../difficulty.ts";
import { PullSearch } from "../pull_search.ts";
import { levelOf, playOut, type Puzzle } from "../puzzle.ts";
import { between, oneOf, quickRandom, type Random } from "../random.ts";
import { regionOf, without } from "../room.ts";
import { UnwarnedPlay } from "../temptation.ts";
import { type Blueprint, randomBlueprint, revised, type Style } from "./blueprint.ts";
import { cornersOf, roomOf } from "./floor_plan.ts";
import { SHAPED_RECIPES, type ShapedRecipe } from "./recipes.ts";
import { type Aim, startsIn } from "./starts.ts";

const STYLES: Style[] = ["symmetric", "halls", "two_rooms", "goal_room"];

/** What drawing a blueprint costs, and what a room costs beside its search, in positions. */
const BLUEPRINT_COST = 10;
const ROOM_COST = 300;
/** The share of the work that goes on fresh blueprints, before the best of them is bred. */
const FRESH_SHARE = 0.3;
/** The merit that a corner of the walls costs. Symmetry makes corners look meant. */
const CORNER_COST = { symmetric: 0.1, other: 0.35 };

/** Random play may win this share of its games. */
const MOST_LUCK = 0.15;
const LUCK_GAMES = 100;
const OBVIOUS_POSITIONS = 1_500;

interface Bred {
  blueprint: Blueprint;
  puzzle: Puzzle;
  fitness: number;
}

function aimFor(random: Random, recipe: ShapedRecipe, boxes: number): Aim {
  // The least of a range is what a level must reach, so an aim lies above it.
  const within = ([least, most]: readonly number[]): number => between(random, [least + 1, most]);
  return {
    pushes: within(recipe.pushes),
    maxPushes: recipe.maxPushes,
    boxChanges: within(recipe.boxChanges),
    setbacks: within(recipe.setbacks),
    startsOnGoals: boxes > 2 && random(3) === 0,
  };
}

/** The fittest puzzle of one style that the recipe's work finds, if it finds any. */
function breed(
  random: Random,
  search: PullSearch,
  recipe: ShapedRecipe,
  style: Style,
): Puzzle | undefined {
  const boxes = between(random, recipe.boxes);
  const aim = aimFor(random, recipe, boxes);
  // Small rooms breed best and have few shapes, so without a least size the same ones come back.
  const [smallest, largest] = recipe.floor;
  const leastFloor = between(random, [smallest, (smallest + 2 * largest) / 3 | 0]);
  const cornerCost = CORNER_COST[style === "symmetric" ? style : "other"];
  const tried = new Set<string>();
  let best: Bred | undefined;
  for (let work = 0; work < recipe.work; work += BLUEPRINT_COST) {
    const blueprint = best && work > recipe.work * FRESH_SHARE
      ? revised(random, best.blueprint)
      : randomBlueprint(random, style, recipe.span);
    const room = roomOf(blueprint, boxes);
    if (!room || room.floor.length < leastFloor || room.floor.length > largest) {
      continue;
    }
    const key = String.fromCharCode(...room.floor, ...room.goals);
    if (tried.has(key)) continue;
    tried.add(key);

    const [start] = startsIn(search, room, aim);
    work += search.size + ROOM_COST;
    // A room with few ways to win has few ways to go wrong either.
    if (!start || search.size < recipe.minPositions) continue;
    const fitness = start.merit - cornersOf(room) * cornerCost;
    if (!best || fitness >= best.fitness) best = { blueprint, puzzle: start.puzzle, fitness };
  }
  return best?.puzzle;
}

/** Moves the player from behind the first push, which would give it away. */
function withPlayerPlaced(random: Random, puzzle: Puzzle): Puzzle {
  const { room, start: { player, boxes } } = puzzle;
  const places = without(regionOf(without(room.floor, boxes), player), [player, ...room.goals]);
  return places.length ? { ...puzzle, start: { player: oneOf(random, places), boxes } } : puzzle;
}

function isGoodEnough(puzzle: Puzzle, recipe: ShapedRecipe): boolean {
  const { measures, solution, start } = puzzle;
  if (
    measures.pushes < recipe.pushes[0] || measures.boxChanges < recipe.boxChanges[0] ||
    measures.interleaving < recipe.minInterleaving ||
    new Set(solution.map(({ box }) => box)).size < start.boxes.length
  ) return false;
  const play = new UnwarnedPlay(playOut(puzzle).board);
  return play.positions(recipe.minPositions) === recipe.minPositions &&
    !play.obviousPlayWins(OBVIOUS_POSITIONS) && play.luck(LUCK_GAMES) <= MOST_LUCK;
}

/** The same difficulty and seed give the same level anywhere: work is counted, never timed. */
export function generateShaped(difficulty: Difficulty, seed: number): FileLevel {
  const recipe = SHAPED_RECIPES[difficulty];
  const random = quickRandom(`shaped ${difficulty} ${seed}`);
  const search = new PullSearch(recipe.roomLimit);
  // Drawn once, or the styles that fail less often would crowd out the others.
  const style = oneOf(random, STYLES);
  while (true) {
    const bred = breed(random, search, recipe, style);
    const puzzle = bred && withPlayerPlaced(random, bred);
    if (puzzle && isGoodEnough(puzzle, recipe)) return levelOf(puzzle, difficulty, seed);
  }
}
