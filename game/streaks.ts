import { addDays, extended } from "../levels/daily.ts";
import type { Streak } from "./records/players.ts";

/**
 * The streak with a win on `day`. In the hour of grace, yesterday's win can come after today's, and
 * it then closes the gap that today's had opened.
 */
export function withWinOn(streak: Streak | undefined, day: number): Streak {
  if (streak && day < streak.last) {
    if (day !== addDays(streak.last, -streak.length)) return streak;
    const length = streak.length + 1 + (streak.beforeGap ?? 0);
    return { last: streak.last, length, longest: Math.max(length, streak.longest) };
  }
  const followsGap = streak && day === addDays(streak.last, 2);
  return followsGap
    ? { ...extended(streak, day), beforeGap: streak.length }
    : extended(streak, day);
}
