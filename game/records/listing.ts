/** Reading and deleting everything under a prefix, which takes more than one trip to the store. */
import { z } from "zod";
import type { Database, Key, Listed, Reader, Slot } from "../needs.ts";

/** Well inside the 1,000 writes that a Deno KV commit holds. */
const PAGE = 500;

export async function* pagesOf<T>(
  reader: Reader,
  prefix: Key,
  schema: z.ZodType<T>,
): AsyncGenerator<Listed<T>[]> {
  let after: Key | undefined;
  while (true) {
    const page = await reader.list(prefix, schema, { after, limit: PAGE });
    if (page.length > 0) yield page;
    if (page.length < PAGE) return;
    after = page[page.length - 1].key;
  }
}

/** Every record under `prefix`, by the last part of its key. */
export async function listAll<T>(
  reader: Reader,
  prefix: Key,
  schema: z.ZodType<T>,
): Promise<Map<string, T>> {
  const records = new Map<string, T>();
  for await (const page of pagesOf(reader, prefix, schema)) {
    for (const { key, record } of page) records.set(key[key.length - 1], record);
  }
  return records;
}

/** A number as a part of a key, where it has to sort as numbers do. */
export function sortable(number: number, width: number): string {
  return String(Math.floor(number)).padStart(width, "0");
}

/**
 * Deletes the records under `prefix` for as long as `order`, the record that asks for it, exists.
 * Any replica may carry out an order, and a slow one must not delete what was written after another
 * has finished it.
 */
export async function clear(
  db: Database,
  prefix: Key,
  order: Slot<unknown>,
  keep: (key: Key) => boolean = () => false,
): Promise<void> {
  for await (const page of pagesOf(db, prefix, z.unknown())) {
    await db.transact(order.key.join(), async (tx) => {
      if (await tx.read(order) === undefined) return;
      for (const { key } of page) if (!keep(key)) tx.delete(key);
    });
  }
}
