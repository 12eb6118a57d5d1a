/** A game's presses, with a cursor. Undo, redo, resuming and the proof of a win all come from it. */

/** The most moves that a history holds. A reset counts as one. */
export const MAX_MOVES = 100_000;

export const RESET = "!";

/**
 * `presses` has one character for each move or reset, which keeps a long game small enough to
 * read and replay on every press. A capital starts a press and small letters continue it, so
 * "UUrr!L" is up, then up-right-right, a reset, and left. Case says nothing about pushes here.
 */
export interface History {
  presses: string;
  /** How many characters are played. The rest can be redone. */
  cursor: number;
}

export const EMPTY_HISTORY: History = { presses: "", cursor: 0 };

function continuesPress(presses: string, index: number): boolean {
  return presses[index] >= "a";
}

/** Where the moves since the last played reset begin. */
function lastStart({ presses, cursor }: History): number {
  return cursor === 0 ? 0 : presses.lastIndexOf(RESET, cursor - 1) + 1;
}

/** The moves that lead from the level's start to the current position, in mixed case. */
export function currentMoves(history: History): string {
  return history.presses.slice(lastStart(history), history.cursor);
}

/** Adds a press, forgetting what could be redone, and the oldest tries if there is no room. */
function append(history: History, press: string): History {
  let presses = history.presses.slice(0, history.cursor) + press;
  const excess = presses.length - MAX_MOVES;
  if (excess > 0) {
    const cut = presses.indexOf(RESET, excess - 1) + 1;
    // The reset just made stays, even past the limit, so that it can be undone.
    if (cut < presses.length) presses = presses.slice(cut);
  }
  return { presses, cursor: presses.length };
}

/**
 * Records legal moves as one press. Returns nothing if the game would pass `MAX_MOVES`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { addReset, currentMoves, EMPTY_HISTORY, redo, undo } from "./history.ts";
 *
 * const played = addPress(EMPTY_HISTORY, "urr");
 * assert.ok(played);
 * assert.equal(currentMoves(played), "Urr");
 *
 * // Undo takes back a whole press, or a reset.
 * assert.equal(currentMoves(undo(played)), "");
 * assert.deepEqual(redo(undo(played)), played);
 * assert.equal(currentMoves(addReset(played)), "");
 * assert.equal(currentMoves(undo(addReset(played))), "Urr");
 * ```
 */
export function addPress(history: History, lurd: string): History | undefined {
  if (lurd === "") return history;
  if (history.cursor - lastStart(history) + lurd.length > MAX_MOVES) return undefined;
  return append(history, lurd[0].toUpperCase() + lurd.slice(1).toLowerCase());
}

export function addReset(history: History): History {
  return lastStart(history) === history.cursor ? history : append(history, RESET);
}

export function canUndo(history: History): boolean {
  return history.cursor > 0;
}

export function canRedo(history: History): boolean {
  return history.cursor < history.presses.length;
}

export function undo(history: History): History {
  if (!canUndo(history)) return history;
  let cursor = history.cursor - 1;
  while (continuesPress(history.presses, cursor)) cursor--;
  return { presses: history.presses, cursor };
}

export function redo(history: History): History {
  if (!canRedo(history)) return history;
  let cursor = history.cursor + 1;
  while (continuesPress(history.presses, cursor)) cursor++;
  return { presses: history.presses, cursor };
}

/** Goes back to the first `moves` of the current moves, splitting a press if need be. */
export function rewind(history: History, moves: number): History {
  const cursor = lastStart(history) + moves;
  if (cursor >= history.cursor) return history;
  const { presses } = history;
  return {
    presses: presses.slice(0, cursor) + presses[cursor].toUpperCase() + presses.slice(cursor + 1),
    cursor,
  };
}
