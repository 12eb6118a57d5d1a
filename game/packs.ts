/** Importing and removing packs. `unlisted.ts` says how one is written in many commits. */
import { type Level, packId } from "../levels/level.ts";
import type { Plays } from "../levels/plays.ts";
import type { Actor, Request } from "./actor.ts";
import { keepImported } from "./imports.ts";
import type { Key, World } from "./needs.ts";
import { discardOffer, openOffer, stageOffer, unlistOffer } from "./offers.ts";
import { type Asker, enrol, readPlayer } from "./players.ts";
import { type Pending, refuse } from "./problem.ts";
import { guildPrefix } from "./records/guilds.ts";
import { storable } from "./records/levels.ts";
import {
  type PackHead,
  packLevelSlot,
  packLevelsPrefix,
  packsSlot,
  unlistedSlot,
} from "./records/packs.ts";
import { playerPrefix } from "./records/players.ts";
import { type Owner, shelvesOf } from "./shelves.ts";
import { batchesOf, discard } from "./unlisted.ts";
import { requireManager } from "./venue.ts";

/** Packs that one player, or one server, may have. */
export const PACK_QUOTA = 10;

export interface NewPack {
  title: string;
  author?: string;
  levels: Level[];
  /** What the file has for each of them. */
  plays?: Plays[];
}

/** Where an owner's packs are kept, if this player may change them. */
function prefixToChange(actor: Actor, owner: Owner): Key {
  return owner === "server" ? guildPrefix(requireManager(actor)) : playerPrefix(actor.id);
}

function requireRoom(heads: PackHead[]): void {
  if (heads.length >= PACK_QUOTA) refuse({ code: "no_room_for_pack", limit: PACK_QUOTA });
}

export interface AddedPack {
  pack: PackHead;
  /** How many levels have solutions that the importer is offered as their own. */
  offered: number;
  /** The numbers of the levels whose saved games will resume, and of any for which there was no room. */
  savedGames: { kept: number[]; leftOut: number[] };
}

async function addPack(
  world: World,
  asker: Asker,
  owner: Owner,
  pack: NewPack,
): Promise<AddedPack> {
  const { db, library, now } = world;
  const { title, author, levels, plays = [] } = pack;
  const prefix = prefixToChange(asker.actor, owner);
  const uid = crypto.randomUUID();
  const marker = unlistedSlot(uid);
  const numbered = levels.map((level, index) => ({ level: storable(level), number: index + 1 }));
  const played = plays.map((each, index) => ({ ...numbered[index], ...each }));
  const solved = played.filter(({ solutions }) => solutions.length > 0);
  const saved = played.flatMap((each) => each.savedGame ? { ...each, solutions: [] } : []);
  try {
    for (const batch of batchesOf(numbered, ({ level }) => JSON.stringify(level).length)) {
      await db.transact(asker.actor.id, async (tx) => {
        await readPlayer(tx, asker);
        tx.write(marker, { prefix: packLevelsPrefix(prefix, uid), at: now() });
        for (const { number, level } of batch) tx.write(packLevelSlot(prefix, uid, number), level);
      });
    }
    await stageOffer(world, asker, uid, solved);
    const kept = await keepImported(world, asker, saved, now());
    const numbers = saved.map(({ number }) => number);
    return await db.transact(asker.actor.id, async (tx) => {
      const [heads = []] = await Promise.all([tx.read(packsSlot(prefix)), readPlayer(tx, asker)]);
      requireRoom(heads);
      // A player meets many servers, so the two kinds of id are kept apart by name.
      const name = owner === "server" ? `server ${title}` : title.replace(/^(server\b\W*)+/i, "");
      const id = packId(name, [...library.packs, ...heads].map((taken) => taken.id));
      const head = { uid, id, title, author, size: levels.length };
      tx.write(packsSlot(prefix), [...heads, head]);
      tx.delete(marker.key);
      if (solved.length > 0) openOffer(tx, asker.actor.id, uid);
      return {
        pack: head,
        offered: new Set(solved.map(({ level }) => level.id)).size,
        savedGames: { kept: numbers.slice(0, kept), leftOut: numbers.slice(kept) },
      };
    });
  } finally {
    await discard(db, uid);
    await discardOffer(world, uid);
  }
}

/** `read` fetches and reads the file. It is called only once the import has been accepted. */
export async function importPack(
  world: World,
  actor: Actor,
  owner: Owner,
  read: () => Promise<NewPack>,
  request: Request,
): Promise<Pending<AddedPack>> {
  const prefix = prefixToChange(actor, owner);
  const asker = await world.db.transactOnce(actor.id, request, async (tx, isRepeat) => {
    if (await isRepeat) refuse({ code: "already_posted" });
    requireRoom(await tx.peek(packsSlot(prefix)) ?? []);
    return enrol(tx, { actor, request });
  });
  return { finish: async () => addPack(world, asker, owner, await read()) };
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
    unlistOffer(tx, actor.id, uid, now());
  });
  await discard(db, uid);
  await discardOffer(world, uid);
  return { title: shelf.title };
}
