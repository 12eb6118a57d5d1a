/** What a server's managers see of its life: this week's play, and the levels that wait for them. */
import { DAY_MS, dayAt, mondayOf } from "../levels/daily.ts";
import type { Actor } from "./actor.ts";
import type { Reader, Step, World } from "./needs.ts";
import {
  activePrefix,
  activeSchema,
  activeSlot,
  weekPrefix,
  weekWinsSlot,
  winsSchema,
} from "./records/activity.ts";
import { indexEntrySchema, indexPrefix } from "./records/gallery.ts";
import { guildPrefix } from "./records/guilds.ts";
import { listAll, pagesOf } from "./records/listing.ts";
import type { Turn } from "./turn.ts";
import { requireManager } from "./venue.ts";

const WEEK_MS = 7 * DAY_MS;

function weekAt(time: number): number {
  return mondayOf(dayAt(time));
}

/** For a game that is opened or won, in any mode. A crew's win is its last mover's. */
export async function noteActive({ world, tx, actor }: Turn, newWins: 0 | 1): Promise<void> {
  const { id, guildId } = actor;
  if (guildId === undefined) return;
  const week = weekAt(world.now());
  const last = await tx.read(activeSlot(id, guildId));
  if (last?.week === week && newWins === 0) return;
  if (last) tx.delete(weekWinsSlot(guildId, last.week, id).key);
  const wins = (last?.week === week ? last.wins : 0) + newWins;
  tx.write(activeSlot(id, guildId), { week, wins }, WEEK_MS);
  tx.write(weekWinsSlot(guildId, week, id), wins, WEEK_MS);
}

export async function eraseActivity(db: Reader, step: Step, playerId: string): Promise<void> {
  for await (const page of pagesOf(db, activePrefix(playerId), activeSchema)) {
    await step((tx) => {
      for (const { key, record } of page) {
        tx.delete(weekWinsSlot(key[key.length - 1], record.week, playerId).key);
      }
    });
  }
}

/** Levels to review are counted this far. */
export const MAX_COUNTED = 100;

export interface Activity {
  players: number;
  wins: number;
  toReview: number;
}

export async function viewActivity({ db, now }: World, actor: Actor): Promise<Activity> {
  const guildId = requireManager(actor);
  const [players, toReview] = await Promise.all([
    listAll(db, weekPrefix(guildId, weekAt(now())), winsSchema),
    db.list(indexPrefix(guildPrefix(guildId), "review"), indexEntrySchema, { limit: MAX_COUNTED }),
  ]);
  const wins = players.values().reduce((sum, each) => sum + each, 0);
  return { players: players.size, wins, toReview: toReview.length };
}
