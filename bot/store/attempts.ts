/** A stored game: one level, in one scope, with its history. */
import { z } from "zod";
import type { Route } from "../../engine/route.ts";
import { DIRECTIONS } from "../../engine/rules.ts";
import { DIFFICULTIES } from "../../levels/generator/difficulty.ts";
import type { Level } from "../../levels/level.ts";
import { THEME_NAMES } from "../render/themes.ts";
import { levelSchema } from "./levels.ts";
import { longTextSchema, readLongText, writeLongText } from "./long_text.ts";
import { CONTROLS, playerPrefix } from "./players.ts";
import type { Slot } from "./records.ts";
import { isIn } from "./scopes.ts";
import type { Key } from "./store.ts";
import type { Transaction } from "./transaction.ts";

/** Names an attempt, in keys and in buttons. */
export interface GameRef {
  scope: string;
  /** On a shared board, whoever started it. */
  owner: string;
  level: string;
  /** On a shared board, the revision that the pressed message showed. */
  seen?: number;
}

const resultSchema = z.object({ pushes: z.int(), moves: z.int(), hinted: z.boolean() });

/** What a win meant when it happened, kept so that the win can be drawn again. */
const winSchema = resultSchema.extend({
  /** The square where the player ended. */
  player: z.int(),
  best: resultSchema,
  record: z.enum(["first", "better", "no_better"]),
  finishedPack: z.boolean().optional(),
  openedPack: z.string().optional(),
  /** This is the win that points the player to push controls. */
  tip: z.boolean().optional(),
  beatParBy: z.int().optional(),
  streak: z.int().optional(),
  serverStreak: z.int().optional(),
});
export type Win = z.infer<typeof winSchema>;

export const placeSchema = z.object({
  pack: z.string(),
  title: z.string(),
  number: z.int(),
  size: z.int(),
});

const memberSchema = z.object({ id: z.string(), name: z.string() });

const sharedSchema = z.object({
  theme: z.enum(THEME_NAMES).optional(),
  controls: z.enum(CONTROLS).optional(),
  /** Everyone who has moved. */
  crew: z.array(memberSchema),
  /** Who moved last, and the revision from which every change has been theirs. */
  last: memberSchema.extend({ since: z.int() }).optional(),
});

const headSchema = z.object({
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
  private: z.boolean(),
  /** Present on a shared board. */
  shared: sharedSchema.optional(),
  /** The last press was quit. */
  folded: z.boolean().optional(),
  /** The page of boxes that push controls show. */
  page: z.int().optional(),
  /** The push that a hint suggests. It stands while the player walks to it. */
  hint: z.object({ box: z.int(), direction: z.enum(DIRECTIONS) }).optional(),
  /** Why a hint had no push to offer, and how many moves lead to where it can be won. */
  verdict: z.object({ kind: z.enum(["lost", "unknown"]), back: z.int().optional() }).optional(),
  /** A hint has been given since the last win. */
  hinted: z.boolean().optional(),
  /** The latest win. It outlives a reset, because undoing the reset shows it again. */
  win: winSchema.optional(),
});
type Head = z.infer<typeof headSchema>;

export interface Attempt extends Omit<Head, "presses"> {
  presses: string;
}

function attemptKey({ scope, owner, level }: GameRef): Key {
  if (isIn("together", { scope })) return ["together", scope, level];
  return [...playerPrefix(owner), "game", scope, level];
}

export function copySlot(ref: GameRef): Slot<Level> {
  return { key: [...attemptKey(ref), "level"], schema: levelSchema };
}

export function headSlot(ref: GameRef): Slot<Head> {
  return { key: attemptKey(ref), schema: headSchema };
}

export async function readAttempt(tx: Transaction, ref: GameRef): Promise<Attempt | undefined> {
  const head = await tx.read(headSlot(ref));
  return head && { ...head, presses: await readLongText(tx, attemptKey(ref), head.presses) };
}

/** `storedPresses` is the history as it was read, or "" for a new attempt. */
export function writeAttempt(
  tx: Transaction,
  ref: GameRef,
  attempt: Attempt,
  storedPresses: string,
): void {
  const presses = writeLongText(tx, attemptKey(ref), storedPresses, attempt.presses);
  tx.write(headSlot(ref), { ...attempt, presses });
}

const routeSchema = z.object({
  from: z.object({ player: z.int(), boxes: z.array(z.int()) }),
  lurd: z.string(),
});

/** The solution that hints follow. Each hint from a search of its own could go in circles. */
export function planSlot(ref: GameRef): Slot<Route> {
  return { key: [...attemptKey(ref), "plan"], schema: routeSchema };
}

/** Keeps a plan within one value. A hint at the end of a shortened plan searches again. */
const MAX_PLAN_MOVES = 30_000;

export function writePlan(tx: Transaction, ref: GameRef, { from, lurd }: Route): void {
  tx.write(planSlot(ref), { from, lurd: lurd.slice(0, MAX_PLAN_MOVES) });
}
