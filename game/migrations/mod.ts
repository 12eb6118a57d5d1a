/** Brings a store that an earlier release wrote up to this release's format, before play begins. */
import { z } from "zod";
import type { Key, Slot, World } from "../needs.ts";
import { FORMAT_VERSION } from "../records/format.ts";
import { pagesOf } from "../records/listing.ts";
import type { Migration, RecordStep } from "./migration.ts";
import { toFormat2 } from "./to_format_2.ts";

const MIGRATIONS: Migration[] = [toFormat2];

/** Backups leave this out, so a restored store is looked through again. */
export const MIGRATED_KEY: Key = ["migrated"];

const migratedSlot: Slot<number> = { key: MIGRATED_KEY, schema: z.int() };

function matches({ keys }: RecordStep, key: Key): boolean {
  const pattern = keys.split("/");
  return key.length === pattern.length &&
    pattern.every((part, at) => part === "*" || part === key[at]);
}

/** A record that could not be read before stays as it is. It must not keep everybody else out. */
function unlessDamaged(error: unknown): void {
  if (!(error instanceof z.ZodError)) throw error;
}

async function run(world: World, { to, steps }: Migration): Promise<void> {
  for (const root of new Set(steps.map(({ keys }) => keys.split("/")[0]))) {
    for await (const page of pagesOf(world.db, [root], z.unknown())) {
      await Promise.all(page.map(({ key, format }) => {
        const step = format < to && steps.find((each) => matches(each, key));
        // Steps on the records of one player, server or group game take turns, in key order.
        return step &&
          world.db.transact(key[1], (tx) => step.run(world, tx, key)).catch(unlessDamaged);
      }));
    }
  }
}

/** Safe to repeat, to interrupt, and to run on several replicas at once. */
export async function migrate(world: World): Promise<void> {
  const done = await world.db.peek(migratedSlot) ?? 1;
  if (done >= FORMAT_VERSION) return;
  for (const migration of MIGRATIONS) if (migration.to > done) await run(world, migration);
  await world.db.transact("", (tx) => Promise.resolve(tx.write(migratedSlot, FORMAT_VERSION)));
}
