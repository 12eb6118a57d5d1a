/**
 * Which of a game's tries began with moves from a file. Undo can go back over a reset, so each is
 * known by where it starts in the history.
 */
import { currentMoves, type History } from "../engine/history.ts";
import type { Attempt } from "./records/attempts.ts";

/** Keeps a game's record small. */
const MAX_FILE_TRIES = 100;

function startOfTry(history: History): number {
  return history.cursor - currentMoves(history).length;
}

export function isFromFile(attempt: Attempt): boolean {
  const start = startOfTry(attempt);
  return attempt.cursor > start && (attempt.fileTries?.includes(start) ?? false);
}

export function markAsFromFile(attempt: Attempt): void {
  const starts = new Set(attempt.fileTries).add(startOfTry(attempt));
  attempt.fileTries = [...starts].slice(-MAX_FILE_TRIES);
}

/**
 * Those that are left once `added` characters have made `history`. A press takes the place of what
 * could be redone, and a full history drops its oldest tries.
 */
export function fileTriesAfter(
  { cursor, fileTries }: Attempt,
  added: number,
  history: History,
): number[] | undefined {
  if (added === 0) return fileTries;
  const dropped = cursor + added - history.cursor;
  return fileTries?.filter((start) => start >= dropped && start < cursor)
    .map((start) => start - dropped);
}
