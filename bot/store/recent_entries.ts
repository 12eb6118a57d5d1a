import { LRUCache } from "lru-cache";
import type { Entry, Key } from "./store.ts";

/** The entries that a store last saw. Another process may have changed any of them since. */
export class RecentEntries {
  readonly #entries = new LRUCache<string, Entry>({
    max: 2000,
    maxSize: 1_000_000,
    maxEntrySize: 8000,
    sizeCalculation: ({ value }) => value.length + 1,
  });

  get(key: Key): Entry | undefined {
    return this.#entries.get(key.join("\0"));
  }

  set(key: Key, entry: Entry | undefined): void {
    if (entry) this.#entries.set(key.join("\0"), entry);
    else this.#entries.delete(key.join("\0"));
  }
}
