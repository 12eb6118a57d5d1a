/** Saving a race, with a note in the same commit that its message has to be drawn again. */
import { DAY_MS } from "../levels/daily.ts";
import { LIFE_DAYS } from "./group_games.ts";
import type { Database, Transaction } from "./needs.ts";
import {
  groupRefSchema,
  joinedPrefix,
  type Race,
  raceSlot,
  redrawSlot,
} from "./records/group_games.ts";
import { listAll } from "./records/listing.ts";

/** All changes share the one note at this time, so that one edit shows them all. */
export const AT_ONCE = 0;

export function askForRedraw(tx: Transaction, scope: string, { posted }: Race, at: number): void {
  if (!posted || posted.lost) return;
  // It expires in case the host takes the bot's token away, after which nothing reads it.
  tx.write(redrawSlot(scope, at), { scope, channel: posted.channel, at }, LIFE_DAYS * DAY_MS);
}

export function saveRunners(tx: Transaction, scope: string, race: Race): void {
  tx.write(raceSlot(scope), { ...race, revision: race.revision + 1 });
  askForRedraw(tx, scope, race, AT_ONCE);
}

/** For when a player is taken off a server's standings, or put back. */
export async function redrawRacesOf(
  db: Database,
  guildId: string,
  playerId: string,
): Promise<void> {
  const joined = await listAll(db, joinedPrefix(playerId), groupRefSchema);
  await Promise.all(
    joined.values().map(({ scope }) =>
      db.transact(scope, async (tx) => {
        const race = await tx.read(raceSlot(scope));
        if (race?.guildId === guildId) saveRunners(tx, scope, race);
      })
    ),
  );
}
