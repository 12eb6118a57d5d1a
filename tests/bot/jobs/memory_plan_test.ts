import assert from "node:assert/strict";
import { LEAST_MEMORY_MB, planMemory } from "../../../bot/jobs/memory_plan.ts";
import { startJobs, stopJobs } from "../../../bot/jobs/mod.ts";
import { haul } from "../../../bench/worst_boards.ts";

Deno.test("a small host shares its workers, whatever its cores, and a large one has more", () => {
  const shapeAt = (memoryMb: number, cores: number) => {
    const { workers, hasQuickWorker, hasSpareWorkers, longTablesMb } = planMemory(memoryMb, cores);
    return [workers, hasQuickWorker, hasSpareWorkers, longTablesMb];
  };
  assert.deepEqual(shapeAt(128, 2), [1, false, false, 24]);
  assert.deepEqual(shapeAt(LEAST_MEMORY_MB, 2), [1, false, false, 60]);
  // A worker for quick searches would leave this host too little for an import.
  assert.deepEqual(shapeAt(500, 2), [1, false, false, 100]);
  assert.deepEqual(shapeAt(512, 64), [1, true, false, 63]);
  assert.deepEqual(shapeAt(1024, 2), [1, true, true, 288]);
  assert.deepEqual(shapeAt(2048, 8), [2, true, true, 288]);
});

Deno.test("a search stops at its share of the memory, though it has all the time it wants", async () => {
  const jobs = startJobs(128);
  const advice = await jobs.long.submit(
    "a",
    60_000,
    (worker) => worker.advise(haul(200, 15), "", [], Infinity),
  );
  stopJobs(jobs);
  assert.equal(advice.verdict, "unknown");
});

Deno.test("long searches and imports each get a fresh worker, and quick searches keep theirs", async () => {
  const jobs = startJobs(512);
  const workers = [];
  for (const pool of [jobs.long, jobs.imports, jobs.long, jobs.quick, jobs.quick]) {
    workers.push(...await pool.submit("a", 60_000, (worker) => Promise.resolve([worker])));
  }
  stopJobs(jobs);
  assert.equal(new Set(workers.slice(0, 4)).size, 4);
  assert.ok(workers[3] === workers[4]);
});
