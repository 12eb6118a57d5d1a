/** `deno task pars POSITIONS FILE...`: improves the pars in pack files that are not proved yet. */
import { readSok } from "./formats/sok.ts";
import { writeSok } from "./formats/write_text.ts";
import { withPars } from "./pars.ts";

const MEMORY_BYTES = 4e9;

const [limit, ...paths] = Deno.args;
// Positions are counted and nothing is timed, so every machine writes the same files.
const budget = { positions: Number(limit), timeMs: Infinity, memoryBytes: MEMORY_BYTES };
if (!(budget.positions > 0) || paths.length === 0) {
  console.error("Give the positions for each search, then the files: 1e6 levels/packs/*.sok");
  Deno.exit(2);
}

for (const path of paths) {
  const pack = readSok(await Deno.readTextFile(path));
  if (pack.badLevels.length > 0 || pack.remarks?.length) {
    console.error(`Writing ${path} again would lose something. Run "sokoban check" on it.`);
    Deno.exit(1);
  }
  for (const [index, level] of pack.levels.entries()) {
    const { recordings } = pack.levels[index] = withPars(level, budget);
    console.log(`${path} ${level.number}: ${recordings.map(({ title }) => title).join(", ")}`);
    await Deno.writeTextFile(path, writeSok(pack));
  }
}
