/** Reads the level file that a terminal command was given. */
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { en } from "../bot/messages/en.ts";
import { reasonOf, SetupError } from "../bot/setup_error.ts";
import {
  type BadLevel,
  type Collection,
  type FileLevel,
  MAX_FILE_BYTES,
} from "../levels/formats/collection.ts";
import { readLevelFile } from "../levels/formats/mod.ts";
import { remarksOn } from "../levels/formats/remarks.ts";

/** One byte past the limit is enough to refuse a file of any size. */
function open(path: string): NodeJS.ReadableStream {
  // Deno opens this path only with every permission granted.
  const fd = path === "/dev/stdin" ? 0 : undefined;
  return createReadStream(path, { fd, end: MAX_FILE_BYTES });
}

export async function readCollection(path: string): Promise<Collection> {
  const bytes = await buffer(open(path)).catch((error) => {
    throw new SetupError(`Cannot read ${path}: ${reasonOf(error)}`);
  });
  const result = readLevelFile(bytes);
  if (!result.ok) throw new SetupError(`${path}: ${en.problems.file(result.problem)}`);
  return result.collection;
}

/** Good and bad levels, as the file has them. */
export function inFileOrder({ levels, badLevels }: Collection): (FileLevel | BadLevel)[] {
  return [...levels, ...badLevels].sort((a, b) => a.number - b.number);
}

export function describeBadLevel({ number, line, problem }: BadLevel): string {
  return en.problems.at(number, line, en.problems.level(problem));
}

/** Says on standard error what was guessed or left out. */
export function printRemarks(collection: Collection): void {
  for (const remark of remarksOn(collection)) console.error(en.problems.remark(remark));
}

/** Fails the command if any level is bad. For when its output is complete. */
export function failOnBadLevels({ levels, badLevels }: Collection, outcome: string): void {
  if (badLevels.length === 0) return;
  throw new SetupError(`${outcome}: ${badLevels.length} of ${levels.length + badLevels.length}.`);
}
