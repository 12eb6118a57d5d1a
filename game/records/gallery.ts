/**
 * A server's gallery, and each player's own list of levels. Every order in which they can be listed
 * or searched is an index whose keys sort that way, so a page is one short read however many levels
 * there are. An index entry holds only a level's id.
 */
import { z } from "zod";
import type { Key, Slot, Transaction } from "../needs.ts";
import { unaccented } from "../searchable.ts";
import { guildPrefix } from "./guilds.ts";
import { playerPrefix } from "./players.ts";

const exhibitSchema = z.object({
  level: z.string(),
  /** Tells it from an earlier posting of the same board, which was withdrawn. */
  id: z.string(),
  /** Absent once a removed level's maker has withdrawn it. The board stays shut out. */
  maker: z.object({ id: z.string(), name: z.string() }).optional(),
  /** The words as they were posted here. The maker's own copy can have others. */
  title: z.string().optional(),
  author: z.string().optional(),
  at: z.number(),
  state: z.enum(["listed", "waiting", "removed"]),
  /** Until it is first approved: the channel to post it in and, for a thread, that thread's own. */
  channelIds: z.array(z.string()).optional(),
  tried: z.int(),
  solved: z.int(),
  likes: z.int(),
  /** Since a moderator last looked. */
  reports: z.int(),
  /** How often a moderator has looked. */
  reviews: z.int(),
});

/** A created level as one server's gallery has it. A server has one for each board. */
export type Exhibit = z.infer<typeof exhibitSchema>;

export function exhibitSlot(guildId: string, levelId: string): Slot<Exhibit> {
  return { key: [...guildPrefix(guildId), "exhibit", levelId], schema: exhibitSchema };
}

const madeSchema = z.object({
  title: z.string().optional(),
  at: z.number(),
  /** The servers whose galleries have it. */
  guilds: z.array(z.string()),
});

/** A created level as its maker's own list has it. */
export type Made = z.infer<typeof madeSchema>;

export function madePrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "made"];
}

export function madeSlot(playerId: string, levelId: string): Slot<Made> {
  return { key: [...madePrefix(playerId), levelId], schema: madeSchema };
}

/** How many players have this board among their own. At 0, copies of it start no new games. */
export function makersSlot(levelId: string): Slot<number> {
  return { key: ["makers", levelId], schema: z.int() };
}

const markSchema = z.object({
  /** The id of the exhibit. A mark on an earlier one counts for nothing. */
  exhibit: z.string(),
  tried: z.boolean().optional(),
  solved: z.boolean().optional(),
  liked: z.boolean().optional(),
  /** The exhibit's `reviews` when the player reported it. */
  reported: z.int().optional(),
});

/** One player's part in an exhibit's counts. */
export type Mark = z.infer<typeof markSchema>;

export function marksPrefix(playerId: string): Key {
  return [...playerPrefix(playerId), "mark"];
}

export function markSlot(playerId: string, guildId: string, levelId: string): Slot<Mark> {
  return { key: [...marksPrefix(playerId), guildId, levelId], schema: markSchema };
}

export type IndexName = "new" | "liked" | "review" | "removed" | "name";

export const indexEntrySchema = z.string();

/** `owner` is the prefix of a server or a player. */
export function indexPrefix(owner: Key, index: IndexName): Key {
  return [...owner, "gallery", index];
}

/** Sorts the largest first. It is short, because a button's id has to hold it. */
function descending(number: number, width: number): string {
  return (36 ** width - 1 - Math.floor(number)).toString(36).padStart(width, "0");
}

function newestFirst(at: number, levelId: string): string {
  return descending(at, 9) + levelId.slice(0, 10);
}

const MAX_INDEXED_WORDS = 8;
const MAX_INDEXED_LENGTH = 60;

/** A title, or what was typed of one, as the index of names has it. */
export function nameKey(text: string): string {
  const line = unaccented(text).replace(/[\p{Cc}\s]+/gu, " ").trim();
  return line.slice(0, MAX_INDEXED_LENGTH).toWellFormed();
}

/** A title is filed from each of its words on. Whole titles sort before parts that read the same. */
function nameKeys(owner: Key, levelId: string, title = ""): Key[] {
  const words = nameKey(title).split(" ").filter(Boolean);
  return words.slice(0, MAX_INDEXED_WORDS).map((_, from) => [
    ...indexPrefix(owner, "name"),
    words.slice(from).join(" "),
    `${from}${levelId}`,
  ]);
}

function exhibitKeys(guildId: string, exhibit: Exhibit | undefined): Key[] {
  if (!exhibit?.maker) return [];
  const { level, title, at, state, likes, reports } = exhibit;
  const owner = guildPrefix(guildId);
  const filed = (index: IndexName, rank = ""): Key => [
    ...indexPrefix(owner, index),
    rank + newestFirst(at, level),
  ];
  if (state !== "listed") return [filed(state === "waiting" ? "review" : "removed")];
  return [
    filed("new"),
    filed("liked", descending(likes, 4)),
    ...reports > 0 ? [filed("review")] : [],
    ...nameKeys(owner, level, title),
  ];
}

function madeKeys(playerId: string, levelId: string, made: Made | undefined): Key[] {
  if (!made) return [];
  const owner = playerPrefix(playerId);
  return [
    [...indexPrefix(owner, "new"), newestFirst(made.at, levelId)],
    ...nameKeys(owner, levelId, made.title),
  ];
}

function refile(tx: Transaction, levelId: string, before: Key[], after: Key[]): void {
  const isIn = (keys: Key[], key: Key): boolean => keys.some((each) => each.join() === key.join());
  for (const key of before) if (!isIn(after, key)) tx.delete(key);
  for (const key of after) {
    if (!isIn(before, key)) tx.write({ key, schema: indexEntrySchema }, levelId);
  }
}

/** Writes or deletes an exhibit, together with its index entries. */
export async function putExhibit(
  tx: Transaction,
  guildId: string,
  levelId: string,
  exhibit: Exhibit | undefined,
): Promise<void> {
  const slot = exhibitSlot(guildId, levelId);
  refile(tx, levelId, exhibitKeys(guildId, await tx.read(slot)), exhibitKeys(guildId, exhibit));
  if (exhibit) tx.write(slot, exhibit);
  else tx.delete(slot.key);
}

/** The same for a level on its maker's own list. */
export async function putMade(
  tx: Transaction,
  playerId: string,
  levelId: string,
  made: Made | undefined,
): Promise<void> {
  const slot = madeSlot(playerId, levelId);
  const before = await tx.read(slot);
  refile(tx, levelId, madeKeys(playerId, levelId, before), madeKeys(playerId, levelId, made));
  if (made) tx.write(slot, made);
  else tx.delete(slot.key);
  const gained = Number(made !== undefined) - Number(before !== undefined);
  if (gained) tx.write(makersSlot(levelId), (await tx.read(makersSlot(levelId)) ?? 0) + gained);
}
