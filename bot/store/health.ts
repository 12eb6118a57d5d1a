import { within } from "../within.ts";
import { encode } from "../../game/records/format.ts";
import type { Store } from "./store.ts";

const DEADLINE_MS = 2000;

/** Anybody can ask, so an answer is reused for this long. */
const FRESH_MS = 500;

/** Returns a test of whether the store takes a write. The key is one that backups leave out. */
export function healthOf(store: Store): () => Promise<boolean> {
  const probe = { key: ["receipt", "health"], value: encode(true), expireIn: 60_000 };
  let latest: Promise<boolean> | undefined;
  let staleAt = Infinity;
  return async () => {
    if (!latest || performance.now() >= staleAt) {
      staleAt = Infinity;
      latest = store.commit({ checks: [], writes: [probe] }).catch(() => false)
        .finally(() => staleAt = performance.now() + FRESH_MS);
    }
    return await within(DEADLINE_MS, latest) ?? false;
  };
}

export async function healthResponse(isHealthy: () => Promise<boolean>): Promise<Response> {
  return await isHealthy()
    ? new Response("ok\n")
    : new Response("The store is not taking writes.\n", { status: 503 });
}
