/** A player's records, and what they are measured against, in words, for both front ends. */
import type { Bests, Length, Shortened, Shortest, WinEvent } from "../../game/mod.ts";
import type { MovePar } from "../../levels/level.ts";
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
  { best, imported }: { best?: Bests; imported?: Shortest },
): string[] {
  return [
    best && t.levels.best(figuresOf(t, best)),
    best?.byMoves && t.levels.bestByMoves(figuresOf(t, best.byMoves)),
    ...[imported?.byPushes, imported?.byMoves].map((each) =>
      each && t.levels.imported(figuresOf(t, each))
    ),
  ].flatMap((line) => line ?? []);
}

/** What a search made of a win, and what a look at it costs. */
export function shorterLines(t: Messages, { own, shorter, days }: Shortened): string[] {
  if (shorter.length === 0) return [t.shorter.none(figuresOf(t, own))];
  const change = (by: number): string => by > 0 ? `+${by}` : by < 0 ? `−${-by}` : "±0";
  return [
    t.shorter.found(figuresOf(t, own)),
    ...shorter.map(({ pushes, moves }) =>
      `✂️ ${t.win.result(pushes, moves)} (${change(pushes - own.pushes)}, ${
        change(moves - own.moves)
      })`
    ),
    t.shorter.countsAsHelp(days),
  ];
}

export function moveParLabel(t: Messages, movePar: MovePar | undefined): string | undefined {
  return movePar && (movePar.proved ? t.game.movePar : t.game.bestKnownMovePar)(movePar.moves);
}
