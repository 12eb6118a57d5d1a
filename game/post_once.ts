import type { Actor } from "./actor.ts";
import { refuse } from "./problem.ts";
import type { Head } from "./records/attempts.ts";

/** Long enough for a picture to be drawn and seen. */
const DOUBLE_TAP_MS = 15_000;

const MAX_REMEMBERED = 10;

/** Refuses to post of a game what was posted in this channel a moment ago. `attempt` must be saved. */
export function postOnce(
  attempt: Pick<Head, "justPosted">,
  { channelIds = [] }: Actor,
  thing: string,
  now: number,
): void {
  const what = `${thing} in ${channelIds[0]}`;
  const recent = attempt.justPosted?.filter(({ at }) => now - at < DOUBLE_TAP_MS) ?? [];
  if (recent.some((post) => post.what === what)) refuse({ code: "already_posted" });
  attempt.justPosted = [...recent, { what, at: now }].slice(-MAX_REMEMBERED);
}
