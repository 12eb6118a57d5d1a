/** The bot's worker pools. A worker starts when it is first needed. */
import { availableParallelism } from "node:os";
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

export function startJobs(): Jobs {
  const module = new URL("search_worker.ts", import.meta.url);
  const drawing = new URL("picture_worker.ts", import.meta.url);
  // A search may take 512 MB, so even a large machine runs few at a time.
  const size = Math.min(Math.ceil(availableParallelism() / 4), 2);
  return {
    quick: new WorkerPool({ module, size, maxWaiting: 64, maxPerPlayer: 2, idleMs: 300_000 }),
    long: new WorkerPool({ module, size, maxWaiting: 32, maxPerPlayer: 1, idleMs: 10_000 }),
    imports: new WorkerPool({ module, size: 1, maxWaiting: 16, maxPerPlayer: 1, idleMs: 10_000 }),
    pictures: new WorkerPool({
      module: drawing,
      size,
      maxWaiting: 64,
      maxPerPlayer: 32,
      idleMs: 300_000,
    }),
    replays: new WorkerPool({
      module: drawing,
      size: 1,
      maxWaiting: 16,
      maxPerPlayer: 1,
      idleMs: 10_000,
    }),
  };
}

export function stopJobs(jobs: Jobs): void {
  for (const pool of Object.values(jobs)) pool.close();
}
