/** What the daily level and a race share: each plays one level privately, and the wins are ranked. */
import { CONTEST_ORDER, keepBests } from "../bests.ts";
import { loadProgress } from "../progress.ts";
import type { Score } from "../records/scores.ts";
import { contestSolutionsKey } from "../records/solutions.ts";
import type { WinEvent } from "../records/wins.ts";
import { enterStars } from "../standings.ts";
import type { Turn } from "../turn.ts";
import { type Mode, ONE_PLAYER } from "./mode.ts";

export const CONTEST = {
  ...ONE_PLAYER,
  visibility: "private",
  hidesSolution: true,
  isResumed: false,
  next: undefined,
} satisfies Partial<Mode>;

/** A contest earns no stars, but a win in a server lists there the stars that the player has. */
export async function listStars(turn: Turn): Promise<void> {
  await enterStars(turn, await loadProgress(turn.tx, turn.actor.id));
}

export async function keepContestBests(
  { tx, game }: Turn,
  score: Score,
  lurd: string,
): Promise<WinEvent[]> {
  const key = contestSolutionsKey(game.key);
  const book = { previous: game.attempt.best, order: CONTEST_ORDER, key };
  const { bests, events } = await keepBests(tx, book, score, lurd);
  game.attempt.best = bests;
  return events;
}

export async function recordContestWin(
  turn: Turn,
  score: Score,
  lurd: string,
): Promise<WinEvent[]> {
  await listStars(turn);
  return keepContestBests(turn, score, lurd);
}
