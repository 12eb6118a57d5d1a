/** Where the player can walk without pushing, and the moves that make a chosen push. */
import { type Board, WALL } from "./board.ts";
import { type Direction, DIRECTIONS, offset, type State } from "./rules.ts";

/** One push of one box, which is known by its index in the position's `boxes`. */
export interface Push {
  box: number;
  direction: Direction;
}

const START = DIRECTIONS.length + 1;

/** For each square: 0 if out of reach, or else 1 + the last direction of a shortest walk to it. */
export type Reach = Uint8Array;

/** With a `target`, squares that are farther away than that one may be left out. */
export function reachOf(board: Board, state: State, target?: number): Reach {
  const deltas = DIRECTIONS.map((direction) => offset(board, direction));
  const reach = new Uint8Array(board.squares.length);
  reach[state.player] = START;
  const found = [state.player];
  for (const square of found) {
    if (square === target) break;
    for (let index = 0; index < deltas.length; index++) {
      const next = square + deltas[index];
      if (reach[next] || state.boxAt[next] || board.squares[next] & WALL) continue;
      reach[next] = index + 1;
      found.push(next);
    }
  }
  return reach;
}

export function canPush(board: Board, state: State, reach: Reach, push: Push): boolean {
  const square = state.boxes[push.box];
  const delta = offset(board, push.direction);
  return reach[square - delta] > 0 && !state.boxAt[square + delta] &&
    !(board.squares[square + delta] & WALL);
}

/** The boxes that can be pushed now, in some direction. */
export function movableBoxes(board: Board, state: State): number[] {
  const reach = reachOf(board, state);
  return [...state.boxes.keys()].filter((box) =>
    DIRECTIONS.some((direction) => canPush(board, state, reach, { box, direction }))
  );
}

function walkWithin(board: Board, reach: Reach, to: number): string {
  let moves = "";
  let square = to;
  while (reach[square] !== START) {
    const direction = DIRECTIONS[reach[square] - 1];
    moves = direction + moves;
    square -= offset(board, direction);
  }
  return moves;
}

/** The shortest walk to a square, in LURD. Nothing if it is out of reach. */
export function walkTo(board: Board, state: State, square: number): string | undefined {
  const reach = reachOf(board, state);
  return reach[square] ? walkWithin(board, reach, square) : undefined;
}

/** The shortest walk to behind the box, then the push, in LURD. Nothing if it is impossible. */
export function movesFor(board: Board, state: State, push: Push): string | undefined {
  const behind = state.boxes[push.box] - offset(board, push.direction);
  const reach = reachOf(board, state, behind);
  if (!canPush(board, state, reach, push)) return undefined;
  return walkWithin(board, reach, behind) + push.direction.toUpperCase();
}
