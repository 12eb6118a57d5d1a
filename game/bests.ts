/** A player has two records on a level, the best by pushes and the best by moves, each with its solution. */
import type { Key, Transaction } from "./needs.ts";
import type { Bests, Figure, Length, Score } from "./records/scores.ts";
import { readSolution, writeSolution } from "./records/solutions.ts";
import type { WinEvent } from "./records/wins.ts";

/** Negative if `a` is the better of the two for this record. */
export type Order<T = Score> = (a: T, b: T, figure: Figure) => number;

/** The record's own figure, and then the other. */
export const byLength: Order<Length> = (a, b, figure) =>
  a[figure] - b[figure] || a.pushes - b.pushes || a.moves - b.moves;

/** The best of some solutions by pushes and, if that is another, by moves. */
export interface Shortest<T extends Length = Length> {
  byPushes: T;
  byMoves?: T;
}

export function bestsAmong<T extends Length>(solutions: T[]): Shortest<T> | undefined {
  const [byPushes] = solutions.toSorted((a, b) => byLength(a, b, "pushes"));
  const [byMoves] = solutions.toSorted((a, b) => byLength(a, b, "moves"));
  return byPushes && (byMoves === byPushes ? { byPushes } : { byPushes, byMoves });
}

function byHelp(a: Score, b: Score): number {
  return Number(a.hinted) - Number(b.hinted);
}

/** Help only breaks a tie. No standing is read from these records, so that is unfair to nobody. */
export const SOLO_ORDER: Order = (a, b, figure) =>
  a[figure] - b[figure] || byHelp(a, b) || byLength(a, b, figure);

/** As the standings have it: no win with help is better than one without. */
export const CONTEST_ORDER: Order = (a, b, figure) => byHelp(a, b) || byLength(a, b, figure);

export function scoreOf({ pushes, moves, hinted }: Score): Score {
  return { pushes, moves, hinted };
}

/** The records that a win is held against. */
export interface RecordBook {
  previous: Bests | undefined;
  order: Order;
  /** Where their solutions are. */
  key: Key;
}

/** Gives a win each record that it beats, and saves its moves. The caller saves `bests`. */
export async function keepBests(
  tx: Transaction,
  { previous, order, key }: RecordBook,
  score: Score,
  lurd: string,
): Promise<{ bests: Bests; isNewByPushes: boolean; events: WinEvent[] }> {
  const old = { pushes: previous, moves: previous?.byMoves ?? previous };
  function holderOf(figure: Figure): Score {
    const best = old[figure];
    return best && order(score, best, figure) >= 0 ? best : score;
  }
  const [byPushes, byMoves] = [holderOf("pushes"), holderOf("moves")];
  const areTwo = byPushes !== byMoves;

  if (byMoves === score && areTwo) await writeSolution(tx, key, "moves", lurd);
  else if (previous?.byMoves && !areTwo) await writeSolution(tx, key, "moves", "");
  else if (byMoves === previous && areTwo) {
    // The win that held both records keeps this one.
    await writeSolution(tx, key, "moves", await readSolution(tx, key, "pushes"));
  }
  if (byPushes === score) await writeSolution(tx, key, "pushes", lurd);

  const verdictOn = (holder: Score) => holder === score ? "better" : "no_better";
  const events: WinEvent[] = [
    { kind: "best", verdict: previous ? verdictOn(byPushes) : "first", best: scoreOf(byPushes) },
  ];
  if (areTwo) {
    events.push({ kind: "best_by_moves", verdict: verdictOn(byMoves), best: scoreOf(byMoves) });
  }
  return {
    bests: { ...scoreOf(byPushes), byMoves: areTwo ? scoreOf(byMoves) : undefined },
    isNewByPushes: byPushes === score,
    events,
  };
}
