/** Shares out the memory that a host allows. `deno task bench:memory` checks these figures. */

/** What each part takes at its worst, in MB, apart from a search's tables. */
const COSTS = {
  /** The main thread with its store, the launcher's processes, and what the allocator holds back. */
  base: 240,
  quickSearcher: 25,
  /** It has the time to map the largest board, and starts while the last one is still being freed. */
  longSearcher: 90,
  /** A third of it is the tables that tell a file's encoding. */
  importer: 150,
  painter: 70,
};

/** In MB. A quick search ends before it could fill more, and a long one gains little from more. */
const TABLES = { quick: 24, mostForLong: 288 };

/** One search worker and one drawing worker do everything. */
export const LEAST_MEMORY_MB = COSTS.base + COSTS.importer + COSTS.painter;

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

/** The roomiest arrangement that leaves the long pool enough for the work that it is given. */
export function planMemory(memoryMb: number, cores: number): MemoryPlan {
  const arrangements = [
    ...cores > 4 ? [{ workers: 2, hasQuickWorker: true, hasSpareWorkers: true }] : [],
    { workers: 1, hasQuickWorker: true, hasSpareWorkers: true },
    { workers: 1, hasQuickWorker: true, hasSpareWorkers: false },
    { workers: 1, hasQuickWorker: false, hasSpareWorkers: false },
  ];
  const plans = arrangements.map((arrangement) => {
    const { workers, hasQuickWorker, hasSpareWorkers } = arrangement;
    const quick = hasQuickWorker ? COSTS.quickSearcher + TABLES.quick : 0;
    const spare = hasSpareWorkers ? COSTS.importer + COSTS.painter : 0;
    const left = (memoryMb - COSTS.base - spare) / workers - quick - COSTS.painter;
    const needed = hasSpareWorkers ? COSTS.longSearcher + WORTHWHILE_TABLES_MB : COSTS.importer;
    const tables = Math.min(Math.max(left - COSTS.longSearcher, TABLES.quick), TABLES.mostForLong);
    const plan = { ...arrangement, quickTablesMb: TABLES.quick, longTablesMb: Math.floor(tables) };
    return { plan, fits: left >= needed };
  });
  return (plans.find(({ fits }) => fits) ?? plans[plans.length - 1]).plan;
}
