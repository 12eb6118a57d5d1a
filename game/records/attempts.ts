/** A stored game: one level, in one scope, with its history. */
import { z } from "zod";
import type { Route } from "../../engine/route.ts";
import { DIRECTIONS } from "../../engine/rules.ts";
import { DIFFICULTIES } from "../../levels/generator/difficulty.ts";
import type { Level } from "../../levels/level.ts";
import type { GameRef } from "../game_ref.ts";
import type { Key, Slot, Transaction } from "../needs.ts";
import { levelSchema } from "./levels.ts";
import { longTextSchema, readLongText, writeLongText } from "./long_text.ts";
import { packSquares, unpackSquares } from "./packed_squares.ts";
import { lookSchema, playerPrefix } from "./players.ts";
import { bestsSchema } from "./scores.ts";
import { memberSchema } from "./wins.ts";

export const placeSchema = z.object({
  pack: z.string(),
  title: z.string(),
  number: z.int(),
  size: z.int(),
});

/** One try at a shared board: from its start, or a reset, to the next reset. */
const trySchema = z.object({
  /** Everyone who has moved in it. */
  crew: z.array(memberSchema),
  /** A hint has been shown in it. */
  hinted: z.boolean().optional(),
  /** Whose its latest moves are. A run begins after `from` moves, and lasts until the next. */
  runs: z.array(z.object({ id: z.string(), from: z.int() })).default([]),
});
export type Try = z.infer<typeof trySchema>;

const sharedSchema = lookSchema.extend({
  ...trySchema.shape,
  /** Absent on a board from format 1, whose buttons name its starter. "" once they are forgotten. */
  starter: z.string().optional(),
  /** The try on the other side of the last reset, which undoing or redoing that reset brings back. */
  otherTry: trySchema.optional(),
  /** Who changed the board last, and the revision from which every change has been theirs. */
  last: memberSchema.extend({ since: z.int() }).optional(),
});
export type Shared = z.infer<typeof sharedSchema>;

const postingSchema = z.object({ channel: z.string(), message: z.string(), request: z.string() });
export type Posting = z.infer<typeof postingSchema>;

export const headSchema = z.object({
  /** The pack that the level was opened from. */
  place: placeSchema.optional(),
  /** Present if the level was dealt at random. */
  difficulty: z.enum(DIFFICULTIES).optional(),
  /** The level does not ship with the game, so the attempt has its own copy. */
  copied: z.boolean().optional(),
  presses: longTextSchema,
  cursor: z.int(),
  /** Counts changes to the history, so this record changes whenever one of its pages does. */
  revision: z.int(),
  /** Present on a shared board. */
  shared: sharedSchema.optional(),
  /** When a race or a shared board is deleted. */
  endsAt: z.number().optional(),
  /** In a race, its deadline. */
  closesAt: z.number().optional(),
  /** Where in `presses` the tries start that began with a file's moves, which may be anybody's. */
  fileTries: z.array(z.int()).optional(),
  /** The last press was quit. */
  folded: z.boolean().optional(),
  /** The board that changed the game last, and the revision from which every change was made there. */
  playedVia: z.object({ board: z.string(), since: z.int() }).optional(),
  /** The id of the last request that brought a batch of presses. */
  lastBatch: z.string().optional(),
  /** The public message in which the game is open. */
  posted: postingSchema.optional(),
  /** The boxes that push controls offer. */
  focus: z.array(z.int()).optional(),
  /** The push that a hint suggests. It stands while the player walks to it. */
  hint: z.object({ box: z.int(), direction: z.enum(DIRECTIONS) }).optional(),
  /** Why a hint had no push to offer, and how many moves lead to where it can be won. */
  verdict: z.object({ kind: z.enum(["lost", "unknown"]), back: z.int().optional() }).optional(),
  /** The wins that are kept, latest last. */
  wins: z.array(z.object({ id: z.string(), posted: z.boolean().optional() })).optional(),
  /** In a contest, the win that ranks highest, and the best by moves. */
  best: bestsSchema.optional(),
  /** What was posted of this game a moment ago, and where, so that a double tap posts once. */
  justPosted: z.array(z.object({ what: z.string(), at: z.number() })).optional(),
});
export type Head = z.infer<typeof headSchema>;

export interface Attempt extends Omit<Head, "presses"> {
  presses: string;
}

/** The key of a game that is one player's own. */
export function ownGameKey({ scope, owner, level }: GameRef): Key {
  return [...playerPrefix(owner), "game", scope, level];
}

export function sharedGameKey({ scope, level }: Omit<GameRef, "owner">): Key {
  return ["together", scope, level];
}

export function copySlot(gameKey: Key): Slot<Level> {
  return { key: [...gameKey, "level"], schema: levelSchema };
}

export function headSlot(gameKey: Key): Slot<Head> {
  return { key: gameKey, schema: headSchema };
}

export async function readAttempt(tx: Transaction, gameKey: Key): Promise<Attempt | undefined> {
  const head = await tx.read(headSlot(gameKey));
  return head && { ...head, presses: await readLongText(tx, gameKey, head.presses) };
}

/** `storedPresses` is the history as it was read, or "" for a new attempt. */
export function writeAttempt(
  tx: Transaction,
  gameKey: Key,
  attempt: Attempt,
  storedPresses: string,
): void {
  const presses = writeLongText(tx, gameKey, storedPresses, attempt.presses);
  tx.write(headSlot(gameKey), { ...attempt, presses });
}

/** Format 1 listed the boxes. A route does not depend on their order. */
const boxesSchema = z.union([z.string().transform(unpackSquares), z.array(z.int())]);

const routeSchema = z.object({
  from: z.object({ player: z.int(), boxes: boxesSchema }),
  lurd: z.string(),
});

/** The solution that hints follow. Each hint from a search of its own could go in circles. */
export function planSlot(gameKey: Key): Slot<Route> {
  return { key: [...gameKey, "plan"], schema: routeSchema };
}

/**
 * A stored value holds 64 KiB, and the boxes of the largest board take under 7 KB of it. A hint at
 * the end of a shortened plan searches again.
 */
const MAX_PLAN_MOVES = 30_000;

export function writePlan(tx: Transaction, gameKey: Key, { from, lurd }: Route): void {
  const packed = {
    from: { player: from.player, boxes: packSquares(from.boxes) },
    lurd: lurd.slice(0, MAX_PLAN_MOVES),
  };
  tx.write<unknown>(planSlot(gameKey), packed);
}
