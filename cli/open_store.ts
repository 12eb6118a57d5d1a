import { getLogger } from "@logtape/logtape";
import { dirname, resolve } from "node:path";
import { reasonOf, SetupError } from "../bot/setup_error.ts";
import { openKvStore } from "../bot/store/kv_store.ts";
import type { Store } from "../bot/store/store.ts";

const log = getLogger(["sokoban", "store"]);

/** Opens what SOKOBAN_STORE names, and proves that it takes writes before a player finds out. */
export async function openStore(location: string): Promise<Store> {
  const url = location.includes("://") ? URL.parse(location) : undefined;
  if (url === null || (url && !/^https?:$/.test(url.protocol))) {
    throw new SetupError("SOKOBAN_STORE is not a kind of store. Use a file or a KV Connect URL.");
  }
  // A URL may hold a password.
  const shown = url ? url.origin + url.pathname : resolve(location);
  try {
    if (!url) await Deno.mkdir(dirname(shown), { recursive: true });
    const store = await openKvStore(url ? location : shown);
    await store.commit({ checks: [], writes: [{ key: ["probe"], value: "" }] });
    await store.commit({ checks: [], writes: [{ key: ["probe"], value: null }] });
    log.info("Games are saved in {shown}", { shown });
    return store;
  } catch (error) {
    throw new SetupError(
      `Cannot write to the store at ${shown}: ${reasonOf(error)}. ` +
        "Set SOKOBAN_STORE to a place that this user can write to.",
    );
  }
}
