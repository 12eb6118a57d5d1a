/** Every pack within a player's reach, behind one interface, whether in memory or in the store. */
import type { Level, Pack, PackedLevel } from "../levels/level.ts";
import { type Progress, type Status, statusesOf } from "../levels/unlocks.ts";
import type { Actor } from "./actor.ts";
import type { Database, Key, World } from "./needs.ts";
import { type Entry, entryOf, storedContents } from "./pack_contents.ts";
import { guildPrefix } from "./records/guilds.ts";
import { type PackHead, packsSlot, readPackLevels } from "./records/packs.ts";
import { playerPrefix } from "./records/players.ts";
import type { Game } from "./stored_game.ts";

export const OWNERS = ["player", "server"] as const;
export type Owner = typeof OWNERS[number];

/** Whose a pack is: an importer's, the game's own, or from the host's folder. */
export type Source = Owner | "shipped" | "host";

type Reach = Pick<Actor, "id" | "guildId">;

export interface Shelf {
  id: string;
  title: string;
  author?: string;
  size: number;
  source: Source;
  /** Present if all its levels are in memory. */
  pack?: Pack;
  /** Present if it was imported. */
  stored?: { owner: Owner; uid: string };
  /** Up to `count` levels, starting with number `first`. */
  statuses(progress: Progress, first: number, count: number): Promise<Status[]>;
  /** An entry for each level, in order. */
  contents(): Promise<Entry[]>;
}

/** Where an owner's packs are kept. There is no server in a direct message. */
function prefixOf({ id, guildId }: Reach, owner: Owner): Key | undefined {
  if (owner === "player") return playerPrefix(id);
  return guildId === undefined ? undefined : guildPrefix(guildId);
}

const entries = new WeakMap<Level[], Entry[]>();

function entriesOf(levels: Level[]): Entry[] {
  return entries.getOrInsertComputed(levels, () => levels.map(entryOf));
}

function memoryShelf(pack: Pack, source: Source): Shelf {
  const { id, title, author, levels } = pack;
  return {
    id,
    title,
    author,
    size: levels.length,
    source,
    pack,
    contents: () => Promise.resolve(entriesOf(levels)),
    statuses: (progress, first, count) =>
      Promise.resolve(statusesOf(pack, progress).slice(first - 1, first - 1 + count)),
  };
}

function storedShelf(db: Database, owner: Owner, prefix: Key, head: PackHead): Shelf {
  const { uid, id, title, author, size } = head;
  return {
    id,
    title,
    author,
    size,
    source: owner,
    stored: { owner, uid },
    contents: () => storedContents(db, prefix, head),
    async statuses({ bests }, first, count) {
      const levels = await readPackLevels(db, prefix, uid, first, count);
      return levels.map((level, index) => ({
        level,
        place: { pack: id, title, number: first + index, size },
        solved: bests.has(level.id),
      }));
    },
  };
}

/**
 * No two have the same id. Where the bot has gained a pack with the id of an imported one, the
 * imported one keeps it, because the player's games and messages use it.
 */
export async function shelvesOf({ db, library }: World, reach: Reach): Promise<Shelf[]> {
  const stored = (await Promise.all(OWNERS.map(async (owner) => {
    const prefix = prefixOf(reach, owner);
    const heads = prefix && await db.peek(packsSlot(prefix));
    return heads ? heads.map((head) => storedShelf(db, owner, prefix, head)) : [];
  }))).flat();
  const taken = new Set([...library.packs, ...stored].map(({ id }) => id));
  const inMemory = library.packs.map((pack) => {
    let { id } = pack;
    if (stored.some((shelf) => shelf.id === id)) { while (taken.has(id)) id = `host-${id}`; }
    return memoryShelf({ ...pack, id }, library.shipped.includes(pack) ? "shipped" : "host");
  });
  return [...inMemory, ...stored];
}

export const NO_PROGRESS: Progress = { bests: new Map(), unlocked: new Set() };

/** The level with this number, whether or not it is locked. */
export async function levelOn(shelf: Shelf, number: number): Promise<PackedLevel | undefined> {
  return (await shelf.statuses(NO_PROGRESS, number, 1)).at(0);
}

/**
 * The pack that a game's level came from, if it is within reach. Its id is not enough: that may by
 * now be another pack's, or have come with the level from another player.
 */
export async function shelfOf(
  world: World,
  reach: Reach,
  { level, attempt: { place } }: Game,
): Promise<Shelf | undefined> {
  if (!place) return undefined;
  const stem = (id: string): string => id.replace(/^(host-)+/, "");
  const named = (await shelvesOf(world, reach)).filter(({ id }) => stem(id) === stem(place.pack))
    .sort((a, b) => Number(b.id === place.pack) - Number(a.id === place.pack));
  for (const shelf of named) {
    const levels = shelf.pack?.levels ?? [(await levelOn(shelf, place.number))?.level];
    if (levels.some((each) => each?.id === level.id)) return shelf;
  }
  return undefined;
}

export async function firstUnsolved(shelf: Shelf, progress: Progress): Promise<Status | undefined> {
  const count = shelf.pack ? shelf.size : 100;
  for (let first = 1; first <= shelf.size; first += count) {
    const found = (await shelf.statuses(progress, first, count)).find(({ solved }) => !solved);
    if (found) return found;
  }
  return undefined;
}
