/** The packs that every player has: those that ship with the game, and the host's. */
import { readSok } from "./formats/sok.ts";
import { type Pack, type PackedLevel, packedLevels, toLevel } from "./level.ts";

/**
 * Files in `packs/`, in the order in which a player is led through them, and how many levels must
 * be solved first. A pack opens well before the last is finished, so that no level is a wall.
 */
const SHIPPED: [id: string, needs: number][] = [
  ["lessons", 0],
  ["porch", 5],
  ["cellar", 15],
  ["workshop", 30],
  ["harbour", 50],
  ["vault", 70],
  ["classics", 0],
];

export interface Library {
  shipped: Pack[];
  /** The shipped packs, then the host's. */
  packs: Pack[];
  /** The shipped levels, by id. */
  listings: Map<string, PackedLevel>;
}

export function libraryOf(shipped: Pack[], hosted: Pack[] = []): Library {
  const listings = new Map(shipped.flatMap(packedLevels).map((each) => [each.level.id, each]));
  return { shipped, packs: [...shipped, ...hosted], listings };
}

async function loadPack([id, needs]: [string, number]): Promise<Pack> {
  const text = await Deno.readTextFile(new URL(`packs/${id}.sok`, import.meta.url));
  const { title = id, levels } = readSok(text);
  return { id, title, needs, levels: levels.map((level) => toLevel(level, true)) };
}

export async function loadLibrary(): Promise<Library> {
  return libraryOf(await Promise.all(SHIPPED.map(loadPack)));
}
