/** From what a player types to a level, or to the levels that they may mean. */
import { firstEditionId } from "../levels/first_edition.ts";
import type { Progress, Status } from "../levels/unlocks.ts";
import type { Actor } from "./actor.ts";
import { type Catalogue, catalogueOf, type LevelSummary, withBests } from "./catalogue.ts";
import { findInGallery } from "./gallery/search.ts";
import { findCreation } from "./gallery/starting.ts";
import type { World } from "./needs.ts";
import { refuse } from "./problem.ts";
import { plain, unaccented } from "./searchable.ts";
import { firstUnsolved, type Shelf, shelvesOf, type Source } from "./shelves.ts";
import type { Puzzle } from "./stored_game.ts";

/** Reads `classics/3`, `Classics 3`, a pack alone, or a number in the current pack. */
function readAddress(
  { shelves, current }: Catalogue,
  text: string,
): { shelf: Shelf; number?: number } | undefined {
  const named = (name: string): Shelf | undefined =>
    shelves.find(({ id }) => id === name) ?? shelves.find(({ title }) => plain(title) === name) ??
      shelves.find(({ id, title }) => [id, title].map(unaccented).includes(unaccented(name)));
  const whole = /^\d+$/.test(text) ? undefined : named(text);
  if (whole) return { shelf: whole };
  const [, name, digits] = /^(.*?)[\s/#]*(\d*)$/s.exec(text.slice(0, 120)) ?? [];
  const shelf = name === "" && digits ? current : named(name);
  return shelf && { shelf, number: digits ? Number(digits) : undefined };
}

/** Levels that one search may read from one pack, however many have the same title. */
const MAX_NAMESAKES = 25;

/** A title with the very accents that were typed comes before one with others. */
async function findByTitle(
  { shelves, progress }: Catalogue,
  text: string,
): Promise<Status | undefined> {
  const wanted = unaccented(text);
  if (!wanted) return undefined;
  const found = (await Promise.all(shelves.map(async (shelf) => {
    const numbers = (await shelf.contents())
      .flatMap(({ title }, index) => title === wanted ? [index + 1] : []);
    return Promise.all(
      numbers.slice(0, MAX_NAMESAKES).map((at) => shelf.statuses(progress, at, 1)),
    );
  }))).flat(2);
  return found.find(({ level }) => plain(level.title ?? "") === text) ?? found[0];
}

async function findCreated(world: World, actor: Actor, text: string): Promise<Puzzle | undefined> {
  const ref = await findInGallery(world, actor, text);
  return ref && { level: (await findCreation(world, actor, ref)).level };
}

/** The level that the player named, by its address or its title. Packs come before the gallery. */
export async function findLevel(
  world: World,
  actor: Actor,
  typed: string,
): Promise<Status | Puzzle> {
  const catalogue = await catalogueOf(world, actor);
  const { progress } = catalogue;
  const text = plain(typed);
  const address = readAddress(catalogue, text);
  if (!address) {
    return await findByTitle(catalogue, text) ?? await findCreated(world, actor, text) ??
      refuse({ code: "unknown_level", typed });
  }
  const { shelf } = address;
  const number = address.number ?? (await firstUnsolved(shelf, progress))?.place.number ?? 1;
  const [status] = number >= 1 && number <= shelf.size
    ? await shelf.statuses(progress, number, 1)
    : [];
  return status ?? await findCreated(world, actor, text) ??
    refuse({ code: "out_of_range", pack: shelf.title, size: shelf.size });
}

export async function findOpenLevel(world: World, actor: Actor, typed: string): Promise<Puzzle> {
  const level = await findLevel(world, actor, typed);
  return "lock" in level && level.lock
    ? refuse({ code: "locked", level, lock: level.lock })
    : level;
}

/** Where the level at a first edition's address is now. Any other address stays as it is. */
export async function addressToday(world: World, actor: Actor, address: string): Promise<string> {
  const listing = world.library.listings.get(firstEditionId(address) ?? "");
  if (!listing) return address;
  // The shelf's id is not the pack's for a player who has imported a pack of that name.
  const shelf = (await shelvesOf(world, actor))
    .find(({ pack }) => pack?.levels.includes(listing.level));
  return `${shelf?.id}/${listing.place.number}`;
}

export interface Suggestion extends LevelSummary {
  source: Source;
}

interface Match {
  shelf: Shelf;
  number: number;
  /** What can be played now comes first, then what is solved, then what is locked. */
  rank: number;
}

/** The levels of a pack that have every word in their address, their title or the pack's names. */
async function matchesOn(
  shelf: Shelf,
  progress: Progress,
  words: string[],
  alias: string,
): Promise<Match[]> {
  const names = unaccented(`${shelf.title} ${alias} ${shelf.id}/`);
  // Only packs in memory have locks.
  const statuses = shelf.pack && await shelf.statuses(progress, 1, shelf.size);
  const matches = (await shelf.contents()).flatMap(({ id, title }, index) => {
    const label = `${names}${index + 1} ${title}`;
    if (!words.every((word) => label.includes(word))) return [];
    const rank = statuses?.[index].lock ? 2 : Number(progress.bests.has(id));
    return [{ shelf, number: index + 1, rank }];
  });
  // Before anything is typed, one imported pack must not crowd out the others.
  return shelf.stored && words.length === 0 ? matches.sort(byRank).slice(0, 1) : matches;
}

function byRank(a: Match, b: Match): number {
  return a.rank - b.rank;
}

/** `aliasOf` gives another name by which the player may know a pack, such as a translation. */
export async function suggestLevels(
  world: World,
  actor: Actor,
  typed: string,
  limit: number,
  aliasOf: (packTitle: string) => string = () => "",
): Promise<{ levels: Suggestion[] }> {
  const catalogue = await catalogueOf(world, actor);
  const { shelves, progress } = catalogue;
  async function read(shelf: Shelf, first: number, count: number): Promise<Suggestion[]> {
    return withBests(await shelf.statuses(progress, first, count), progress)
      .map((level) => ({ ...level, source: shelf.source }));
  }
  const { shelf, number } = readAddress(catalogue, plain(typed)) ?? {};
  if (shelf) return { levels: await read(shelf, Math.min(number || 1, shelf.size), limit) };

  const words = unaccented(typed).split(/\s+/).filter(Boolean);
  const matches = await Promise.all(
    shelves.map((each) => matchesOn(each, progress, words, aliasOf(each.title))),
  );
  const best = matches.flat().sort(byRank).slice(0, limit);
  return {
    levels: (await Promise.all(best.map((each) => read(each.shelf, each.number, 1)))).flat(),
  };
}
