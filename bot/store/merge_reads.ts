import type { Entry, Key, Store } from "./store.ts";

/** Sends the reads that are asked for together as one: a round trip costs more than a key does. */
export function mergeReads(store: Store): Store {
  let open: { keys: Key[]; entries: Promise<(Entry | undefined)[]> } | undefined;
  return {
    ...store,
    async get(wanted) {
      if (!open) {
        const keys: Key[] = [];
        const entries = Promise.resolve().then(() => {
          open = undefined;
          return store.get(keys);
        });
        open = { keys, entries };
      }
      const { keys, entries } = open;
      const start = keys.length;
      keys.push(...wanted);
      return (await entries).slice(start, start + wanted.length);
    },
  };
}
