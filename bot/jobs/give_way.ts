import { constants, getPriority, setPriority } from "node:os";

/** About a third of the main thread's share, so a worker on a busy core still gets on. */
const NICENESS = 5;

/** Lets presses go before this worker. Elsewhere than on Linux it would slow the whole process. */
export function giveWay(): void {
  if (Deno.build.os !== "linux") return;
  try {
    setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
  } catch {
    // The host does not allow it. The work is the same.
  }
}
