import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { failTogether } from "./fail_together.ts";
import { mergeCommits } from "./merge_commits.ts";
import type { Entry, Key, Store } from "./store.ts";

/** The most keys that one `getMany` takes. */
const KEYS_PER_READ = 10;

/** Enough for the file's thread to keep writing while this one reads a wave of presses. */
const FILE_COMMITS_AT_ONCE = 8;

// Values are kept as UTF-8, because KV may store a string at two bytes for every character.
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const keySchema = z.array(z.string());

/** Short enough for a press to be answered within Discord's three seconds. */
const LOCK_PATIENCE_MS = 2_000;

function isLocked(error: unknown): boolean {
  return error instanceof Error && error.message.includes("database is locked");
}

/** KV does not wait when another process is writing to its file. A locked attempt changed nothing. */
async function whenUnlocked<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  while (true) {
    try {
      return await attempt();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error;
      await sleep(Math.random() * 10);
    }
  }
}

function toEntry(key: Key, found: Deno.KvEntryMaybe<Uint8Array>): Entry | undefined {
  if (found.versionstamp === null) return undefined;
  return { key, value: decoder.decode(found.value), version: found.versionstamp };
}

function storeOver(kv: Deno.Kv): Store {
  return {
    async get(keys) {
      const reads: Promise<Deno.KvEntryMaybe<Uint8Array>[]>[] = [];
      for (let start = 0; start < keys.length; start += KEYS_PER_READ) {
        const some = keys.slice(start, start + KEYS_PER_READ);
        reads.push(whenUnlocked(() => kv.getMany<Uint8Array[]>(some)));
      }
      return (await Promise.all(reads)).flat().map((found, index) => toEntry(keys[index], found));
    },

    async list(prefix, { after, reverse, limit }) {
      // No key lies between `after` and `after` extended by an empty part.
      const bound = after && (reverse ? { end: after } : { start: [...after, ""] });
      const found = await whenUnlocked(() =>
        Array.fromAsync(kv.list<Uint8Array>({ prefix, ...bound }, { limit, reverse }))
      );
      return found.map(({ key, value, versionstamp }) => ({
        key: keySchema.parse(key),
        value: decoder.decode(value),
        version: versionstamp,
      }));
    },

    async commit({ checks, writes }) {
      const atomic = kv.atomic();
      for (const { key, version } of checks) atomic.check({ key, versionstamp: version });
      for (const { key, value, expireIn } of writes) {
        if (value === null) atomic.delete(key);
        else atomic.set(key, encoder.encode(value), { expireIn });
      }
      return (await whenUnlocked(() => atomic.commit())).ok;
    },

    close: () => Promise.resolve(kv.close()),
  };
}

/** Opens Deno KV at a file, a KV Connect URL or `:memory:`. */
export async function openKvStore(location: string): Promise<Store> {
  const isRemote = /^https?:/.test(location);
  const limits = { checks: isRemote ? 10 : 100, writes: 1000, bytes: 800 * 1024 };
  const kv = await whenUnlocked(() => Deno.openKv(location));
  const store = storeOver(kv);
  return mergeCommits(failTogether(store, isLocked), limits, isRemote ? 1 : FILE_COMMITS_AT_ONCE);
}
