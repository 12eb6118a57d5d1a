/** Finding the server's and the player's own created levels by name. */
import type { Actor } from "../actor.ts";
import type { Key, Reader, World } from "../needs.ts";
import { indexEntrySchema, indexPrefix, nameKey } from "../records/gallery.ts";
import { guildPrefix } from "../records/guilds.ts";
import { playerPrefix } from "../records/players.ts";
import { type GalleryLevel, readGalleryLevel } from "./pages.ts";
import type { CreationRef } from "./starting.ts";

const ADDRESS = /^gallery\/([0-9a-f]{20})$/;

/** Names one level, where several may have the same title. */
export function galleryAddress(levelId: string): string {
  return `gallery/${levelId}`;
}

async function idsNamed(reader: Reader, owner: Key, name: string, limit: number) {
  const prefix = indexPrefix(owner, "name");
  const found = await reader.list(prefix, indexEntrySchema, { after: [...prefix, name], limit });
  return found.filter(({ key }) => key[prefix.length].startsWith(name)).map(({ record }) => record);
}

/** Levels in whose titles `typed` stands from the start of a word. The server's come first. */
export async function searchGallery(
  { db }: World,
  actor: Actor,
  typed: string,
  limit: number,
): Promise<{ levels: GalleryLevel[] }> {
  const name = nameKey(typed);
  if (!name) return { levels: [] };
  const [posted, own] = await Promise.all([
    actor.guildId ? idsNamed(db, guildPrefix(actor.guildId), name, limit) : Array<string>(),
    idsNamed(db, playerPrefix(actor.id), name, limit),
  ]);
  const levels = await Promise.all(
    [...new Set([...posted, ...own])].slice(0, limit)
      .map((id) => readGalleryLevel(db, actor, id, posted.includes(id) ? "server" : "own")),
  );
  return { levels: levels.flatMap((each) => each && each.here?.state !== "removed" ? each : []) };
}

/** A whole title sorts before any other match, so a few are enough. */
const MAX_CANDIDATES = 10;

/** The level with this address or this whole title. It may be one that cannot be started. */
export async function findInGallery(
  world: World,
  actor: Actor,
  text: string,
): Promise<CreationRef | undefined> {
  const level = ADDRESS.exec(text)?.[1];
  if (level) {
    const posted = await readGalleryLevel(world.db, actor, level, "server");
    return { creator: posted?.makerId ?? actor.id, level };
  }
  const { levels } = await searchGallery(world, actor, text, MAX_CANDIDATES);
  const found = levels.find(({ level }) => nameKey(level.title ?? "") === nameKey(text));
  return found && { creator: found.makerId, level: found.level.id };
}
