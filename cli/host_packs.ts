import { getLogger } from "@logtape/logtape";
import { en } from "../bot/messages/en.ts";
import { reasonOf, SetupError } from "../bot/setup_error.ts";
import { packsOf, readFolder } from "../levels/imported.ts";
import { type Library, libraryOf } from "../levels/library.ts";

const log = getLogger(["sokoban", "packs"]);

/** Adds the packs of SOKOBAN_PACKS. A bad file or level is reported, and the rest is offered. */
export async function withHostPacks({ shipped }: Library, folder: string): Promise<Library> {
  const files = await readFolder(folder).catch((error) => {
    throw new SetupError(
      `Cannot read SOKOBAN_PACKS: ${reasonOf(error)}. Set it to a folder of level files.`,
    );
  });
  for (const { name, result } of files) {
    const problems = result.ok
      ? result.badLevels.map((bad) =>
        en.problems.at(bad.number, bad.line, en.problems.level(bad.problem))
      ).concat(result.remarks.map(en.problems.remark))
      : [en.problems.file(result.problem)];
    for (const problem of problems) log.warn("{name}: {problem}", { name, problem });
  }
  const hosted = packsOf(files, shipped.map(({ id }) => id));
  log.info("Packs offered from {folder}: {count}", { folder, count: hosted.length });
  return libraryOf(shipped, hosted);
}
