/** `sokoban convert`: prints a level file in another format, and says what could not be kept. */
import { writeSlc, writeSok, writeXsb } from "../levels/formats/mod.ts";
import { describeBadLevel, failOnBadLevels, readCollection } from "./read_levels.ts";

const WRITERS = { sok: writeSok, xsb: writeXsb, slc: writeSlc };

export async function convertFile(
  path: string,
  { to }: { to: keyof typeof WRITERS },
): Promise<void> {
  const collection = await readCollection(path);
  const { levels, badLevels } = collection;
  if (levels.length > 0) console.log(WRITERS[to](collection).trimEnd());
  if (to !== "sok" && levels.some((level) => level.recordings.length > 0)) {
    console.error(`Solutions are left out: .${to} has no place for them, and .sok has.`);
  }
  if (to === "slc" && levels.some((level) => level.notes)) {
    console.error("The levels' notes are left out: .slc has no place for them.");
  }
  for (const level of badLevels) console.error(describeBadLevel(level));
  failOnBadLevels(collection, "Levels left out");
}
