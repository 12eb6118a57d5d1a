/**
 * A server's leaderboards. An entry's key sorts in rank order, so a page is one short read however
 * many players there are. Each player has a pointer to each of their entries.
 */
import { z } from "zod";
import type { Database } from "./database.ts";
import { guildPrefix } from "./guilds.ts";
import { playerPrefix } from "./players.ts";
import { decode, type Slot } from "./records.ts";
import { type Key, scan, writeAll } from "./store.ts";
import type { Reader, Transaction } from "./transaction.ts";

/** The leaderboard of stars. The others are named by a daily scope or a level's id. */
export const STARS = "stars";

const standingSchema = z.object({
  name: z.string(),
  /** Stars on the leaderboard of stars, and pushes on the others. */
  score: z.int(),
  /** How many of the wins behind the score had hints. */
  hinted: z.int(),
  at: z.number(),
});
export type Standing = z.infer<typeof standingSchema>;

const MAX_SCORE = 999_999;

function digits(number: number, width: number): string {
  return String(Math.floor(number)).padStart(width, "0");
}

/** Lower is better. Ties go to whoever was first. */
export function meritOf(
  board: string,
  { score, hinted }: Pick<Standing, "score" | "hinted">,
): string {
  return board === STARS
    ? digits(MAX_SCORE - score, 6) + digits(hinted, 4)
    : digits(hinted, 4) + digits(score, 6);
}

function boardPrefix(guildId: string, board: string): Key {
  return [...guildPrefix(guildId), "board", board];
}

const rankSchema = z.string();

function pointersPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "standing"];
}

function pointerSlot(playerId: string, guildId: string, board: string): Slot<string> {
  return { key: [...pointersPrefix(playerId), guildId, board], schema: rankSchema };
}

/**
 * Enters a result, unless the player's entry is as good. A total of stars is replaced whenever it
 * differs. The transaction must also change the player's profile, which guards these keys.
 */
export async function enter(
  tx: Transaction,
  guildId: string,
  board: string,
  playerId: string,
  standing: Standing,
): Promise<void> {
  const pointer = pointerSlot(playerId, guildId, board);
  const merit = meritOf(board, standing);
  const rank = `${merit}${digits(standing.at, 13)}-${playerId}`;
  const old = await tx.peek(pointer);
  if (old && (old.startsWith(merit) || (board !== STARS && old < rank))) return;
  if (old) tx.delete([...boardPrefix(guildId, board), old]);
  tx.write({ key: [...boardPrefix(guildId, board), rank], schema: standingSchema }, standing);
  tx.write(pointer, rank);
}

export interface Ranked extends Standing {
  /** Where the next page would start. */
  cursor: string;
}

export async function readStandings(
  reader: Reader,
  guildId: string,
  board: string,
  limit: number,
  cursor?: string,
): Promise<Ranked[]> {
  const prefix = boardPrefix(guildId, board);
  const entries = await reader.store.list(prefix, {
    limit,
    after: cursor ? [...prefix, cursor] : undefined,
  });
  return entries.map(({ key, value }) => ({
    ...decode(standingSchema, value),
    cursor: key[key.length - 1],
  }));
}

/** Deletes the player's entries everywhere. Their pointers go with the rest of the player. */
export async function forgetStandings(db: Database, playerId: string): Promise<void> {
  for await (const pointers of scan(db.store, pointersPrefix(playerId))) {
    await writeAll(
      db.store,
      pointers.map(({ key, value }) => {
        const [guildId, board] = key.slice(-2);
        return { key: [...boardPrefix(guildId, board), decode(rankSchema, value)], value: null };
      }),
    );
  }
}
