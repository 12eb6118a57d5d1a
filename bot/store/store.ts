/** The small interface under which every back end sits: ordered keys, text values, checked commits. */
import { storedKeySize } from "./key_bytes.ts";

/** Keys sort part by part, each part by its UTF-8 bytes. */
export type Key = readonly string[];

export interface Entry {
  key: Key;
  value: string;
  /** Opaque. Changes whenever the key is written. */
  version: string;
}

/** Holds if the key is still at this version; `null` means that it must be absent. */
export interface Check {
  key: Key;
  version: string | null;
}

export interface Write {
  key: Key;
  /** `null` deletes the key. */
  value: string | null;
  /** Milliseconds after which the store may drop the key. It can stay readable for longer. */
  expireIn?: number;
}

export interface Commit {
  checks: Check[];
  writes: Write[];
}

export interface Page {
  /** Start with the first key after this one. */
  after?: Key;
  /** List in reverse key order, in which the keys after a key are the smaller ones. */
  reverse?: boolean;
  limit: number;
}

export interface Store {
  /** The entries at these keys, in the same order. */
  get(keys: readonly Key[]): Promise<(Entry | undefined)[]>;
  /** The entries whose keys extend `prefix`, in key order. `prefix` itself is not among them. */
  list(prefix: Key, page: Page): Promise<Entry[]>;
  /** Writes everything durably, or nothing and returns false if a check fails. */
  commit(commit: Commit): Promise<boolean>;
  close(): Promise<void>;
}

/** Every entry under `prefix`, a page at a time. */
export async function* scan(store: Store, prefix: Key): AsyncGenerator<Entry[]> {
  const limit = 500;
  let after: Key | undefined;
  while (true) {
    const entries = await store.list(prefix, { after, limit });
    if (entries.length > 0) yield entries;
    if (entries.length < limit) return;
    after = entries[entries.length - 1].key;
  }
}

/** Well inside the 1,000 writes, 800 KiB and 80 KiB of keys that a Deno KV commit holds. */
const BATCH = { writes: 500, characters: 200_000, keyBytes: 64_000 };

/** Makes unchecked writes in order, in as many commits as it takes. */
export async function writeAll(
  store: Store,
  writes: Iterable<Write> | AsyncIterable<Write>,
): Promise<void> {
  let batch: Write[] = [];
  let characters = 0;
  let keyBytes = 0;
  for await (const write of writes) {
    const size = write.key.join().length + (write.value?.length ?? 0);
    const keySize = storedKeySize(write.key);
    const isFull = batch.length === BATCH.writes || characters + size > BATCH.characters ||
      keyBytes + keySize > BATCH.keyBytes;
    if (isFull) {
      await store.commit({ checks: [], writes: batch });
      batch = [];
      characters = 0;
      keyBytes = 0;
    }
    batch.push(write);
    characters += size;
    keyBytes += keySize;
  }
  if (batch.length > 0) await store.commit({ checks: [], writes: batch });
}
