/** The stored level of each day. Once stored it never changes, whatever a new release would make. */
import { addDays, dayAt, dayOfDate, difficultyOn } from "../levels/daily.ts";
import type { Level } from "../levels/level.ts";
import type { World } from "./needs.ts";
import { refuse } from "./problem.ts";
import { DAILIES, dailySlot, levelSchema } from "./records/levels.ts";

/** A level that was never stored is generated only this far back, which bounds the work and the store. */
const MAX_DAYS_BACK = 365;

/** The day that a player has typed, if its level is theirs to see. */
export async function requireOpenDay({ db, now }: World, typed: string): Promise<number> {
  const today = dayAt(now());
  const first = addDays(today, -MAX_DAYS_BACK);
  const day = dayOfDate(typed.trim());
  const isOpen = day && day <= today && (day >= first || await db.peek(dailySlot(day)));
  return isOpen ? day : refuse({ code: "no_such_daily", typed, first, last: today });
}

/**
 * Generates and stores the day's level if nobody has. Callers take turns, so one of them works.
 * The work counts against the share of `who` in the workers.
 */
export function ensureDaily(
  { db, searches }: World,
  day: number,
  who = `daily ${day}`,
): Promise<Level> {
  const slot = dailySlot(day);
  return db.inTurn(`daily ${day}`, async () => {
    const ready = await db.peek(slot);
    if (ready) return ready;
    const made = await searches.generate(who, difficultyOn(day), day);
    return db.transact(slot.key.join(), async (tx) => {
      const level = await tx.read(slot) ?? { ...made, title: undefined };
      tx.write(slot, level);
      return level;
    });
  });
}

/** Keeps today's and tomorrow's levels ready, from the first time that anybody asks for one. */
export async function prepareDailies(world: World): Promise<void> {
  if ((await world.db.list(DAILIES, levelSchema, { limit: 1 })).length === 0) return;
  const today = dayAt(world.now());
  for (const day of [today, addDays(today, 1)]) await ensureDaily(world, day);
}
