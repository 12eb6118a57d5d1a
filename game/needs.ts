/** What the game needs from the outside: records with transactions, searches, levels and a clock. */
import type { z } from "zod";
import type { Advice } from "../engine/advice.ts";
import type { Route } from "../engine/route.ts";
import type { Solution } from "../engine/rules.ts";
import type { WayBack } from "../engine/way_back.ts";
import type { Difficulty } from "../levels/generator/difficulty.ts";
import type { Level } from "../levels/level.ts";
import type { Library } from "../levels/library.ts";
import type { Request } from "./actor.ts";

/** Keys sort part by part. */
export type Key = readonly string[];

/** A key, and the shape of the record that lives there. */
export interface Slot<T> {
  key: Key;
  schema: z.ZodType<T>;
}

export interface Listed<T> {
  key: Key;
  record: T;
  /** The format in which it is stored. */
  format: number;
}

/** Reads that no commit depends on. */
export interface Reader {
  peek<T>(slot: Slot<T>): Promise<T | undefined>;
  /** Up to `limit` of the records under `prefix`, in key order or its reverse. */
  list<T>(
    prefix: Key,
    schema: z.ZodType<T>,
    page: { after?: Key; reverse?: boolean; limit: number },
  ): Promise<Listed<T>[]>;
}

/** Gathers writes into one commit, which fails if anything that was `read` has changed since. */
export interface Transaction extends Reader {
  /** A KV Connect server checks ten keys at most: `peek` what another read already guards. */
  read<T>(slot: Slot<T>): Promise<T | undefined>;
  write<T>(slot: Slot<T>, record: NoInfer<T>, expireInMs?: number): void;
  delete(key: Key): void;
}

/** Runs one of the transactions of a task that takes several. */
export type Step = (work: (tx: Transaction) => unknown) => Promise<void>;

export interface Database extends Reader {
  /** Runs `work` after all earlier work in the same queue. It is no transaction. */
  inTurn<T>(queue: string, work: () => Promise<T>): Promise<T>;
  /** Commits what `work` writes, in turn. It runs again if another writer got in between. */
  transact<T>(queue: string, work: (tx: Transaction) => Promise<T>): Promise<T>;
  /**
   * A transaction that takes effect once for a request, however often that is delivered. On a
   * repeat, `work` still runs so that there is an answer, and what it writes is dropped.
   */
  transactOnce<T>(
    queue: string,
    request: Request,
    work: (tx: Transaction, isRepeat: Promise<boolean>) => Promise<T>,
  ): Promise<T>;
}

/**
 * Slow work, done away from the event loop on behalf of `who`. Each call throws at once if there is
 * no room for it. None may be made inside a transaction, which would hold up the player's presses.
 */
export interface Searches {
  advise(
    who: string,
    effort: "quick" | "long",
    game: { board: string; moves: string; routes: Route[] },
  ): Promise<Advice>;
  /** From a dead end. It never fails, and gives nothing rather than keep a press waiting. */
  wayBack(who: string, board: string, moves: string): Promise<WayBack | undefined>;
  /** The level with a better par if a brief search finds one. It never fails. */
  quickPar(who: string, level: Level): Promise<Level>;
  /** The level with a par, or as it was if time runs out. Nothing if it cannot be solved. */
  findPar(who: string, level: Level): Promise<Level | undefined>;
  /** The shortest that a search makes of a solution, for pushes and for moves. Neither is worse. */
  shorten(who: string, board: string, lurd: string): Promise<Solution[]>;
  generate(who: string, difficulty: Difficulty, seed: number): Promise<Level>;
}

export interface World {
  db: Database;
  searches: Searches;
  library: Library;
  /** Milliseconds since the epoch. */
  now(): number;
}
