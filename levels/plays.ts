/** What the moves in a level file come to when they are replayed: solutions, and a saved game. */
import { isWon, run, type Solution, stateAt, verify } from "../engine/rules.ts";
import type { FileLevel, Recording } from "./formats/collection.ts";
import { namesSolution } from "./formats/prose.ts";

export interface Plays {
  /** In LURD, without repeats. */
  solutions: string[];
  /** Legal moves that stop short of a win. */
  savedGame?: string;
}

/** The moves that one level's solutions may have between them. Each can have a third of it. */
const MAX_MOVES_OF_A_LEVEL = 300_000;

/** The best by pushes, the best by moves, and then the rest by pushes. */
function recordsFirst(solutions: Solution[]): Solution[] {
  const byPushes = solutions.toSorted((a, b) => a.pushes - b.pushes || a.moves - b.moves);
  const byMoves = byPushes.toSorted((a, b) => a.moves - b.moves);
  return [...byPushes.slice(0, 1), ...byMoves.slice(0, 1), ...byPushes];
}

/** "blocked" if its moves cannot be played. Nothing if it stands at the start, or at a win. */
function savedGameIn({ board }: FileLevel, { moves, position }: Recording) {
  const state = stateAt(board);
  const { lurd, obstacle } = run(board, state, moves.slice(0, position));
  if (obstacle) return "blocked";
  return lurd && !isWon(state) ? structuredClone({ lurd }) : undefined;
}

/** A level's last saved game is taken to be its latest. */
export function playsOf(
  level: FileLevel,
): { plays: Plays; hasBadSavedGame: boolean; isOverLimit: boolean } {
  const { board, recordings } = level;
  // A replay's text takes 32 bytes a letter until it is copied.
  const winning = recordsFirst(
    recordings.flatMap(({ moves }) => structuredClone(verify(board, moves)) ?? []),
  );
  const distinct = [...new Set(winning.map(({ lurd }) => lurd))];
  let room = MAX_MOVES_OF_A_LEVEL;
  const solutions = distinct.filter(({ length }) => (room -= length) >= 0);
  const saved = recordings.filter(({ title }) => !namesSolution(title))
    .map((recording) => savedGameIn(level, recording));
  return {
    plays: { solutions, savedGame: saved.filter((game) => typeof game === "object").at(-1)?.lurd },
    hasBadSavedGame: saved.includes("blocked"),
    isOverLimit: solutions.length < distinct.length,
  };
}
