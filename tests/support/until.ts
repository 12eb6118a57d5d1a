import { setTimeout as sleep } from "node:timers/promises";

/** Far longer than anything should take: it only keeps a broken test from hanging. */
const PATIENCE_MS = 30_000;

/** Resolves to the first truthy value of `look`. */
export async function until<T>(what: string | (() => string), look: () => T) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = look();
    if (found) return found;
    await sleep(5);
  }
  throw new Error(`Gave up waiting for ${typeof what === "string" ? what : what()}`);
}
