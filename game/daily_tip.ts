import { dayAt } from "../levels/daily.ts";
import type { WinEvent } from "./records/wins.ts";
import type { Turn } from "./turn.ts";

const WINS_BETWEEN_TIPS = 5;

const RESULTS: WinEvent["kind"][] = ["best", "best_by_moves", "imported"];

/**
 * Now and then, a win in the campaign points to today's daily level. It waits for a win with no
 * `news` but its result, so that it crowds out nothing.
 */
export function dailyTip({ world, player, game }: Turn, news: WinEvent[]): WinEvent[] {
  const hasWonToday = player.streak?.last === dayAt(world.now());
  if (hasWonToday || !world.library.listings.has(game.level.id)) return [];
  const wins = (player.winsSinceDailyTip ?? 0) + 1;
  const isDue = wins >= WINS_BETWEEN_TIPS && news.every(({ kind }) => RESULTS.includes(kind));
  player.winsSinceDailyTip = isDue ? 0 : wins;
  return isDue ? [{ kind: "daily_tip" }] : [];
}
