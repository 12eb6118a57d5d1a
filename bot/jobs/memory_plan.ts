/** Shares out the memory that a host allows. `deno task bench:memory` checks these figures. */

/** What each part takes at its worst, in MB, apart from a search's tables. */
const COSTS = {
  /** The main thread with its store, the launcher's processes, and what the allocator holds back. */
  base: 255,
  searcher: 30,
  importer: 100,
  painter: 75,
};

/** In MB. A quick search ends before it could fill more, and a long one gains little from more. */
const TABLES = { quick: 24, mostForLong: 288 };

/** One search worker and one drawing worker do everything. */
export const LEAST_MEMORY_MB = COSTS.base + COSTS.searcher + TABLES.quick + COSTS.painter;

export interface MemoryPlan {
  /** Workers in each of the quick, long and picture pools. */
  workers: number;
  /** Otherwise quick searches take turns with long ones. */
  hasQuickWorker: boolean;
  /** Otherwise imports take turns with long searches, and replays with pictures. */
  hasSpareWorkers: boolean;
  quickTablesMb: number;
  longTablesMb: number;
}

/** A long search with less than this is too often out of memory before it is out of time. */
const WORTHWHILE_TABLES_MB = 80;

/** The roomiest arrangement that leaves long searches worthwhile tables. */
export function planMemory(memoryMb: number, cores: number): MemoryPlan {
  const arrangements = [
    ...cores > 4 ? [{ workers: 2, hasQuickWorker: true, hasSpareWorkers: true }] : [],
    { workers: 1, hasQuickWorker: true, hasSpareWorkers: true },
    { workers: 1, hasQuickWorker: true, hasSpareWorkers: false },
    { workers: 1, hasQuickWorker: false, hasSpareWorkers: false },
  ];
  const plans = arrangements.map((arrangement) => {
    const { workers, hasQuickWorker, hasSpareWorkers } = arrangement;
    const quick = hasQuickWorker ? COSTS.searcher + TABLES.quick : 0;
    const spare = hasSpareWorkers ? COSTS.importer + COSTS.painter : 0;
    const left = (memoryMb - COSTS.base - spare) / workers - quick - COSTS.searcher - COSTS.painter;
    const longTablesMb = Math.floor(Math.min(Math.max(left, TABLES.quick), TABLES.mostForLong));
    return { ...arrangement, quickTablesMb: TABLES.quick, longTablesMb };
  });
  return plans.find(({ longTablesMb }) => longTablesMb >= WORTHWHILE_TABLES_MB) ??
    plans[plans.length - 1];
}
