/** `sokoban optimize`: shortens the best solution of each level in a file. */
import { en } from "../bot/messages/en.ts";
import { SetupError } from "../bot/setup_error.ts";
import { type Figure, isShorter, optimize } from "../engine/optimizer/mod.ts";
import { run, type Solution, stateAt, verify } from "../engine/rules.ts";
import type { FileLevel } from "../levels/formats/collection.ts";
import { namesSolution } from "../levels/formats/prose.ts";
import { writeSok } from "../levels/formats/write_text.ts";
import { describeBadLevel, failOnBadLevels, inFileOrder, readCollection } from "./read_levels.ts";
import { addSolution, lengthInWords, progressBar } from "./solutions.ts";

export interface OptimizeFlags {
  /** Seconds for each level. */
  time: number;
  for: Figure;
  json?: boolean;
}

interface Change {
  before: Solution;
  after: Solution;
}

/** Nothing if none of the level's recordings wins. */
function shorten({ board, recordings }: FileLevel, flags: OptimizeFlags): Change | undefined {
  const solutions = recordings.flatMap(({ moves }) => verify(board, moves) ?? []);
  if (solutions.length === 0) return undefined;
  const before = solutions.reduce((best, next) => isShorter(next, best, flags.for) ? next : best);
  const options = { for: flags.for, timeMs: flags.time * 1000 };
  return { before, after: optimize(board, board.start, before.lurd, options) ?? before };
}

/** Why each recording that is called a solution is none. A saved game is not expected to win. */
function faultsOf({ number, board, recordings }: FileLevel): string[] {
  return recordings.filter(({ title, moves }) => namesSolution(title) && !verify(board, moves))
    .map(({ title, moves }) => {
      const { lurd, obstacle } = run(board, stateAt(board), moves);
      const cause = obstacle ? `move ${lurd.length + 1} is blocked` : "it ends before the win";
      return `Level ${number}: "${title}" does not solve the level: ${cause}.`;
    });
}

function jsonLine(index: number, change: Change | undefined, figure: Figure): string {
  return JSON.stringify({
    index,
    lurd: change?.after.lurd ?? null,
    before: change?.before[figure] ?? null,
    after: change?.after[figure] ?? null,
  });
}

function summary(changes: Change[], shortened: number): string {
  if (changes.length === 0) {
    return 'No level has a solution to shorten. "sokoban solve FILE --sok" adds solutions.';
  }
  const total = (side: keyof Change): string =>
    lengthInWords({
      pushes: changes.reduce((sum, change) => sum + change[side].pushes, 0),
      moves: changes.reduce((sum, change) => sum + change[side].moves, 0),
    });
  return `Shortened ${shortened} of ${changes.length}: from ${total("before")} to ${
    total("after")
  }.`;
}

export async function optimizeFile(path: string, flags: OptimizeFlags): Promise<void> {
  const collection = await readCollection(path);
  const levels = inFileOrder(collection);
  // Said first, since the rest may take long.
  const faults = collection.levels.flatMap(faultsOf);
  const remarks = collection.remarks?.map((remark) => en.problems.remark(remark)) ?? [];
  for (const line of [...remarks, ...collection.badLevels.map(describeBadLevel), ...faults]) {
    console.error(line);
  }

  const bar = progressBar("{shortened} shortened");
  const changes: Change[] = [];
  let shortened = 0;
  for (const [done, level] of levels.entries()) {
    bar.start(levels.length, done, { shortened });
    const change = "board" in level ? shorten(level, flags) : undefined;
    bar.stop();
    if (flags.json) console.log(jsonLine(done + 1, change, flags.for));
    if (!change || !("board" in level)) continue;
    changes.push(change);
    if (!isShorter(change.after, change.before, flags.for)) continue;
    shortened++;
    if (!flags.json) addSolution(level, change.after.lurd, `optimized for ${flags.for}`);
  }
  if (!flags.json) {
    if (collection.levels.length > 0) console.log(writeSok(collection).trimEnd());
    console.error(summary(changes, shortened));
  }
  failOnBadLevels(collection, "Levels left out");
  if (faults.length > 0) throw new SetupError(`Solutions that do not solve: ${faults.length}.`);
}
