/** `sokoban solve`: a line for each level of a file, as soon as it is known. */
import { SingleBar } from "cli-progress";
import { en } from "../bot/messages/en.ts";
import { solve, type SolveOptions } from "../engine/solver/mod.ts";
import type { BadLevel, FileLevel } from "../levels/formats/collection.ts";
import { inFileOrder, readCollection } from "./read_levels.ts";

export interface SolveFlags {
  /** Seconds for each level. */
  time: number;
  optimal?: boolean;
  json?: boolean;
}

interface Outcome {
  status: "solved" | "unsolvable" | "timeout" | "invalid";
  lurd: string | null;
  /** The outcome as a person reads it. */
  words: string;
}

function count(amount: number, one: string, many: string): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

function attempt(level: FileLevel | BadLevel, options: SolveOptions): Outcome {
  if ("problem" in level) {
    const words = `invalid: line ${level.line}: ${en.problems.level(level.problem)}`;
    return { status: "invalid", lurd: null, words };
  }
  const result = solve(level.board, level.board.start, options);
  switch (result.status) {
    case "solved": {
      const { lurd, pushes } = result;
      const length = `${count(pushes, "push", "pushes")}, ${count(lurd.length, "move", "moves")}`;
      return { status: "solved", lurd, words: `solved: ${length}` };
    }
    case "unsolvable":
      return { status: "unsolvable", lurd: null, words: "proved unsolvable" };
    case "out_of_budget":
      return { status: "timeout", lurd: null, words: `out of ${result.limit}` };
  }
}

export async function solveFile(path: string, { time, optimal, json }: SolveFlags): Promise<void> {
  const levels = inFileOrder(await readCollection(path));
  const options: SolveOptions = { mode: optimal ? "optimal" : "fast", timeMs: time * 1000 };
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar({
    format: "{bar} {value}/{total} levels, {solved} solved",
    clearOnComplete: true,
    linewrap: true,
  });
  let solved = 0;
  for (const [done, level] of levels.entries()) {
    bar.start(levels.length, done, { solved });
    const began = performance.now();
    const { status, lurd, words } = attempt(level, options);
    const ms = Math.round((performance.now() - began) * 10) / 10;
    bar.stop();
    if (status === "solved") solved++;
    const index = done + 1;
    if (json) console.log(JSON.stringify({ index, status, lurd, ms }));
    else console.log(`Level ${index}: ${words} (${ms} ms)${lurd ? `\n${lurd}` : ""}`);
  }
  if (!json) console.log(`Solved ${solved} of ${levels.length}.`);
}
