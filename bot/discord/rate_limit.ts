import { LRUCache } from "lru-cache";

/** A burst of this many seconds' worth passes, so that presses which arrive together all count. */
const BURST_SECONDS = 2;

/** Returns a test of whether a player may act now. A rate of 0 allows everything. */
export function rateLimit(perSecond: number, now: () => number): (playerId: string) => boolean {
  if (perSecond === 0) return () => true;
  const interval = 1000 / perSecond;
  const slack = Math.max(0, BURST_SECONDS * 1000 - interval);
  /** For each player, when they would be done if their interactions were evenly spaced. */
  const busyUntil = new LRUCache<string, number>({ max: 10_000 });
  return (playerId) => {
    const time = now();
    const start = Math.max(time, busyUntil.get(playerId) ?? time);
    if (start - time > slack) return false;
    busyUntil.set(playerId, start + interval);
    return true;
  };
}
