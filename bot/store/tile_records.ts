/** What replicas tell each other about the tiles: their ids, and whose turn it is to ask Discord. */
import { createHash } from "node:crypto";
import { z } from "zod";
import { TILE_NAMES } from "../render/tile_set.ts";
import { StoreDatabase } from "./database.ts";
import type { Store } from "./store.ts";

/** Backups leave these records out, since Discord can always be asked again. */
export const TILES_ROOT = "tiles";

/** During an upgrade, replicas with different tiles run side by side. Each set has its records. */
const PREFIX = [
  TILES_ROOT,
  createHash("sha256").update(TILE_NAMES.join()).digest("hex").slice(0, 16),
];

const recordSchema = z.object({
  /** The application's, in lower case. A replica without a token knows its application by this. */
  publicKey: z.string(),
  /** By name, the tiles that Discord was last seen to have. */
  ids: z.record(z.string(), z.string()),
  /** The replica that asked Discord last, or is asking now. */
  replica: z.string(),
  /** No other replica asks before this time: that one is at work, or Discord said to wait. */
  blockedUntil: z.number(),
  /** When it is time to ask again. A replica that has just started does not wait for this. */
  dueAt: z.number(),
});
export type TileRecord = z.infer<typeof recordSchema>;

export class TileRecords {
  readonly #db: StoreDatabase;

  constructor(store: Store) {
    this.#db = new StoreDatabase(store);
  }

  /** The record of the application with this public key or, without one, with this id. */
  async find(publicKey?: string, applicationId?: string): Promise<TileRecord | undefined> {
    const all = await this.#db.list(PREFIX, recordSchema, { limit: 100 });
    return all.find(({ key, record }) =>
      publicKey ? record.publicKey === publicKey : key.at(-1) === applicationId
    )?.record;
  }

  /** Saves what `change` makes of a record, if anything. Of replicas that race, one goes first. */
  update(
    applicationId: string,
    change: (record?: TileRecord) => TileRecord | undefined,
  ): Promise<TileRecord | undefined> {
    const slot = { key: [...PREFIX, applicationId], schema: recordSchema };
    return this.#db.transact(applicationId, async (tx) => {
      const changed = change(await tx.read(slot));
      if (changed) tx.write(slot, changed);
      return changed;
    });
  }
}
