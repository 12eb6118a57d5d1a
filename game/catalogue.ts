/** The packs that a player can see, with what they have solved and what is locked. */
import { type Status, tally } from "../levels/unlocks.ts";
import type { Actor } from "./actor.ts";
import type { Shortest } from "./bests.ts";
import { importedBests } from "./imports.ts";
import type { World } from "./needs.ts";
import { peekPlayer } from "./players.ts";
import { refuse } from "./problem.ts";
import { loadProgress, type StoredProgress } from "./progress.ts";
import type { Best } from "./records/players.ts";
import { firstUnsolved, type Shelf, shelvesOf } from "./shelves.ts";

export interface Catalogue {
  shelves: Shelf[];
  progress: StoredProgress;
  /** The pack of the player's current game, or else the first. */
  current: Shelf;
}

export async function catalogueOf(world: World, actor: Actor): Promise<Catalogue> {
  const [player, shelves, progress] = await Promise.all([
    peekPlayer(world.db, actor.id),
    shelvesOf(world, actor),
    loadProgress(world.db, actor.id),
  ]);
  const current = shelves.find(({ id }) => id === player?.current?.pack) ?? shelves[0];
  return { shelves, progress, current };
}

export interface PackSummary
  extends Pick<Shelf, "id" | "title" | "author" | "size" | "source" | "stored"> {
  /** How many more levels the player must solve before it opens. */
  toSolve: number;
  tally: { solved: number; stars: number };
}

async function summaryOf(shelf: Shelf, progress: StoredProgress): Promise<PackSummary> {
  const { id, title, author, size, source, stored, pack } = shelf;
  const toSolve = Math.max(0, (pack?.needs ?? 0) - progress.bests.size);
  const levels = await shelf.contents();
  return { id, title, author, size, source, stored, toSolve, tally: tally([{ levels }], progress) };
}

export async function listPacks(world: World, actor: Actor): Promise<{ packs: PackSummary[] }> {
  const { shelves, progress } = await catalogueOf(world, actor);
  return { packs: await Promise.all(shelves.map((shelf) => summaryOf(shelf, progress))) };
}

export interface LevelSummary extends Status {
  best?: Best;
  /** Only `browse` looks for these. */
  imported?: Shortest;
}

export function withBests(statuses: Status[], { bests }: StoredProgress): LevelSummary[] {
  return statuses.map((status) => ({ ...status, best: bests.get(status.level.id) }));
}

export interface PackPage {
  packs: PackSummary[];
  shown: PackSummary;
  levels: LevelSummary[];
  /** From 0. */
  page: number;
  pages: number;
}

/** Without a pack, it opens the current one. Without a page, at the first unsolved level. */
export async function browse(
  world: World,
  actor: Actor,
  wanted: { pack?: string; page?: number; pageSize: number },
): Promise<PackPage> {
  const { shelves, progress, current } = await catalogueOf(world, actor);
  const { pageSize } = wanted;
  const shelf = (wanted.pack ? shelves.find(({ id }) => id === wanted.pack) : current) ??
    refuse({ code: "pack_gone" });
  const pages = Math.ceil(shelf.size / pageSize);
  const unsolved = wanted.page === undefined ? await firstUnsolved(shelf, progress) : undefined;
  const page = Math.min(
    wanted.page ?? Math.floor(((unsolved?.place.number ?? 1) - 1) / pageSize),
    pages - 1,
  );
  const statuses = await shelf.statuses(progress, page * pageSize + 1, pageSize);
  if (statuses.length === 0) refuse({ code: "pack_gone" });
  const packs = await Promise.all(shelves.map((each) => summaryOf(each, progress)));
  const shown = packs[shelves.indexOf(shelf)];
  const levels = await Promise.all(
    withBests(statuses, progress).map(async (each) => (
      { ...each, imported: await importedBests(world.db, actor.id, each.level.id) }
    )),
  );
  return { packs, shown, levels, page, pages };
}
