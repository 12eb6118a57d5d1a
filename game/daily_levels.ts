/** The stored level of each day. Once stored it never changes, whatever a new release would make. */
import { addDays, dayAt, difficultyOn } from "../levels/daily.ts";
import type { Level } from "../levels/level.ts";
import type { World } from "./needs.ts";
import { DAILIES, dailySlot, levelSchema } from "./records/levels.ts";

/** Generates and stores the day's level if nobody has. Callers take turns, so one of them works. */
export function ensureDaily({ db, searches }: World, day: number): Promise<Level> {
  const slot = dailySlot(day);
  const who = `daily ${day}`;
  return db.inTurn(who, async () => {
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
