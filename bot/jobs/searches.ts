/** The game's searches, each in its pool and with its time limit. */
import type { Remote } from "comlink";
import type { Searches } from "../../game/mod.ts";
import type { Level } from "../../levels/level.ts";
import { within } from "../within.ts";
import { type Jobs, SLACK_MS } from "./mod.ts";
import type { Searches as SearchWorker } from "./search_worker.ts";

const HINT_MS = { quick: 300, long: 6000 };
/** For a search that an answer waits for, and can do without. */
const BRIEF = { searchMs: 300, waitMs: 1000 };
const PAR_MS = 8000;
/** For each of the two figures. */
const SHORTEN_MS = 1500;

/** Generating is bounded by count, not by time. This only catches a worker that is stuck. */
const GENERATE_MS = 120_000;

export function searchesOn(jobs: Jobs): Searches {
  /** A second tap on Next asks for the level that is being made, and shares it. */
  const generating = new Map<string, Promise<Level>>();

  function briefly<T>(
    who: string,
    job: (worker: Remote<SearchWorker>) => Promise<T>,
  ): Promise<T | undefined> {
    const search = Promise.try(() => jobs.quick.submit(who, SLACK_MS, job));
    return within(BRIEF.waitMs, search.catch(() => undefined));
  }

  return {
    advise(who, effort, { board, moves, routes }) {
      const ms = HINT_MS[effort];
      // A lost position takes a second search, for the way back.
      const deadline = 2 * ms + SLACK_MS;
      return jobs[effort].submit(
        who,
        deadline,
        (worker) => worker.advise(board, moves, routes, ms),
      );
    },

    wayBack: (who, board, moves) =>
      briefly(who, (worker) => worker.wayBack(board, moves, BRIEF.searchMs)),

    async quickPar(who, level) {
      if (jobs.quick.depth > 1) return level;
      return await briefly(who, (worker) => worker.findPar(level, BRIEF.searchMs)) ?? level;
    },

    findPar: (who, level) =>
      jobs.long.submit(who, PAR_MS + SLACK_MS, (worker) => worker.findPar(level, PAR_MS)),

    shorten: (who, board, lurd) =>
      jobs.long.submit(
        who,
        2 * SHORTEN_MS + SLACK_MS,
        (worker) => worker.shorten(board, lurd, SHORTEN_MS),
      ),

    generate(who, difficulty, seed) {
      const pool = difficulty === "easy" ? jobs.quick : jobs.long;
      const key = `${who} ${difficulty} ${seed}`;
      const level = generating.get(key) ??
        pool.submit(who, GENERATE_MS, (worker) => worker.generate(difficulty, seed))
          .finally(() => generating.delete(key));
      generating.set(key, level);
      return level;
    },
  };
}
