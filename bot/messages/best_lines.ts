/** A player's records in words, for both front ends. */
import type { Bests, ImportedBests, Length, WinEvent } from "../../game/mod.ts";
import type { Messages } from "./mod.ts";

type BestEvent = Extract<WinEvent, { kind: "best" | "best_by_moves" | "imported" }>;

function figuresOf(t: Messages, { pushes, moves, hinted }: Length & { hinted?: boolean }): string {
  return `${t.win.result(pushes, moves)}${hinted ? " 💡" : ""}`;
}

/** What a win did to one of the records. */
export function bestNews(t: Messages, event: BestEvent): string {
  if (event.kind === "imported") return t.levels.imported(figuresOf(t, event.best));
  const { kind, verdict, best } = event;
  if (verdict === "first") return t.win.firstBest;
  return `${(kind === "best" ? t.win.records : t.win.recordsByMoves)[verdict]}: ${
    figuresOf(t, best)
  }`;
}

/** A line for each solution that holds a record, played or imported. */
export function bestLines(
  t: Messages,
  { best, imported }: { best?: Bests; imported?: ImportedBests },
): string[] {
  return [
    best && t.levels.best(figuresOf(t, best)),
    best?.byMoves && t.levels.bestByMoves(figuresOf(t, best.byMoves)),
    ...[imported?.byPushes, imported?.byMoves].map((each) =>
      each && t.levels.imported(figuresOf(t, each))
    ),
  ].flatMap((line) => line ?? []);
}
