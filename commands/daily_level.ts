/** The stored level of each day. Once stored it never changes, whatever a new release would make. */
import { levelSchema } from "../bot/store/levels.ts";
import type { Slot } from "../bot/store/records.ts";
import { addDays, dayAt, difficultyOn } from "../levels/daily.ts";
import type { Level } from "../levels/level.ts";
import type { Services } from "./command.ts";
import { generateLevel } from "./generate_level.ts";

const DAILIES = ["daily"];

export function dailySlot(day: number): Slot<Level> {
  return { key: [...DAILIES, String(day)], schema: levelSchema };
}

/** Generates and stores the day's level if nobody has. Callers take turns, so one of them works. */
export function ensureDaily(services: Services, day: number): Promise<Level> {
  return services.db.transact(`daily ${day}`, async (tx) => {
    const stored = await tx.read(dailySlot(day));
    if (stored) return stored;
    const level = {
      ...await generateLevel(services, `daily ${day}`, difficultyOn(day), day),
      title: undefined,
    };
    tx.write(dailySlot(day), level);
    return level;
  });
}

/** Keeps today's and tomorrow's levels ready, from the first time that anybody asks for one. */
export async function prepareDailies(services: Services): Promise<void> {
  if ((await services.db.store.list(DAILIES, { limit: 1 })).length === 0) return;
  const today = dayAt(services.now());
  for (const day of [today, addDays(today, 1)]) await ensureDaily(services, day);
}
