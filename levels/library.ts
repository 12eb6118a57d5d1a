/** The packs that ship with the game. */
import { readSok } from "./formats/sok.ts";
import { type Level, type Pack, toLevel } from "./level.ts";

/** Files in `packs/`, in the order in which a player is led through them. */
const SHIPPED = ["classics"];

/** A level's place in a pack. `number` counts from 1. */
export interface Listing {
  pack: Pack;
  number: number;
  level: Level;
}

export interface Library {
  packs: Pack[];
  /** By level id. */
  listings: Map<string, Listing>;
}

export function listingsOf(pack: Pack): Listing[] {
  return pack.levels.map((level, index) => ({ pack, number: index + 1, level }));
}

export function libraryOf(packs: Pack[]): Library {
  const listings = packs.flatMap(listingsOf);
  return { packs, listings: new Map(listings.map((listing) => [listing.level.id, listing])) };
}

async function loadPack(id: string): Promise<Pack> {
  const text = await Deno.readTextFile(new URL(`packs/${id}.sok`, import.meta.url));
  const { title = id, levels } = readSok(text);
  return { id, title, levels: levels.map((level) => toLevel(level, true)) };
}

export async function loadLibrary(): Promise<Library> {
  return libraryOf(await Promise.all(SHIPPED.map(loadPack)));
}
