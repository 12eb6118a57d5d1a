/** What `solve` and `optimize` share: showing progress, and putting solutions in a file. */
import { SingleBar } from "cli-progress";
import type { Length } from "../engine/optimizer/figure.ts";
import { type FileLevel, MAX_RECORDINGS } from "../levels/formats/collection.ts";

/** It draws on standard error, and only if that is a terminal. */
export function progressBar(tally: string): SingleBar {
  return new SingleBar({
    format: `{bar} {value}/{total} levels, ${tally}`,
    clearOnComplete: true,
    linewrap: true,
  });
}

function count(amount: number, one: string, many: string): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function lengthInWords({ pushes, moves }: Length): string {
  return `${count(pushes, "push", "pushes")}, ${count(moves, "move", "moves")}`;
}

/**
 * Puts a solution, whose pushes are in capitals, before the level's others. It takes no other's
 * place, so where a reader would drop the last of them, it is shown on standard error instead.
 */
export function addSolution(level: FileLevel, lurd: string, source: string): void {
  if (level.recordings.some(({ moves }) => moves === lurd)) return;
  if (level.recordings.length >= MAX_RECORDINGS) {
    const full = `a level holds at most ${MAX_RECORDINGS} solutions and saved games`;
    return console.error(`Level ${level.number}: ${full}, so this one is not added:\n${lurd}`);
  }
  const pushes = lurd.replace(/[lurd]/g, "").length;
  level.recordings.unshift({ title: `Solution ${lurd.length}/${pushes} (${source})`, moves: lurd });
}
