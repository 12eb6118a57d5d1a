import assert from "node:assert/strict";
import { LEAST_MEMORY_MB, planMemory } from "../../../bot/jobs/memory_plan.ts";
import { startJobs, stopJobs } from "../../../bot/jobs/mod.ts";
import { haul } from "../../../bench/worst_boards.ts";

Deno.test("a small host shares its workers, whatever its cores, and a large one has more", () => {
  const shapeAt = (memoryMb: number, cores: number) => {
    const { workers, hasQuickWorker, hasSpareWorkers, longTablesMb } = planMemory(memoryMb, cores);
    return [workers, hasQuickWorker, hasSpareWorkers, longTablesMb];
  };
  assert.deepEqual(shapeAt(128, 2), shapeAt(LEAST_MEMORY_MB, 2));
  assert.deepEqual(shapeAt(LEAST_MEMORY_MB, 2), [1, false, false, 24]);
  assert.deepEqual(shapeAt(512, 64), [1, true, false, 98]);
  assert.deepEqual(shapeAt(1024, 2), [1, true, true, 288]);
  assert.deepEqual(shapeAt(2048, 8), [2, true, true, 288]);
});

Deno.test("a search stops at its share of the memory, though it has all the time it wants", async () => {
  const jobs = startJobs(LEAST_MEMORY_MB);
  const advice = await jobs.long.submit(
    "a",
    60_000,
    (worker) => worker.advise(haul(200, 15), "", [], Infinity),
  );
  stopJobs(jobs);
  assert.equal(advice.verdict, "unknown");
});
