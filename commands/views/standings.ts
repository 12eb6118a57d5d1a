/** The lines of a leaderboard, a race or the daily post. */
import type { Messages } from "../../bot/messages/mod.ts";
import { escaped } from "../../bot/render/text.ts";
import type { Standing } from "../../game/mod.ts";
import { dotted } from "../../bot/render/labels.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** With the moves, wherever they break ties. */
export function pushesOf(t: Messages, { score, moves, hinted }: Standing): string {
  const result = moves === undefined ? t.leaderboard.pushes(score) : t.win.result(score, moves);
  return `${result}${hinted ? " 💡" : ""}`;
}

/** Stars won without help decide the rank, so they are given where they are not all or none. */
export function starsOf(t: Messages, { score, hinted }: Standing): string {
  if (hinted === 0) return `${score} ★`;
  return `${score} ★ 💡${hinted < score ? ` ${t.leaderboard.unhelped(score - hinted)}` : ""}`;
}

/** A week's total: how many dailies, how many of them with help, and the pushes over par. */
export function dailiesOf(t: Messages, { score, hinted, overPar = 0 }: Standing): string {
  return dotted(`${t.leaderboard.days(score)}${hinted ? ` (${hinted} 💡)` : ""}`, `+${overPar}`);
}

export function standingLines<Entry extends Standing>(
  t: Messages,
  entries: Entry[],
  resultOf: (t: Messages, entry: Entry) => string,
  firstRank = 1,
): string {
  return entries.map((entry, index) => {
    const rank = firstRank + index;
    return `${MEDALS[rank - 1] ?? `${rank}\\.`} ${
      dotted(escaped(entry.name, 32), resultOf(t, entry))
    }`;
  }).join("\n");
}
