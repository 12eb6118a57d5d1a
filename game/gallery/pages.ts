/** Reading the gallery, a page at a time. */
import type { Actor } from "../actor.ts";
import type { Key, Reader, World } from "../needs.ts";
import { peekPlayer } from "../players.ts";
import { type Exhibit, indexEntrySchema, indexPrefix, markSlot } from "../records/gallery.ts";
import { guildPrefix } from "../records/guilds.ts";
import type { Creation } from "../records/levels.ts";
import { playerPrefix } from "../records/players.ts";
import { requireGuild, requireManager } from "../venue.ts";
import { markOn } from "./marks.ts";
import { peekExhibit } from "./posting.ts";
import { versionOf } from "./review.ts";
import { readCreation } from "./starting.ts";

/** "review" has the levels that wait for approval or have been reported. */
export const GALLERY_LISTS = ["new", "liked", "mine", "review", "removed"] as const;
export type GalleryList = typeof GALLERY_LISTS[number];

export interface GalleryLevel extends Creation {
  makerId: string;
  /** Absent for one of the actor's own that is not posted here. */
  here?: Pick<Exhibit, "state" | "tried" | "solved" | "likes"> & {
    /** Only moderators are told. */
    reports?: number;
    /** What a verdict has to name. */
    version: string;
  };
}

function isForModerators(list: GalleryList): boolean {
  return list === "review" || list === "removed";
}

/** The actor's own level, or else the one that this server's gallery lets them see. */
export async function readGalleryLevel(
  reader: Reader,
  actor: Actor,
  levelId: string,
  whose: "own" | "server",
): Promise<GalleryLevel | undefined> {
  const exhibit = await peekExhibit(reader, actor, levelId);
  const isVisible = exhibit?.state === "listed" || actor.manager || exhibit?.maker?.id === actor.id;
  const makerId = whose === "own" ? actor.id : isVisible && exhibit?.maker?.id;
  if (!makerId) return undefined;
  const creation = await readCreation(reader, { creator: makerId, level: levelId }, exhibit);
  if (!creation || exhibit?.maker?.id !== makerId) return creation && { ...creation, makerId };
  const { state, tried, solved, likes } = exhibit;
  const reports = actor.manager ? exhibit.reports : undefined;
  const here = { state, tried, solved, likes, reports, version: versionOf(exhibit) };
  return { ...creation, makerId, here };
}

export interface GalleryPlace {
  list: GalleryList;
  /** Where the page starts: another page's `next` or `previous`. */
  after?: string;
  /** The level to show. It need not be on the page. */
  level?: string;
}

export interface GalleryPage {
  /** The lists that the actor may see. */
  lists: GalleryList[];
  levels: GalleryLevel[];
  next?: string;
  /** Where the page before this one starts. Absent if that is the top. */
  previous?: string;
  /** The level that was asked for or, if there is none, the page's first. */
  shown?: GalleryLevel;
  /** Whether the actor likes the level that is shown. */
  isLiked: boolean;
}

async function likes(reader: Reader, actor: Actor, levelId: string): Promise<boolean> {
  if (actor.guildId === undefined) return false;
  const [exhibit, mark] = await Promise.all([
    peekExhibit(reader, actor, levelId),
    reader.peek(markSlot(actor.id, actor.guildId, levelId)),
  ]);
  return (exhibit && markOn(exhibit, mark).liked) ?? false;
}

/** `after` is the last entry of the page before, so that page starts after the one a page above. */
async function startOfPageBefore(
  reader: Reader,
  prefix: Key,
  after: Key,
  pageSize: number,
): Promise<string | undefined> {
  const above = await reader.list(prefix, indexEntrySchema, {
    after,
    reverse: true,
    limit: pageSize,
  });
  return above.at(pageSize - 1)?.key.at(-1);
}

export async function viewGallery(
  { db }: World,
  actor: Actor,
  { list, after, level }: GalleryPlace,
  pageSize: number,
): Promise<GalleryPage> {
  if (isForModerators(list)) requireManager(actor);
  const prefix = list === "mine"
    ? indexPrefix(playerPrefix(actor.id), "new")
    : indexPrefix(guildPrefix(requireGuild(actor)), list);
  const page = { limit: pageSize + 1, after: after ? [...prefix, after] : undefined };
  const [entries, previous] = await Promise.all([
    db.list(prefix, indexEntrySchema, page),
    page.after && startOfPageBefore(db, prefix, page.after, pageSize),
    peekPlayer(db, actor.id),
  ]);
  const read = (id: string) => readGalleryLevel(db, actor, id, list === "mine" ? "own" : "server");
  const [asked, ...found] = await Promise.all([
    level ? read(level) : undefined,
    ...entries.slice(0, pageSize).map(({ record }) => read(record)),
  ]);
  const levels = found.flatMap((each) => each ?? []);
  const shown = asked ?? levels.at(0);
  return {
    lists: GALLERY_LISTS.filter((each) =>
      each === "mine" || (actor.guildId && (actor.manager || !isForModerators(each)))
    ),
    levels,
    next: entries.length > pageSize ? entries[pageSize - 1].key.at(-1) : undefined,
    previous,
    shown,
    isLiked: shown !== undefined && await likes(db, actor, shown.level.id),
  };
}
