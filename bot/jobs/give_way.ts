import { setPriority } from "node:os";

/** About a third of the main thread's share, so a worker on a busy core still gets on. */
const NICENESS = 5;

/** Lets presses go before this worker. Elsewhere than on Linux it would slow the whole process. */
export function giveWay(): void {
  if (Deno.build.os !== "linux") return;
  try {
    setPriority(NICENESS);
  } catch {
    // The host has lowered the bot further, or does not allow it. The work is the same.
  }
}
