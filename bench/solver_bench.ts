/** The solver's figures, a row for each set. Every solution is replayed. */
import assert from "node:assert/strict";
import { cpus } from "node:os";
import { resourceUsage } from "node:process";
import { type Board, boardFrom } from "../engine/board.ts";
import { verify } from "../engine/rules.ts";
import { solve, type SolveOptions } from "../engine/solver/mod.ts";
import { readLevelFile } from "../levels/formats/mod.ts";
import { loadLibrary } from "../levels/library.ts";
import { publicSet, publishedSolutions } from "../tests/support/boards.ts";
import { sharedPath } from "../tests/support/needs.ts";

interface Case {
  name: string;
  board: Board;
  /** The published fewest pushes. */
  pushes?: number;
}

interface Row extends SolveOptions {
  cases(): Case[] | Promise<Case[]>;
}

const wholeSet = (set: string) => (): Case[] =>
  publicSet(set).map((board, index) => ({ name: `${index + 1}`, board }));

/** Every third level of the mixed set was left out of tuning. */
const mixedPart = (heldOut: boolean) => (): Case[] =>
  wholeSet("mixed")().filter(({ name }) => (Number(name) % 3 === 0) === heldOut);

/** Whole collections that no tuning has seen. */
function unseen(): Case[] {
  return ["AlbertoG1-1", "MasterHead", "Dushi_06"].flatMap((file) => {
    const read = readLevelFile(Deno.readFileSync(sharedPath(`levels/public/formats/${file}.slc`)));
    assert.ok(read.ok);
    return read.collection.levels
      .map(({ board }, index) => ({ name: `${file}/${index + 1}`, board }));
  });
}

async function tenStars(): Promise<Case[]> {
  const { packs } = await loadLibrary();
  return packs.flatMap((pack) => pack.levels).filter((level) => level.title === "Ten Stars")
    .map((level) => ({ name: "Ten Stars", board: boardFrom(level.text) }));
}

function publishedOptima(): Case[] {
  return publishedSolutions().filter(({ claim }) => claim === "push-optimal")
    .map(({ set, number, board, pushes }) => ({ name: `${set}/${number}`, board, pushes }));
}

const ROWS: Record<string, Row> = {
  microban1: { mode: "fast", timeMs: 1000, cases: wholeSet("microban1") },
  microban2: { mode: "fast", timeMs: 1000, cases: wholeSet("microban2") },
  boxoban: { mode: "optimal", timeMs: 10_000, cases: wholeSet("boxoban") },
  xsokoban: { mode: "fast", timeMs: 5000, cases: wholeSet("xsokoban") },
  "mixed-tuned": { mode: "fast", timeMs: 3000, cases: mixedPart(false) },
  "mixed-held-out": { mode: "fast", timeMs: 3000, cases: mixedPart(true) },
  unseen: { mode: "fast", timeMs: 1000, cases: unseen },
  "ten-stars": { mode: "fast", timeMs: 5000, cases: tenStars },
  fewest: { mode: "optimal", timeMs: 10_000, cases: publishedOptima },
};

async function measure(title: string, { cases, ...options }: Row): Promise<void> {
  const times: number[] = [];
  const missed: string[] = [];
  for (const { name, board, pushes } of await cases()) {
    const began = performance.now();
    const result = solve(board, board.start, options);
    times.push(performance.now() - began);
    assert.notEqual(result.status, "unsolvable", `${name} has a solution`);
    if (result.status !== "solved") missed.push(name);
    else assert.equal(verify(board, result.lurd)?.pushes, pushes ?? result.pushes, name);
  }
  times.sort((a, b) => a - b);
  console.log(
    `${title} (${options.mode}, ${options.timeMs / 1000} s):`,
    `${times.length - missed.length} of ${times.length},`,
    `median ${times[times.length >> 1].toFixed(1)} ms,`,
    `slowest ${times[times.length - 1].toFixed(0)} ms,`,
    `peak memory so far ${Math.round(resourceUsage().maxRSS / 1024)} MB`,
  );
  if (missed.length > 0) console.log(`  not solved: ${missed.join(" ")}`);
}

const titles = Deno.args.length > 0 ? Deno.args : Object.keys(ROWS);
if (!titles.every((title) => Object.hasOwn(ROWS, title))) {
  console.error(`The rows are: ${Object.keys(ROWS).join(", ")}`);
  Deno.exit(2);
}
console.log(`${cpus()[0].model}, Deno ${Deno.version.deno}`);
for (const title of titles) await measure(title, ROWS[title]);
