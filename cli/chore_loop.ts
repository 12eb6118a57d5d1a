import { setTimeout as sleep } from "node:timers/promises";

const EVERY_MS = 60_000;

/** Does the chores now and then every minute, one round at a time. */
export function startChoreLoop(doChores: () => Promise<void>): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      await doChores();
      await sleep(EVERY_MS, undefined, { signal }).catch(() => {});
    }
  })();
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}
