import type { Win } from "../../game/mod.ts";
import { type Level, starsFor } from "../../levels/level.ts";

/** The stars that a win is shown with. One that began with a file's moves has none. */
export function starsOf({ pushes, events }: Win, { par }: Level): number {
  return events.some(({ kind }) => kind === "from_file") ? 0 : starsFor(pushes, par);
}
