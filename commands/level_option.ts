/** The `level` option: what a player may type there, and what is suggested. */
import type { APIApplicationCommandOptionChoice } from "discord-api-types/v10";
import { Refusal } from "../bot/discord/refusal.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped, starLine } from "../bot/render/text.ts";
import { loadProgress, playerSlot } from "../bot/store/players.ts";
import { MAX_STARS } from "../levels/level.ts";
import { type Progress, type Status, statusesOf } from "../levels/unlocks.ts";
import type { Context } from "./command.ts";
import { levelName } from "./game/labels.ts";
import { firstUnsolved, type Shelf, shelvesOf } from "./shelves.ts";

const MAX_SUGGESTIONS = 25;

function addressOf({ place }: Status): string {
  return `${place.pack}/${place.number}`;
}

/** A lock, or the stars earned so far. */
export function badgeOf({ level, lock }: Status, progress: Progress): string {
  return lock ? "🔒" : starLine(progress.bests.get(level.id)?.stars ?? 0, MAX_STARS);
}

function plain(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase();
}

/** The pack of the player's current game, or else the first. */
export async function currentShelf(ctx: Context, shelves: Shelf[]): Promise<Shelf> {
  const player = await ctx.db.peek(playerSlot(ctx.user.id));
  return shelves.find(({ id }) => id === player?.current?.pack) ?? shelves[0];
}

interface Address {
  shelf: Shelf;
  number?: number;
}

/** Reads `classics/3`, `Classics 3`, a pack alone, or a number in the current pack. */
async function readAddress(
  ctx: Context,
  shelves: Shelf[],
  text: string,
): Promise<Address | undefined> {
  const named = (name: string): Shelf | undefined =>
    shelves.find(({ id }) => id === name) ?? shelves.find(({ title }) => plain(title) === name);
  const whole = /^\d+$/.test(text) ? undefined : named(text);
  if (whole) return { shelf: whole };
  const [, name, digits] = /^(.*?)[\s/#]*(\d*)$/s.exec(text.slice(0, 120)) ?? [];
  const shelf = name === "" && digits ? await currentShelf(ctx, shelves) : named(name);
  return shelf && { shelf, number: digits ? Number(digits) : undefined };
}

/** The level that the player named: by address, by title, or by a suggestion left as text. */
export async function findLevel(ctx: Context, typed: string): Promise<Status> {
  const [shelves, progress] = await Promise.all([
    shelvesOf(ctx),
    loadProgress(ctx.db, ctx.user.id),
  ]);
  const text = plain(typed.split(" · ")[0]);
  const address = await readAddress(ctx, shelves, text);
  if (!address) {
    const titled = ctx.library.packs.flatMap((pack) => statusesOf(pack, progress))
      .find(({ level }) => level.title && plain(level.title) === text);
    if (!titled) throw new Refusal(ctx.t.levels.unknown(escaped(typed, 60)));
    return titled;
  }
  const { shelf } = address;
  const number = address.number ?? (await firstUnsolved(shelf, progress))?.place.number ?? 1;
  const [status] = number >= 1 && number <= shelf.size
    ? await shelf.statuses(progress, number, 1)
    : [];
  if (!status) throw new Refusal(ctx.t.levels.outOfRange(escaped(shelf.title, 40), shelf.size));
  return status;
}

export function requireOpen(t: Messages, status: Status): Status {
  const { lock } = status;
  if (!lock) return status;
  throw new Refusal(t.levels.locked(levelName(t, status), t.levels.solve[lock.where](lock.solve)));
}

function labelOf(status: Status): string {
  return [addressOf(status), clip(status.level.title ?? "", 45)].filter(Boolean).join(" · ");
}

/** Searches the titles of packs in memory, and only the first levels of stored ones. */
async function matchesOf(shelves: Shelf[], progress: Progress, text: string): Promise<Status[]> {
  const words = text.split(/\s+/);
  const matches = (label: string): boolean => words.every((word) => plain(label).includes(word));
  const lists = await Promise.all(shelves.map((shelf) => {
    if (shelf.pack) return shelf.statuses(progress, 1, shelf.size);
    return matches(`${shelf.id} ${shelf.title}`)
      ? shelf.statuses(progress, 1, text ? MAX_SUGGESTIONS : 1)
      : [];
  }));
  // What can be played now comes first, then what is solved, then what is locked.
  const rank = ({ solved, lock }: Status): number => lock ? 2 : Number(solved);
  return lists.flat().filter((status) => matches(`${labelOf(status)} ${status.place.title}`))
    .sort((a, b) => rank(a) - rank(b));
}

export async function suggestLevels(
  ctx: Context,
  typed: string,
): Promise<APIApplicationCommandOptionChoice<string>[]> {
  const [shelves, progress] = await Promise.all([
    shelvesOf(ctx),
    loadProgress(ctx.db, ctx.user.id),
  ]);
  const text = plain(typed);
  const address = await readAddress(ctx, shelves, text);
  const statuses = address
    ? await address.shelf.statuses(
      progress,
      Math.min(address.number || 1, address.shelf.size),
      MAX_SUGGESTIONS,
    )
    : await matchesOf(shelves, progress, text);
  return statuses.slice(0, MAX_SUGGESTIONS).map((status) => ({
    name: `${labelOf(status)} · ${badgeOf(status, progress)}`,
    value: addressOf(status),
  }));
}
