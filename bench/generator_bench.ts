/**
 * The generator's time and its levels' difficulty, beside the campaign and any level files named
 * as arguments. Every set is measured by the same search.
 */
import { basename } from "node:path";
import { cpuUsage } from "node:process";
import type { FileLevel } from "../levels/formats/collection.ts";
import { readLevelFile } from "../levels/formats/mod.ts";
import { PACK_PLANS } from "../levels/generator/campaign_packs.ts";
import type { Measures } from "../levels/generator/measures.ts";
import { DIFFICULTIES, type Difficulty, generate } from "../levels/generator/mod.ts";
import { measureBest } from "./fewest_changes.ts";

const SEEDS: Record<Difficulty, number> = { easy: 101, medium: 51, hard: 21 };
/** Clear of the seeds from which the campaign was picked. */
const FIRST_SEED = 10_000;
const LEVELS_PER_FILE = 155;
const POSITIONS = 30_000;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** A level that the search cannot finish counts as harder than any other. */
function report(name: string, levels: FileLevel[], times: number[] = []): void {
  const all = levels.map(({ board }) => measureBest(board, POSITIONS));
  const middle = (key: keyof Measures): number => median(all.map((one) => one?.[key] ?? Infinity));
  row(
    name,
    levels.length,
    all.filter((one) => !one).length,
    median(levels.map(({ board }) => board.start.boxes.length)),
    middle("pushes"),
    middle("boxChanges"),
    middle("interleaving"),
    times.length ? `${median(times).toFixed(2)} (${Math.max(...times).toFixed(2)})` : "",
  );
}

function reportFile(name: string, path: string | URL): void {
  const result = readLevelFile(Deno.readFileSync(path));
  if (!result.ok) throw new Error(`Cannot read ${path}: ${result.problem.code}`);
  report(name, result.collection.levels.slice(0, LEVELS_PER_FILE));
}

row("Set", "Levels", "Unfinished", "Boxes", "Par", "Box changes", "Interleaving", "CPU s (most)");
row(...Array<string>(8).fill("---"));
for (const difficulty of DIFFICULTIES) {
  const times: number[] = [];
  const levels = Array.from({ length: SEEDS[difficulty] }, (_, index) => {
    const before = cpuUsage();
    const level = generate(difficulty, FIRST_SEED + index);
    const { user, system } = cpuUsage(before);
    times.push((user + system) / 1e6);
    return level;
  });
  report(difficulty, levels, times);
}
for (const path of Deno.args) reportFile(basename(path), path);
for (const { id, title } of PACK_PLANS) {
  reportFile(title, new URL(`../levels/packs/${id}.sok`, import.meta.url));
}
