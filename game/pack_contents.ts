/** The ids and titles of a pack's levels: enough to count wins and to search, without the boards. */
import { LRUCache } from "lru-cache";
import type { Level } from "../levels/level.ts";
import type { Database, Key } from "./needs.ts";
import { levelSchema } from "./records/levels.ts";
import { pagesOf } from "./records/listing.ts";
import { type PackHead, packLevelsPrefix } from "./records/packs.ts";
import { unaccented } from "./searchable.ts";

export interface Entry {
  id: string;
  /** As `unaccented` gives it. */
  title: string;
}

export function entryOf({ id, title = "" }: Pick<Level, "id" | "title">): Entry {
  return { id, title: unaccented(title) };
}

const namedSchema = levelSchema.pick({ id: true, title: true });

/** About what an entry takes beside its title. */
const ENTRY_BYTES = 100;

/**
 * By the pack's uid. An imported pack never changes, so no replica's copy goes out of date, and
 * autocomplete need not read thousands of levels at every key.
 */
const known = new LRUCache<string, Entry[]>({
  maxSize: 16_000_000,
  sizeCalculation: (entries) =>
    entries.reduce((bytes, { title }) => bytes + ENTRY_BYTES + 2 * title.length, 1),
});

export function storedContents(
  db: Database,
  owner: Key,
  { uid, size }: PackHead,
): Promise<Entry[]> {
  // In turn, so that a pack is read once however quickly a player types.
  return db.inTurn(`contents ${uid}`, async () => {
    const ready = known.get(uid);
    if (ready) return ready;
    const entries: Entry[] = [];
    for await (const page of pagesOf(db, packLevelsPrefix(owner, uid), namedSchema)) {
      entries.push(...page.map(({ record }) => entryOf(record)));
    }
    // Fewer are found while the pack is being removed.
    if (entries.length === size) known.set(uid, entries);
    return entries;
  });
}
