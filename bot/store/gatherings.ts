/** Races and shared boards: records that name several players, any of whom may ask to be forgotten. */
import { z } from "zod";
import type { Level } from "../../levels/level.ts";
import { type GameRef, headSlot, placeSchema } from "./attempts.ts";
import type { Database } from "./database.ts";
import { levelSchema } from "./levels.ts";
import { playerPrefix } from "./players.ts";
import type { Slot } from "./records.ts";
import { isIn } from "./scopes.ts";
import type { Transaction } from "./transaction.ts";

const runnerSchema = z.object({
  id: z.string(),
  name: z.string(),
  joinedAt: z.number(),
  result: z.object({ score: z.int(), hinted: z.int(), at: z.number() }).optional(),
});
export type Runner = z.infer<typeof runnerSchema>;

const raceSchema = z.object({ place: placeSchema.optional(), runners: z.array(runnerSchema) });
export type Race = z.infer<typeof raceSchema>;

export function raceSlot(scope: string): Slot<Race> {
  return { key: ["race", scope], schema: raceSchema };
}

export function raceLevelSlot(scope: string): Slot<Level> {
  return { key: ["race", scope, "level"], schema: levelSchema };
}

const joinedSchema = z.object({ scope: z.string(), level: z.string() });

/** Notes that a race or a shared board names the player. */
export function noteJoined(tx: Transaction, playerId: string, { scope, level }: GameRef): void {
  const key = [...playerPrefix(playerId), "joined", `${scope}.${level}`];
  tx.write({ key, schema: joinedSchema }, { scope, level });
}

async function leave(tx: Transaction, ref: GameRef): Promise<void> {
  const isOther = ({ id }: { id: string }): boolean => id !== ref.owner;
  if (isIn("race", ref)) {
    const race = await tx.read(raceSlot(ref.scope));
    if (race) tx.write(raceSlot(ref.scope), { ...race, runners: race.runners.filter(isOther) });
    return;
  }
  const head = await tx.read(headSlot(ref));
  if (!head?.shared) return;
  const { crew, last } = head.shared;
  const shared = {
    ...head.shared,
    crew: crew.filter(isOther),
    last: last && isOther(last) ? last : undefined,
  };
  tx.write(headSlot(ref), { ...head, shared });
}

export async function forgetGatherings(db: Database, playerId: string): Promise<void> {
  for (
    const joined of (await db.all([...playerPrefix(playerId), "joined"], joinedSchema)).values()
  ) {
    await db.transact(joined.scope, (tx) => leave(tx, { ...joined, owner: playerId }));
  }
}
