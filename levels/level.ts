/** A level and a pack, as the game knows them. */
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Board, boardFrom } from "../engine/board.ts";
import { verify } from "../engine/rules.ts";
import type { FileLevel } from "./formats/collection.ts";
import { DIFFICULTIES, type Difficulty } from "./generator/difficulty.ts";

export interface Par {
  pushes: number;
  /** No solution has fewer pushes. Otherwise the par is only the best known. */
  proved: boolean;
}

/** Stars never go by this: the fewest moves may take more pushes than par. */
export interface MovePar {
  moves: number;
  /** No solution has fewer moves. Otherwise the par is only the best known. */
  proved: boolean;
}

/** What a trusted file says in a solution's title, as in "Solution 52/23 (fewest moves)". */
export const CLAIMS = {
  pushes: { proved: "fewest pushes", bestKnown: "best known for pushes" },
  moves: { proved: "fewest moves", bestKnown: "best known for moves" },
} as const;

export interface Level {
  id: string;
  /** The normalised board. */
  text: string;
  title?: string;
  author?: string;
  par?: Par;
  /** A replayed solution, in LURD. */
  solution?: string;
  /** Every shipped level has one. It is not stored, so a copy of a level has none. */
  movePar?: MovePar;
  /** A replayed solution in `movePar`'s number of moves. */
  moveSolution?: string;
  /** The one idea that a shipped level teaches. */
  lesson?: string;
  /** A player created it, and neither the solver nor anybody else has won it yet. */
  unverified?: boolean;
}

export interface Pack {
  /** What a player types before the slash in `classics/3`. */
  id: string;
  title: string;
  author?: string;
  levels: Level[];
  /** How many levels a player must solve before it opens. Without this, nothing in it is locked. */
  needs?: number;
  /** Its levels keep their stars and can be chosen, but no player is ever led to one. */
  retired?: boolean;
}

/** A level's place in a pack. `number` counts from 1. */
export interface Place {
  pack: string;
  title: string;
  number: number;
  size: number;
}

export interface PackedLevel {
  level: Level;
  place: Place;
}

export function packedLevels({ id, title, levels }: Pack): PackedLevel[] {
  return levels.map((level, index) => ({
    level,
    place: { pack: id, title, number: index + 1, size: levels.length },
  }));
}

/** An id made from a name: short, easy to type, and none of those taken. */
export function packId(name: string, taken: string[]): string {
  const words = name.normalize("NFKC").toLowerCase().slice(0, 24).match(/[\p{L}\p{M}\p{N}]+/gu);
  // A number alone would read as a level of the current pack.
  const base = (words?.join("-") ?? "pack").replace(/^\d+$/, "pack-$&");
  let id = base;
  for (let copy = 2; taken.includes(id); copy++) id = `${base}-${copy}`;
  return id;
}

/** A level is known by its board alone, so progress survives a pack's renaming and reordering. */
export function levelId(board: Board): string {
  return createHash("sha256").update(board.text).digest("hex").slice(0, 20);
}

/**
 * Takes par from the best recording that wins. A file's own word that a solution has the fewest
 * pushes, or sets the par for moves, counts only if it is `trusted`.
 */
export function toLevel(
  { board, title, author, notes, recordings }: Omit<FileLevel, "number">,
  trusted: boolean,
): Level {
  const level: Level = { id: levelId(board), text: board.text, title, author };
  if (trusted) level.lesson = notes;
  for (const recording of recordings) {
    const solution = verify(board, recording.moves);
    if (!solution) continue;
    const claims = (claim: string): boolean => trusted && recording.title.includes(claim);
    if (solution.pushes < (level.par?.pushes ?? Infinity)) {
      level.par = { pushes: solution.pushes, proved: claims(CLAIMS.pushes.proved) };
      level.solution = solution.lurd;
    }
    if (Object.values(CLAIMS.moves).some(claims)) {
      level.movePar = { moves: solution.moves, proved: claims(CLAIMS.moves.proved) };
      level.moveSolution = solution.lurd;
    }
  }
  return level;
}

/**
 * The difficulty of a generated level, whose title is that and its seed: "Medium 402533340". Races
 * and copies of the level hold nothing else that tells. A short number is somebody's own title.
 */
export function dealtDifficulty({ title = "" }: Pick<Level, "title">): Difficulty | undefined {
  const word = /^([A-Z][a-z]+) \d{5,10}$/.exec(title)?.[1].toLowerCase();
  return DIFFICULTIES.find((difficulty) => difficulty === word);
}

const boards = new LRUCache<string, Board>({
  max: 1000,
  maxSize: 2_000_000,
  sizeCalculation: (board) => board.squares.length,
});

export function boardOf(level: Level): Board {
  let board = boards.get(level.id);
  if (!board) boards.set(level.id, board = boardFrom(level.text));
  return board;
}

export const MAX_STARS = 3;

/** The most pushes that earn two stars: one and a half times par, rounded up. */
export function twoStarLimit({ pushes }: Par): number {
  return Math.ceil(pushes * 1.5);
}

/**
 * Three stars at par, two up to `twoStarLimit`, one for any win. Where nobody knows a par, no
 * better win is known either.
 */
export function starsFor(pushes: number, par: Par | undefined): number {
  if (!par || pushes <= par.pushes) return MAX_STARS;
  return pushes <= twoStarLimit(par) ? 2 : 1;
}
