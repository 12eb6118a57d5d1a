/** The whole of a store's data, as opposed to its bookkeeping: taking it out and putting it in. */
import { MIGRATED_KEY } from "../../game/migrations/mod.ts";
import type { Saved } from "./backup_format.ts";
import { marker, MARKER_KEY } from "./format_marker.ts";
import { type Key, scan, type Store, writeAll } from "./store.ts";
import { TILES_ROOT } from "./tile_records.ts";

export function isMarker(key: Key): boolean {
  return key[0] === MARKER_KEY[0];
}

export function isData(key: Key): boolean {
  return !isMarker(key) && !["receipt", MIGRATED_KEY[0], TILES_ROOT].includes(key[0]);
}

/** What an interrupted restore left does not count. */
export async function holdsData(store: Store): Promise<boolean> {
  const [entry] = await store.get([MARKER_KEY]);
  if (entry?.value === marker("restoring").value) return false;
  for await (const entries of scan(store, [])) {
    if (entries.some(({ key }) => isData(key))) return true;
  }
  return false;
}

/** This takes many commits, so the marker keeps bots and backups away until the last. */
export async function replaceData(store: Store, records: AsyncIterable<Saved>): Promise<void> {
  await writeAll(store, [marker("restoring")]);
  for await (const entries of scan(store, [])) {
    const old = entries.filter(({ key }) => !isMarker(key));
    await writeAll(store, old.map(({ key }) => ({ key, value: null })));
  }
  await writeAll(store, records);
  await writeAll(store, [marker("whole")]);
}
