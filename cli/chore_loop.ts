import { setTimeout as sleep } from "node:timers/promises";

/** Does the chores now and then after every pause, one round at a time. */
export function startChoreLoop(
  doChores: () => Promise<void>,
  pauseMs = 60_000,
): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      await doChores();
      await sleep(pauseMs, undefined, { signal }).catch(() => {});
    }
  })();
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}
