/** The parts of format 1's records that later formats keep elsewhere. */
import { z } from "zod";
import { headSchema } from "../records/attempts.ts";
import { scoreSchema } from "../records/scores.ts";
import type { WinEvent } from "../records/wins.ts";

const winSchema = scoreSchema.extend({
  player: z.int(),
  best: scoreSchema,
  record: z.enum(["first", "better", "no_better"]),
  finishedPack: z.boolean().optional(),
  openedPack: z.string().optional(),
  tip: z.boolean().optional(),
  beatParBy: z.int().optional(),
  streak: z.int().optional(),
  serverStreak: z.int().optional(),
});
export type Format1Win = z.infer<typeof winSchema>;

export const format1HeadSchema = headSchema.extend({
  /** Every attempt of format 1 has this, and no later one. */
  private: z.boolean().optional(),
  /** The page of four boxes that push controls showed. */
  page: z.int().optional(),
  /** A hint was given since the last win or, in a contest, ever. */
  hinted: z.boolean().optional(),
  /** The latest win. */
  win: winSchema.optional(),
});

export const format1ProfileSchema = z.object({
  lastWin: z.object({ scope: z.string(), level: z.string() }).optional(),
});

export function eventsOf(win: Format1Win, isShared: boolean): WinEvent[] {
  const events: (WinEvent | false | undefined)[] = [
    win.hinted && { kind: "helped", by: "hint" },
    win.beatParBy !== undefined && { kind: "beat_par", by: win.beatParBy },
    !isShared && { kind: "best", verdict: win.record, best: win.best },
    win.finishedPack && { kind: "pack_finished" },
    win.openedPack !== undefined && { kind: "pack_opened", title: win.openedPack },
    win.tip && { kind: "push_tip" },
    win.streak !== undefined && { kind: "streak", days: win.streak, serverDays: win.serverStreak },
  ];
  return events.flatMap((event) => event || []);
}
