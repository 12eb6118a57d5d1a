/** Deno KV's limits on a record. They hold for every store, so that a backup restores into any. */
import { Buffer } from "node:buffer";
import { storedKeySize } from "./key_bytes.ts";
import type { Store, Write } from "./store.ts";

const MAX_KEY_BYTES = 2048;
const MAX_VALUE_BYTES = 65_536;

export function valueFits(value: string): boolean {
  return Buffer.byteLength(value) <= MAX_VALUE_BYTES;
}

/** Why no store takes this record, if none does. */
export function sizeFault({ key, value }: Write): string | undefined {
  if (key.length === 0) return "a key is empty";
  if (storedKeySize(key) > MAX_KEY_BYTES) {
    return `a key is too large (a store takes ${MAX_KEY_BYTES} bytes)`;
  }
  if (value === null || valueFits(value)) return undefined;
  return `the record at ${
    JSON.stringify(key)
  } is too large (a store takes ${MAX_VALUE_BYTES} bytes)`;
}

/** For a back end that would take more than Deno KV does. */
export function refuseOversized(store: Store): Store {
  return {
    ...store,
    commit(commit) {
      const fault = commit.writes.map(sizeFault).find(Boolean);
      return fault ? Promise.reject(new RangeError(`Cannot save: ${fault}`)) : store.commit(commit);
    },
  };
}
