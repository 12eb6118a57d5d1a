/** The records of imported packs. `owner` is a player's or a server's prefix. */
import { z } from "zod";
import type { Level } from "../../levels/level.ts";
import type { Key, Reader, Slot } from "../needs.ts";
import { levelSchema } from "./levels.ts";
import { sortable } from "./listing.ts";

const headSchema = z.object({
  /** Where its levels are. A pack imported again under the same id has a new one. */
  uid: z.string(),
  id: z.string(),
  title: z.string(),
  author: z.string().optional(),
  size: z.int(),
});
export type PackHead = z.infer<typeof headSchema>;

const indexSchema = z.array(headSchema);

export function packsSlot(owner: Key): Slot<PackHead[]> {
  return { key: [...owner, "packs"], schema: indexSchema };
}

export function packLevelsPrefix(owner: Key, uid: string): Key {
  return [...owner, "pack", uid];
}

export function packLevelSlot(owner: Key, uid: string, number: number): Slot<Level> {
  return { key: [...packLevelsPrefix(owner, uid), sortable(number, 4)], schema: levelSchema };
}

/** Up to `count` levels, starting with number `first`. */
export async function readPackLevels(
  reader: Reader,
  owner: Key,
  uid: string,
  first: number,
  count: number,
): Promise<Level[]> {
  const page = { after: packLevelSlot(owner, uid, first - 1).key, limit: count };
  return (await reader.list(packLevelsPrefix(owner, uid), levelSchema, page))
    .map(({ record }) => record);
}

export const UNLISTED: Key = ["unlisted"];

export const unlistedSchema = z.object({ prefix: z.array(z.string()).readonly(), at: z.number() });

/** Marks levels or offered solutions that no list names, because their pack is being imported or removed. */
export function unlistedSlot(uid: string): Slot<z.infer<typeof unlistedSchema>> {
  return { key: [...UNLISTED, uid], schema: unlistedSchema };
}
