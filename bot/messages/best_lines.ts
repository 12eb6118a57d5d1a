/** A player's records in words, for both front ends. */
import type { Bests, WinEvent } from "../../game/mod.ts";
import type { Messages } from "./mod.ts";

type BestEvent = Extract<WinEvent, { kind: "best" | "best_by_moves" }>;

/** What a win did to one of the records. */
export function bestNews(t: Messages, { kind, verdict, best }: BestEvent): string {
  if (verdict === "first") return t.win.firstBest;
  const record = (kind === "best" ? t.win.records : t.win.recordsByMoves)[verdict];
  return `${record}: ${t.win.result(best.pushes, best.moves)}${best.hinted ? " 💡" : ""}`;
}

/** One line, or two where two wins hold the records. */
export function bestLines(t: Messages, { byMoves, ...byPushes }: Bests): string[] {
  return [
    t.levels.best(t.win.result(byPushes.pushes, byPushes.moves)),
    ...byMoves ? [t.levels.bestByMoves(t.win.result(byMoves.pushes, byMoves.moves))] : [],
  ];
}
