/**
 * What a file brings is too large for one commit, so it is written out of sight, and one last commit
 * lists it. A marker lets `sweepUnlisted` clear what a crash left between.
 */
import type { Database, World } from "./needs.ts";
import { clear, listAll } from "./records/listing.ts";
import { UNLISTED, unlistedSchema, unlistedSlot } from "./records/packs.ts";

/** Longer than any import lives: its interaction's token lasts fifteen minutes. */
const ABANDONED_MS = 20 * 60_000;

/** Well inside the 1,000 writes and 800 KiB that a Deno KV commit holds. */
const BATCH = { items: 500, characters: 150_000 };

export function* batchesOf<T>(items: T[], sizeOf: (item: T) => number): Generator<T[]> {
  let batch: T[] = [];
  let characters = 0;
  for (const item of items) {
    batch.push(item);
    characters += sizeOf(item);
    if (batch.length < BATCH.items && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Deletes what a marker names if it is still there, which means that it is not listed. */
export async function discard(db: Database, id: string): Promise<void> {
  const marker = unlistedSlot(id);
  const found = await db.peek(marker);
  if (!found) return;
  await clear(db, found.prefix, marker);
  await db.transact(id, (tx) => Promise.resolve(tx.delete(marker.key)));
}

/** Deletes what is left of imports and removals that were cut short. */
export async function sweepUnlisted({ db, now }: World): Promise<void> {
  for (const [id, { at }] of await listAll(db, UNLISTED, unlistedSchema)) {
    if (now() - at > ABANDONED_MS) await discard(db, id);
  }
}
