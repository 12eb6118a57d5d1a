/**
 * Imported packs. A pack is too large for one commit, so its levels are written first, out of
 * sight, and one last commit lists it. A marker lets `sweepPacks` clear what a crash left between.
 */
import { z } from "zod";
import { type Level, packId } from "../../levels/level.ts";
import type { Database } from "./database.ts";
import { levelSchema, storable } from "./levels.ts";
import { decode, encode, type Slot } from "./records.ts";
import { type Key, writeAll } from "./store.ts";
import type { Reader } from "./transaction.ts";

/** Packs that one player, or one server, may have. */
export const PACK_QUOTA = 10;

/** Longer than any import lives: its interaction's token lasts fifteen minutes. */
const ABANDONED_MS = 20 * 60_000;

const headSchema = z.object({
  /** Where its levels are. A pack imported again under the same id has a new one. */
  uid: z.string(),
  id: z.string(),
  title: z.string(),
  author: z.string().optional(),
  size: z.int(),
});
export type PackHead = z.infer<typeof headSchema>;

const indexSchema = z.array(headSchema);

/** `owner` is a player's or a server's prefix. */
function indexSlot(owner: Key): Slot<PackHead[]> {
  return { key: [...owner, "packs"], schema: indexSchema };
}

function levelsPrefix(owner: Key, uid: string): Key {
  return [...owner, "pack", uid];
}

function levelSlot(owner: Key, uid: string, number: number): Slot<Level> {
  const key = [...levelsPrefix(owner, uid), String(number).padStart(4, "0")];
  return { key, schema: levelSchema };
}

const markerSchema = z.object({ prefix: z.array(z.string()).readonly(), at: z.number() });

function markerSlot(uid: string): Slot<z.infer<typeof markerSchema>> {
  return { key: ["unlisted", uid], schema: markerSchema };
}

export async function listPacks(reader: Reader, owner: Key): Promise<PackHead[]> {
  return await reader.peek(indexSlot(owner)) ?? [];
}

/** Up to `count` levels, starting with number `first`. */
export async function readPackLevels(
  reader: Reader,
  owner: Key,
  uid: string,
  first: number,
  count: number,
): Promise<Level[]> {
  const after = levelSlot(owner, uid, first - 1).key;
  const entries = await reader.store.list(levelsPrefix(owner, uid), { after, limit: count });
  return entries.map(({ value }) => decode(levelSchema, value));
}

/** Deletes a pack's levels if its marker is still there, which means that it is not listed. */
async function discard(db: Database, uid: string): Promise<void> {
  const marker = markerSlot(uid);
  const found = await db.peek(marker);
  if (!found) return;
  await db.clear(found.prefix);
  await writeAll(db.store, [{ key: marker.key, value: null }]);
}

export interface NewPack {
  owner: Key;
  /** What its id is made from, and the ids that it must not have. */
  name: string;
  takenIds: string[];
  title: string;
  author?: string;
  levels: Level[];
}

/** Resolves to nothing if the owner has no room for another pack. */
export async function addPack(
  db: Database,
  pack: NewPack,
  now: number,
): Promise<PackHead | undefined> {
  const { owner, title, author, levels } = pack;
  const uid = crypto.randomUUID();
  const marker = markerSlot(uid);
  try {
    await writeAll(db.store, [
      { key: marker.key, value: encode({ prefix: levelsPrefix(owner, uid), at: now }) },
      ...levels.map((level, index) => ({
        key: levelSlot(owner, uid, index + 1).key,
        value: encode(storable(level)),
      })),
    ]);
    return await db.transact(owner.join(), async (tx) => {
      const [heads = [], first] = await Promise.all([
        tx.read(indexSlot(owner)),
        tx.read(levelSlot(owner, uid, 1)),
      ]);
      const listed = heads.find((head) => head.uid === uid);
      if (listed || heads.length >= PACK_QUOTA) return listed;
      if (!first) throw new Error("The pack's owner was forgotten during the import");
      const id = packId(pack.name, [...pack.takenIds, ...heads.map((head) => head.id)]);
      const head = { uid, id, title, author, size: levels.length };
      tx.write(indexSlot(owner), [...heads, head]);
      tx.delete(marker.key);
      return head;
    });
  } finally {
    await discard(db, uid);
  }
}

export async function removePack(
  db: Database,
  owner: Key,
  uid: string,
  now: number,
): Promise<void> {
  await db.transact(owner.join(), async (tx) => {
    const heads = await tx.read(indexSlot(owner)) ?? [];
    if (!heads.some((head) => head.uid === uid)) return;
    tx.write(indexSlot(owner), heads.filter((head) => head.uid !== uid));
    tx.write(markerSlot(uid), { prefix: levelsPrefix(owner, uid), at: now });
  });
  await discard(db, uid);
}

/** Deletes the levels of imports and removals that were cut short. */
export async function sweepPacks(db: Database, now: number): Promise<void> {
  for (const [uid, { at }] of await db.all(["unlisted"], markerSchema)) {
    if (now - at > ABANDONED_MS) await discard(db, uid);
  }
}
