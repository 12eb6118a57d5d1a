/**
 * Importing and removing packs. A pack is too large for one commit, so its levels are written
 * first, out of sight, and one last commit lists it. A marker lets `sweepPacks` clear what a crash
 * left between.
 */
import { type Level, packId } from "../levels/level.ts";
import type { Actor, Request } from "./actor.ts";
import type { Database, Key, World } from "./needs.ts";
import { type Asker, enrol, readPlayer } from "./players.ts";
import { type Pending, refuse } from "./problem.ts";
import { guildPrefix } from "./records/guilds.ts";
import { storable } from "./records/levels.ts";
import { clear, listAll } from "./records/listing.ts";
import {
  type PackHead,
  packLevelSlot,
  packLevelsPrefix,
  packsSlot,
  UNLISTED,
  unlistedSchema,
  unlistedSlot,
} from "./records/packs.ts";
import { playerPrefix } from "./records/players.ts";
import { type Owner, shelvesOf } from "./shelves.ts";
import { requireManager } from "./venue.ts";

/** Packs that one player, or one server, may have. */
export const PACK_QUOTA = 10;

/** Longer than any import lives: its interaction's token lasts fifteen minutes. */
const ABANDONED_MS = 20 * 60_000;

/** Well inside the 1,000 writes and 800 KiB that a Deno KV commit holds. */
const BATCH = { levels: 500, characters: 150_000 };

export interface NewPack {
  title: string;
  author?: string;
  levels: Level[];
}

/** Where an owner's packs are kept, if this player may change them. */
function prefixToChange(actor: Actor, owner: Owner): Key {
  return owner === "server" ? guildPrefix(requireManager(actor)) : playerPrefix(actor.id);
}

function requireRoom(heads: PackHead[]): void {
  if (heads.length >= PACK_QUOTA) refuse({ code: "no_room_for_pack", limit: PACK_QUOTA });
}

/** Deletes a pack's levels if its marker is still there, which means that it is not listed. */
async function discard(db: Database, uid: string): Promise<void> {
  const marker = unlistedSlot(uid);
  const found = await db.peek(marker);
  if (!found) return;
  await clear(db, found.prefix, marker);
  await db.transact(uid, (tx) => Promise.resolve(tx.delete(marker.key)));
}

function* batchesOf(levels: Level[]): Generator<[number: number, level: Level][]> {
  let batch: [number, Level][] = [];
  let characters = 0;
  for (const [index, level] of levels.map(storable).entries()) {
    batch.push([index + 1, level]);
    characters += JSON.stringify(level).length;
    if (batch.length < BATCH.levels && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function addPack(world: World, asker: Asker, owner: Owner, pack: NewPack): Promise<PackHead> {
  const { db, library, now } = world;
  const { title, author, levels } = pack;
  const prefix = prefixToChange(asker.actor, owner);
  const uid = crypto.randomUUID();
  const marker = unlistedSlot(uid);
  try {
    for (const batch of batchesOf(levels)) {
      await db.transact(asker.actor.id, async (tx) => {
        await readPlayer(tx, asker);
        tx.write(marker, { prefix: packLevelsPrefix(prefix, uid), at: now() });
        for (const [number, level] of batch) tx.write(packLevelSlot(prefix, uid, number), level);
      });
    }
    return await db.transact(asker.actor.id, async (tx) => {
      const [heads = []] = await Promise.all([tx.read(packsSlot(prefix)), readPlayer(tx, asker)]);
      requireRoom(heads);
      // A player meets many servers, so the two kinds of id are kept apart by name.
      const name = owner === "server" ? `server ${title}` : title.replace(/^(server\b\W*)+/i, "");
      const id = packId(name, [...library.packs, ...heads].map((taken) => taken.id));
      const head = { uid, id, title, author, size: levels.length };
      tx.write(packsSlot(prefix), [...heads, head]);
      tx.delete(marker.key);
      return head;
    });
  } finally {
    await discard(db, uid);
  }
}

/** `read` fetches and reads the file. It is called only once the import has been accepted. */
export async function importPack(
  world: World,
  actor: Actor,
  owner: Owner,
  read: () => Promise<NewPack>,
  request: Request,
): Promise<Pending<{ pack: PackHead }>> {
  const prefix = prefixToChange(actor, owner);
  const asker = await world.db.transactOnce(actor.id, request, async (tx, isRepeat) => {
    if (await isRepeat) refuse({ code: "already_posted" });
    requireRoom(await tx.peek(packsSlot(prefix)) ?? []);
    return enrol(tx, { actor, request });
  });
  return { finish: async () => ({ pack: await addPack(world, asker, owner, await read()) }) };
}

export async function removePack(
  world: World,
  actor: Actor,
  uid: string,
  request: Request,
): Promise<{ title: string }> {
  const { db, now } = world;
  const shelf = (await shelvesOf(world, actor)).find(({ stored }) => stored?.uid === uid);
  if (!shelf?.stored) refuse({ code: "pack_gone" });
  const prefix = prefixToChange(actor, shelf.stored.owner);
  await db.transactOnce(actor.id, request, async (tx) => {
    const [heads = []] = await Promise.all([
      tx.read(packsSlot(prefix)),
      readPlayer(tx, { actor, request }),
    ]);
    if (!heads.some((head) => head.uid === uid)) return;
    tx.write(packsSlot(prefix), heads.filter((head) => head.uid !== uid));
    tx.write(unlistedSlot(uid), { prefix: packLevelsPrefix(prefix, uid), at: now() });
  });
  await discard(db, uid);
  return { title: shelf.title };
}

/** Deletes the levels of imports and removals that were cut short. */
export async function sweepPacks({ db, now }: World): Promise<void> {
  for (const [uid, { at }] of await listAll(db, UNLISTED, unlistedSchema)) {
    if (now() - at > ABANDONED_MS) await discard(db, uid);
  }
}
