/** The game's searches, each in its pool and with its time limit. */
import type { Searches } from "../../game/mod.ts";
import { within } from "../within.ts";
import { type Jobs, SLACK_MS } from "./mod.ts";

const HINT_MS = { quick: 300, long: 6000 };
const QUICK_PAR = { searchMs: 300, waitMs: 1000 };
const PAR_MS = 8000;

/** Generating is bounded by count, not by time. This only catches a worker that is stuck. */
const GENERATE_MS = 120_000;

export function searchesOn(jobs: Jobs): Searches {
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

    async quickPar(who, level) {
      if (jobs.quick.depth > 1) return level;
      const search = Promise.try(() =>
        jobs.quick.submit(who, SLACK_MS, (worker) => worker.findPar(level, QUICK_PAR.searchMs))
      );
      return await within(QUICK_PAR.waitMs, search.catch(() => undefined)) ?? level;
    },

    findPar: (who, level) =>
      jobs.long.submit(who, PAR_MS + SLACK_MS, (worker) => worker.findPar(level, PAR_MS)),

    generate(who, difficulty, seed) {
      const pool = difficulty === "easy" ? jobs.quick : jobs.long;
      return pool.submit(who, GENERATE_MS, (worker) => worker.generate(difficulty, seed));
    },
  };
}
