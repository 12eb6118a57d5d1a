/** Run this to write the campaign's generated packs again. It always picks the same levels. */
import type { FileLevel } from "../formats/collection.ts";
import { writeSok } from "../formats/mod.ts";
import { readSok } from "../formats/sok.ts";
import { pickPack } from "./campaign.ts";
import { PACK_PLANS } from "./campaign_packs.ts";
import { DIFFICULTIES, type Difficulty, generate } from "./mod.ts";

/** The pool is the levels of seeds 1 to this. */
const POOL_SEEDS: Record<Difficulty, number> = { easy: 1500, medium: 500, hard: 150 };

const packFile = (id: string): URL => new URL(`../packs/${id}.sok`, import.meta.url);

const pool: FileLevel[] = [];
for (const difficulty of DIFFICULTIES) {
  console.log(`Generating ${POOL_SEEDS[difficulty]} ${difficulty} levels`);
  for (let seed = 1; seed <= POOL_SEEDS[difficulty]; seed++) pool.push(generate(difficulty, seed));
}

const taken = ["classics", "lessons"].flatMap((id) =>
  readSok(Deno.readTextFileSync(packFile(id))).levels
);
for (const plan of PACK_PLANS) {
  const pack = pickPack(plan, pool, taken.map(({ board }) => board));
  taken.push(...pack.levels);
  Deno.writeTextFileSync(packFile(plan.id), writeSok(pack));
  console.log(`${plan.title}: ${pack.levels.length} levels`);
}
