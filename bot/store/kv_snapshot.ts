import { join } from "node:path";
import { backup, DatabaseSync } from "node:sqlite";
import { openKvStore } from "./kv_store.ts";
import { type Entry, scan } from "./store.ts";

/** SQLite starts a copy again if the file changes between steps, so it is all one step. */
const PAGES_PER_STEP = 2 ** 31 - 1;

/** Every entry of a KV file as it was at one moment. KV has no snapshots, but its SQLite does. */
export async function* kvFileSnapshot(
  path: string,
  scratchFolder: string,
): AsyncGenerator<Entry[]> {
  const copy = join(scratchFolder, "snapshot.db");
  const source = new DatabaseSync(path, { readOnly: true, timeout: 5_000 });
  try {
    await backup(source, copy, { rate: PAGES_PER_STEP });
  } finally {
    source.close();
  }
  const store = await openKvStore(copy);
  try {
    yield* scan(store, []);
  } finally {
    await store.close();
  }
}
