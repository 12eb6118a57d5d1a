/** The names of a day's games and leaderboard, and of a week's leaderboard. */
import { mondayOf } from "../levels/daily.ts";

/** `d` is a day's contest, and `p` a practice game on its level afterwards. */
export const DAILY_SCOPES = /^[dp]\d{8}$/;

export function dailyScope(day: number): string {
  return `d${day}`;
}

export function practiceScope(day: number): string {
  return `p${day}`;
}

export function isPractice(scope: string): boolean {
  return DAILY_SCOPES.test(scope) && scope.startsWith("p");
}

export function dayOf(scope: string): number | undefined {
  return DAILY_SCOPES.test(scope) ? Number(scope.slice(1)) : undefined;
}

/** The leaderboard of the week that holds `day`. */
export function weekBoard(day: number): string {
  return `w${mondayOf(day)}`;
}

/** The Monday of a week's leaderboard. */
export function weekOf(leaderboard: string): number | undefined {
  return /^w\d{8}$/.test(leaderboard) ? Number(leaderboard.slice(1)) : undefined;
}
