/** The daily level's calendar. A day is a UTC date written as a number, such as 20261225. */
import type { Difficulty } from "./generator/difficulty.ts";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export function dayAt(time: number): number {
  return Number(new Date(time).toISOString().slice(0, 10).replaceAll("-", ""));
}

/** "2026-12-25" */
export function dateOf(day: number): string {
  return String(day).replace(/(\d\d)(\d\d)$/, "-$1-$2");
}

/** Midnight at the start of the day. */
export function startOf(day: number): number {
  return Date.parse(dateOf(day));
}

export function addDays(day: number, days: number): number {
  return dayAt(startOf(day) + days * DAY_MS);
}

/** The day that "2026-12-25" names, if there is such a day. */
export function dayOfDate(date: string): number | undefined {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  // `Date.parse` reads February 30 as a day in March.
  return !Number.isNaN(time) && dateOf(dayAt(time)) === date ? dayAt(time) : undefined;
}

/** Midnight at the end of the day. */
export function endOf(day: number): number {
  return startOf(day) + DAY_MS;
}

/** A week runs from Monday to Sunday. */
export function mondayOf(day: number): number {
  return addDays(day, -((new Date(startOf(day)).getUTCDay() + 6) % 7));
}

/** From Sunday. */
const WEEK: Difficulty[] = ["hard", "easy", "easy", "medium", "medium", "medium", "hard"];

/** The generator's seed is the day itself, so every bot of a version makes the same level. */
export function difficultyOn(day: number): Difficulty {
  return WEEK[new Date(startOf(day)).getUTCDay()];
}

/** Days in a row with a win, ending on `last`. */
export interface Streak {
  last: number;
  length: number;
  longest: number;
}

/** A streak lives until a whole day has gone by without a win. */
export function currentLength(streak: Streak | undefined, today: number): number {
  return streak && streak.last >= addDays(today, -1) ? streak.length : 0;
}

export function extended(streak: Streak | undefined, today: number): Streak {
  if (streak && streak.last >= today) return streak;
  const length = currentLength(streak, today) + 1;
  return { last: today, length, longest: Math.max(length, streak?.longest ?? 0) };
}
