/** What a daily level's or a race's board says about time. Discord draws no time in a footer. */
import type { Messages } from "../../bot/messages/mod.ts";
import { timestamp } from "../../bot/render/labels.ts";
import { type GameView, isPractice } from "../../game/mod.ts";
import type { Context } from "../command.ts";

export function endsLine(t: Messages, deadline: number, isOver: boolean): string {
  return isOver
    ? t.contest.ended(timestamp(deadline, "R"))
    : t.contest.ends(timestamp(deadline, "t"), timestamp(deadline, "R"));
}

export function whilePlaying({ t, now }: Context, { ref, deadline }: GameView): string | undefined {
  if (isPractice(ref.scope)) return t.daily.practice;
  return deadline === undefined ? undefined : endsLine(t, deadline, now() >= deadline);
}

export function afterWinning(
  { t, now }: Context,
  { mode, deadline }: GameView,
): string | undefined {
  if (deadline === undefined) return undefined;
  if (mode !== "daily") return endsLine(t, deadline, now() >= deadline);
  return now() < deadline ? t.daily.next(timestamp(deadline, "R")) : t.daily.tip;
}
