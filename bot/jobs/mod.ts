/** The bot's worker pools. A worker starts when it is first needed. */
import { availableParallelism } from "node:os";
import type { DrawTile } from "../render/tile_set.ts";
import { planMemory } from "./memory_plan.ts";
import type { Drawings } from "./picture_worker.ts";
import { WorkerPool } from "./pool.ts";
import type { Searches } from "./search_worker.ts";

export { JobError } from "./pool.ts";

/** Time on top of a job's own budget, for a worker to start on a busy machine. */
export const SLACK_MS = 10_000;

export type Jobs = {
  /** Searches of a fraction of a second, which therefore never wait behind long ones. */
  quick: WorkerPool<Searches>;
  long: WorkerPool<Searches>;
  imports: WorkerPool<Searches>;
  /** Stills, for which a press may be waiting. */
  pictures: WorkerPool<Drawings>;
  replays: WorkerPool<Drawings>;
};

function searcher(tablesMb: number): URL {
  return new URL(`search_worker.ts?tablesMb=${tablesMb}`, import.meta.url);
}

/** `memoryMb` is what all of the bot's processes may use together. */
export function startJobs(memoryMb = 512): Jobs {
  const plan = planMemory(memoryMb, availableParallelism());
  const size = plan.workers;
  const searching = { module: searcher(plan.longTablesMb), size, idleMs: 10_000, isHeavy: true };
  const drawing = { module: new URL("picture_worker.ts", import.meta.url), size, idleMs: 300_000 };
  const long = new WorkerPool<Searches>({ ...searching, maxWaiting: 32, maxPerPlayer: 1 });
  const pictures = new WorkerPool<Drawings>({ ...drawing, maxWaiting: 64, maxPerPlayer: 32 });
  const rare = { size: 1, maxWaiting: 16, maxPerPlayer: 1, idleMs: 10_000 };
  const quick = { module: searcher(plan.quickTablesMb), size, idleMs: 300_000 };
  return {
    quick: new WorkerPool(
      { ...quick, maxWaiting: 64, maxPerPlayer: 2 },
      plan.hasQuickWorker ? undefined : long,
    ),
    long,
    imports: new WorkerPool({ ...searching, ...rare }, plan.hasSpareWorkers ? undefined : long),
    pictures,
    replays: new WorkerPool({ ...drawing, ...rare }, plan.hasSpareWorkers ? undefined : pictures),
  };
}

export function tileDrawer(pool: WorkerPool<Drawings>): DrawTile {
  return (tile) => pool.submit("tiles", SLACK_MS, (worker) => worker.tilePng(tile));
}

export function stopJobs(jobs: Jobs): void {
  for (const pool of Object.values(jobs)) pool.close();
}
