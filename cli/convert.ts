/** `sokoban convert`: prints a level file in another format, and says what could not be kept. */
import { SetupError } from "../bot/setup_error.ts";
import { WRITERS } from "../levels/formats/registry.ts";
import { describeBadLevel, failOnBadLevels, printRemarks, readCollection } from "./read_levels.ts";

export async function convertFile(path: string, { to }: { to: string }): Promise<void> {
  const writer = WRITERS.get(to);
  if (!writer) throw new SetupError(`Cannot write the format "${to}".`);
  const collection = await readCollection(path);
  const { levels, badLevels } = collection;
  if (levels.length > 0) console.log(writer.write(collection).trimEnd());
  if (!writer.keepsSolutions && levels.some((level) => level.recordings.length > 0)) {
    console.error(`Solutions are left out: .${to} has no place for them, and .sok has.`);
  }
  if (!writer.keepsLevelNotes && levels.some((level) => level.notes)) {
    console.error(`The levels' notes are left out: .${to} has no place for them.`);
  }
  printRemarks(collection);
  for (const level of badLevels) console.error(describeBadLevel(level));
  failOnBadLevels(collection, "Levels left out");
}
