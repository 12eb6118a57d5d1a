/**
 * The generators' time and their levels' difficulty, beside the campaign and any level files named
 * as arguments. Every set is measured by the same searches.
 */
import { basename } from "node:path";
import { cpuUsage } from "node:process";
import { type Board, boardFrom } from "../engine/board.ts";
import { readLevelFile } from "../levels/formats/mod.ts";
import { hasGoalBlock, startsOnGoal } from "../levels/generator/looks.ts";
import type { Measures } from "../levels/generator/measures.ts";
import { DIFFICULTIES, type Difficulty, generateShaped } from "../levels/generator/mod.ts";
import { hasSymmetricFloor, shapeOf } from "../levels/generator/symmetry.ts";
import { UnwarnedPlay } from "../levels/generator/temptation.ts";
import { loadLibrary } from "../levels/library.ts";
import { measureBest } from "./fewest_changes.ts";

const SEEDS: Record<Difficulty, number> = { easy: 101, medium: 51, hard: 21 };
const SEEDS_FOR_REPEATS = 1500;
/** Clear of the seeds from which the campaign was picked. */
const FIRST_SEED = 10_000;
const LEVELS_PER_FILE = 155;
const POSITIONS = 30_000;
const LUCK_GAMES = 200;

interface LevelSet {
  name: string;
  boards: Board[];
  /** CPU seconds to generate each. */
  times?: number[];
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function table(heads: string[], sets: LevelSet[], cellsOf: (set: LevelSet) => unknown[]): void {
  const row = (cells: unknown[]): void => console.log(`| ${cells.join(" | ")} |`);
  row(["Set", "Levels", ...heads]);
  row(Array(heads.length + 2).fill("---"));
  for (const set of sets) row([set.name, set.boards.length, ...cellsOf(set)]);
  console.log();
}

/** A level that the search cannot finish counts as harder than any other. */
function difficultyOf({ boards, times }: LevelSet): unknown[] {
  const all = boards.map((board) => measureBest(board, POSITIONS));
  const middle = (key: keyof Measures): number => median(all.map((one) => one?.[key] ?? Infinity));
  return [
    all.filter((one) => !one).length,
    median(boards.map(({ start }) => start.boxes.length)),
    middle("pushes"),
    middle("boxChanges"),
    middle("interleaving"),
    times ? `${median(times).toFixed(2)} (${Math.max(...times).toFixed(2)})` : "",
  ];
}

function characterOf({ boards }: LevelSet): unknown[] {
  const share = (has: (board: Board) => boolean): string =>
    `${Math.round(100 * boards.filter(has).length / boards.length)}%`;
  return [
    boards.filter((board) => new UnwarnedPlay(board).luck(LUCK_GAMES) > 0.5).length,
    median(boards.slice(0, 30).map((board) => new UnwarnedPlay(board).positions(POSITIONS))),
    share(hasSymmetricFloor),
    share(hasGoalBlock),
    share(startsOnGoal),
    boards.filter(({ start }) => start.boxes.length >= 7).length,
  ];
}

function generated(difficulty: Difficulty, count: number): LevelSet {
  const times: number[] = [];
  const boards = Array.from({ length: count }, (_, index) => {
    const before = cpuUsage();
    const { board } = generateShaped(difficulty, FIRST_SEED + index);
    const { user, system } = cpuUsage(before);
    times.push((user + system) / 1e6);
    return board;
  });
  return { name: difficulty, boards, times };
}

function fromFile(path: string): LevelSet {
  const result = readLevelFile(Deno.readFileSync(path));
  if (!result.ok) throw new Error(`Cannot read ${path}: ${result.problem.code}`);
  const levels = result.collection.levels.slice(0, LEVELS_PER_FILE);
  return { name: basename(path), boards: levels.map(({ board }) => board) };
}

const dealt = DIFFICULTIES.map((difficulty) => generated(difficulty, SEEDS[difficulty]));
const files = Deno.args.map(fromFile);
const packs = (await loadLibrary()).shipped.filter(({ needs }) => needs)
  .map(({ title, levels }) => ({ name: title, boards: levels.map(({ text }) => boardFrom(text)) }));
const campaign = { name: "After the lessons", boards: packs.flatMap(({ boards }) => boards) };

table(
  ["Won by luck", "Positions", "Symmetric", "Goal block", "Box on goal", "7+ boxes"],
  [campaign, ...files, ...dealt],
  characterOf,
);
table(
  ["Unfinished", "Boxes", "Par", "Box changes", "Interleaving", "CPU s (most)"],
  // The search finishes no level of the last pack.
  [...packs.slice(0, -1), ...files, ...dealt],
  difficultyOf,
);
const shapes = new Set(generated("easy", SEEDS_FOR_REPEATS).boards.map(shapeOf));
console.log(`${SEEDS_FOR_REPEATS} easy seeds give ${shapes.size} different puzzles.`);
