/** From what a player types to a level, or to the levels that they may mean. */
import { type Status, statusesOf } from "../levels/unlocks.ts";
import type { Actor } from "./actor.ts";
import { type Catalogue, catalogueOf, type LevelSummary, withBests } from "./catalogue.ts";
import type { World } from "./needs.ts";
import { refuse } from "./problem.ts";
import { firstUnsolved, type Shelf } from "./shelves.ts";

function plain(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase();
}

/** Reads `classics/3`, `Classics 3`, a pack alone, or a number in the current pack. */
function readAddress(
  { shelves, current }: Catalogue,
  text: string,
): { shelf: Shelf; number?: number } | undefined {
  const named = (name: string): Shelf | undefined =>
    shelves.find(({ id }) => id === name) ?? shelves.find(({ title }) => plain(title) === name);
  const whole = /^\d+$/.test(text) ? undefined : named(text);
  if (whole) return { shelf: whole };
  const [, name, digits] = /^(.*?)[\s/#]*(\d*)$/s.exec(text.slice(0, 120)) ?? [];
  const shelf = name === "" && digits ? current : named(name);
  return shelf && { shelf, number: digits ? Number(digits) : undefined };
}

/** The level that the player named, by its address or its title. */
export async function findLevel(world: World, actor: Actor, typed: string): Promise<Status> {
  const catalogue = await catalogueOf(world, actor);
  const { progress } = catalogue;
  const text = plain(typed);
  const address = readAddress(catalogue, text);
  if (!address) {
    return catalogue.shelves.flatMap(({ pack }) => pack ? statusesOf(pack, progress) : [])
      .find(({ level }) => level.title && plain(level.title) === text) ??
      refuse({ code: "unknown_level", typed });
  }
  const { shelf } = address;
  const number = address.number ?? (await firstUnsolved(shelf, progress))?.place.number ?? 1;
  const [status] = number >= 1 && number <= shelf.size
    ? await shelf.statuses(progress, number, 1)
    : [];
  return status ?? refuse({ code: "out_of_range", pack: shelf.title, size: shelf.size });
}

export async function findOpenLevel(world: World, actor: Actor, typed: string): Promise<Status> {
  const level = await findLevel(world, actor, typed);
  return level.lock ? refuse({ code: "locked", level, lock: level.lock }) : level;
}

/** Searches the titles of packs in memory, and only the first levels of stored ones. */
async function matchesOf(
  { shelves, progress }: Catalogue,
  text: string,
  limit: number,
): Promise<Status[]> {
  const words = text.split(/\s+/);
  const matches = (label: string): boolean => words.every((word) => plain(label).includes(word));
  const lists = await Promise.all(shelves.map((shelf) => {
    if (shelf.pack) return shelf.statuses(progress, 1, shelf.size);
    return matches(`${shelf.id} ${shelf.title}`)
      ? shelf.statuses(progress, 1, text ? limit : 1)
      : [];
  }));
  // What can be played now comes first, then what is solved, then what is locked.
  const rank = ({ solved, lock }: Status): number => lock ? 2 : Number(solved);
  return lists.flat()
    .filter(({ level, place }) =>
      matches(`${place.pack}/${place.number} ${level.title ?? ""} ${place.title}`)
    )
    .sort((a, b) => rank(a) - rank(b));
}

export async function suggestLevels(
  world: World,
  actor: Actor,
  typed: string,
  limit: number,
): Promise<{ levels: LevelSummary[] }> {
  const catalogue = await catalogueOf(world, actor);
  const { progress } = catalogue;
  const text = plain(typed);
  const { shelf, number } = readAddress(catalogue, text) ?? {};
  const statuses = shelf
    ? await shelf.statuses(progress, Math.min(number || 1, shelf.size), limit)
    : await matchesOf(catalogue, text, limit);
  return { levels: withBests(statuses.slice(0, limit), progress) };
}
