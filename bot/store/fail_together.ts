import type { Store } from "./store.ts";

/**
 * When a commit meets an outage, those that follow in the same turn of the event loop fail with it.
 * They are the ones queued behind it, which would otherwise each wait out a time limit in turn.
 */
export function failTogether(store: Store, isOutage: (error: unknown) => boolean): Store {
  let outage: unknown;
  return {
    ...store,
    async commit(commit) {
      if (outage) throw outage;
      try {
        return await store.commit(commit);
      } catch (error) {
        if (isOutage(error)) {
          outage = error;
          setTimeout(() => outage = undefined);
        }
        throw error;
      }
    },
  };
}
