/** Hands the game what it needs: transactions over a store, and searches in workers. */
import { createGame, type Sokoban } from "../game/mod.ts";
import { type Library, loadLibrary } from "../levels/library.ts";
import { type Jobs, startJobs } from "./jobs/mod.ts";
import { searchesOn } from "./jobs/searches.ts";
import { StoreDatabase } from "./store/database.ts";
import { mergeReads } from "./store/merge_reads.ts";
import type { Store } from "./store/store.ts";

export interface GameOptions {
  store: Store;
  /** The shipped packs, if absent. */
  library?: Library;
  jobs?: Jobs;
  now?: () => number;
}

export async function startGame(options: GameOptions): Promise<Sokoban> {
  return createGame({
    db: new StoreDatabase(mergeReads(options.store)),
    searches: searchesOn(options.jobs ?? startJobs()),
    library: options.library ?? await loadLibrary(),
    now: options.now ?? Date.now,
  });
}
