/** The lines of a leaderboard, a race or the daily post. */
import type { Messages } from "../../bot/messages/mod.ts";
import { escaped } from "../../bot/render/text.ts";
import type { Standing } from "../../game/mod.ts";
import { dotted } from "../../bot/render/labels.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

export function pushesOf(t: Messages, { score, hinted }: Standing): string {
  return `${t.leaderboard.pushes(score)}${hinted ? " 💡" : ""}`;
}

/** Stars won without help decide the rank, so they are given where they are not all or none. */
export function starsOf(t: Messages, { score, hinted }: Standing): string {
  if (hinted === 0) return `${score} ★`;
  return `${score} ★ 💡${hinted < score ? ` ${t.leaderboard.unhelped(score - hinted)}` : ""}`;
}

export function standingLine(rank: number, { name }: Standing, result: string): string {
  return `${MEDALS[rank - 1] ?? `${rank}\\.`} ${dotted(escaped(name, 32), result)}`;
}
