/** What the daily level and a race share: each plays one level privately, and the wins are ranked. */
import { loadProgress } from "../progress.ts";
import type { Score, WinEvent } from "../records/wins.ts";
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

/** Without help, then fewest pushes, as the standings have it. Then fewest moves. */
export function ranksAbove(score: Score, best: Score): boolean {
  const help = Number(score.hinted) - Number(best.hinted);
  return (help || score.pushes - best.pushes || score.moves - best.moves) < 0;
}

/** A contest earns no stars, but a win in a server lists there the stars that the player has. */
export async function listStars(turn: Turn): Promise<void> {
  await enterStars(turn, await loadProgress(turn.tx, turn.actor.id));
}

export function keepBest({ game: { attempt } }: Turn, score: Score): WinEvent {
  const previous = attempt.best;
  const best = !previous || ranksAbove(score, previous) ? score : previous;
  attempt.best = best;
  const verdict = !previous ? "first" : best === score ? "better" : "no_better";
  return { kind: "best", verdict, best };
}

export async function recordContestWin(turn: Turn, score: Score): Promise<WinEvent> {
  await listStars(turn);
  return keepBest(turn, score);
}
