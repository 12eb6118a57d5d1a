/** Positions that are certainly lost. Many lost positions pass these tests; no live one fails. */
import { type Board, GOAL, INSIDE } from "./board.ts";
import { replay, type State } from "./rules.ts";

/** A box on a square from which no goal can be reached, or one that can never move again. */
export type Deadlock = "dead_square" | "frozen";

const liveSquaresOf = new WeakMap<Board, Uint8Array>();

/** Marks the squares from which a lone box can be pushed to a goal, by pulling from every goal. */
export function liveSquares(board: Board): Uint8Array {
  const known = liveSquaresOf.get(board);
  if (known) return known;
  const { squares, width } = board;
  const live = new Uint8Array(squares.length);
  const found: number[] = [];
  squares.forEach((flags, square) => {
    if (flags !== (GOAL | INSIDE)) return;
    live[square] = 1;
    found.push(square);
  });
  for (const square of found) {
    for (const delta of [-1, 1, -width, width]) {
      const from = square + delta;
      if (live[from] || !(squares[from] & INSIDE) || !(squares[from + delta] & INSIDE)) continue;
      live[from] = 1;
      found.push(from);
    }
  }
  liveSquaresOf.set(board, live);
  return live;
}

/** Lifts off every box that could move once the others lifted are gone. What stays is frozen. */
function frozenBoxes(board: Board, state: State, live: Uint8Array): Set<number> {
  const { squares, width } = board;
  const frozen = new Set(state.boxes);
  const isFree = (square: number): boolean => (squares[square] & INSIDE) > 0 && !frozen.has(square);
  const slides = (box: number, delta: number): boolean =>
    isFree(box - delta) && isFree(box + delta) && live[box - delta] + live[box + delta] > 0;

  const waiting = [...state.boxes];
  for (const box of waiting) {
    if (!frozen.has(box) || !(slides(box, 1) || slides(box, width))) continue;
    frozen.delete(box);
    waiting.push(box - 1, box + 1, box - width, box + width);
  }
  return frozen;
}

export function findDeadlock(board: Board, state: State): Deadlock | undefined {
  const live = liveSquares(board);
  if (state.boxes.some((box) => !live[box])) return "dead_square";
  for (const box of frozenBoxes(board, state, live)) {
    if (!(board.squares[box] & GOAL)) return "frozen";
  }
  return undefined;
}

/** The squares of the boxes that make a position a deadlock. */
export function lostBoxes(board: Board, state: State): number[] {
  const live = liveSquares(board);
  const frozen = frozenBoxes(board, state, live);
  return state.boxes.filter((box) => !live[box] || frozen.has(box) && !(board.squares[box] & GOAL));
}

/**
 * How many of `moves` come before the push that made a deadlock, or all of them if there is none.
 * A deadlock never goes away, so a binary search finds its first appearance.
 */
export function movesBeforeDeadlock(board: Board, moves: string): number {
  let low = 0;
  let high = moves.length;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (findDeadlock(board, replay(board, moves.slice(0, middle)))) high = middle - 1;
    else low = middle;
  }
  return low;
}
