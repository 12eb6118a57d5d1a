/** What a daily level's or a race's board says about time. Discord draws no time in a footer. */
import { timestamp } from "../../bot/render/labels.ts";
import { type GameView, isPractice } from "../../game/mod.ts";
import type { Context } from "../command.ts";

export function endsLine({ t, now }: Pick<Context, "t" | "now">, deadline: number): string {
  return now() < deadline
    ? t.contest.ends(timestamp(deadline, "t"), timestamp(deadline, "R"))
    : t.contest.ended(timestamp(deadline, "R"));
}

export function whilePlaying(ctx: Context, { ref, deadline }: GameView): string | undefined {
  if (isPractice(ref.scope)) return ctx.t.daily.practice;
  return deadline === undefined ? undefined : endsLine(ctx, deadline);
}

export function afterWinning(ctx: Context, { mode, deadline }: GameView): string | undefined {
  const { t, now } = ctx;
  if (deadline === undefined) return undefined;
  if (mode !== "daily") return endsLine(ctx, deadline);
  return now() < deadline ? t.daily.next(timestamp(deadline, "R")) : t.daily.tip;
}
