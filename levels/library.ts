/** The packs that every player has: those that ship with the game, and the host's. */
import { readSok } from "./formats/sok.ts";
import { type Pack, type PackedLevel, packedLevels, toLevel } from "./level.ts";

type Listed = Pick<Pack, "id" | "needs" | "retired">;

/**
 * Files in `packs/`, in the order in which a player is led through them, and how many levels must
 * be solved first. A pack opens well before the last is finished, so that no level is a wall.
 */
const SHIPPED: Listed[] = [
  { id: "lessons", needs: 0 },
  { id: "porch", needs: 5 },
  { id: "cellar", needs: 15 },
  { id: "workshop", needs: 30 },
  { id: "harbour", needs: 50 },
  { id: "vault", needs: 70 },
  { id: "granary", needs: 85 },
  { id: "classics", needs: 0 },
  { id: "attic", retired: true },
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

async function loadPack(listed: Listed): Promise<Pack> {
  const text = await Deno.readTextFile(new URL(`packs/${listed.id}.sok`, import.meta.url));
  const { title = listed.id, levels } = readSok(text);
  return { ...listed, title, levels: levels.map((level) => toLevel(level, true)) };
}

export async function loadLibrary(): Promise<Library> {
  return libraryOf(await Promise.all(SHIPPED.map(loadPack)));
}
