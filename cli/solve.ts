/** `sokoban solve`: a line for each level of a file, as soon as it is known. */
import { en } from "../bot/messages/en.ts";
import { solve, type SolveOptions } from "../engine/solver/mod.ts";
import type { BadLevel, FileLevel } from "../levels/formats/collection.ts";
import { writeSok } from "../levels/formats/write_text.ts";
import { failOnBadLevels, inFileOrder, printRemarks, readCollection } from "./read_levels.ts";
import { addSolution, lengthInWords, progressBar } from "./solutions.ts";

export interface SolveFlags {
  /** Seconds for each level. */
  time: number;
  optimal?: boolean;
  json?: boolean;
  sok?: boolean;
}

interface Outcome {
  status: "solved" | "unsolvable" | "timeout" | "invalid";
  lurd: string | null;
  /** The outcome as a person reads it. */
  words: string;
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
      const length = lengthInWords({ pushes, moves: lurd.length });
      return { status: "solved", lurd, words: `solved: ${length}` };
    }
    case "unsolvable":
      return { status: "unsolvable", lurd: null, words: "proved unsolvable" };
    case "out_of_budget":
      return { status: "timeout", lurd: null, words: `out of ${result.limit}` };
  }
}

export async function solveFile(path: string, flags: SolveFlags): Promise<void> {
  const { time, optimal, json, sok } = flags;
  const collection = await readCollection(path);
  const levels = inFileOrder(collection);
  const options: SolveOptions = { mode: optimal ? "optimal" : "fast", timeMs: time * 1000 };
  const bar = progressBar("{solved} solved");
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
    else if (!sok) console.log(`Level ${index}: ${words} (${ms} ms)${lurd ? `\n${lurd}` : ""}`);
    else if (lurd && "board" in level) addSolution(level, lurd, "solver");
    else console.error(`Level ${index}: ${words}`);
  }
  const total = `Solved ${solved} of ${levels.length}.`;
  if (sok) {
    if (collection.levels.length > 0) console.log(writeSok(collection).trimEnd());
    printRemarks(collection);
    console.error(total);
    failOnBadLevels(collection, "Levels left out");
  } else if (!json) console.log(total);
}
