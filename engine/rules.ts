/** The rules of Sokoban. Every way of playing ends up in `step`. */
import { type Board, GOAL, type Position, WALL } from "./board.ts";

export const DIRECTIONS = ["l", "u", "r", "d"] as const;
export type Direction = typeof DIRECTIONS[number];

/** A position in play. `step` changes it in place, so that a long replay allocates nothing. */
export interface State extends Position {
  boxes: number[];
  /** For each square, the index of its box plus one, or 0. */
  boxAt: Uint16Array;
  /** Boxes on goals. */
  placed: number;
  moves: number;
  pushes: number;
}

/** What stops a step: a wall ahead, a wall behind the box, or a second box behind it. */
export type Obstacle = "wall" | "box_at_wall" | "two_boxes";
export type Outcome = "walk" | "push" | Obstacle;

/** How a LURD letter, in either case, changes the number of a square. */
export function offset(board: Board, letter: string): number {
  switch (letter) {
    case "l":
    case "L":
      return -1;
    case "r":
    case "R":
      return 1;
    case "u":
    case "U":
      return -board.width;
    case "d":
    case "D":
      return board.width;
    default:
      throw new RangeError(`"${letter}" is not a move`);
  }
}

export function stateAt(board: Board, { player, boxes }: Position = board.start): State {
  const boxAt = new Uint16Array(board.squares.length);
  let placed = 0;
  boxes.forEach((square, index) => {
    boxAt[square] = index + 1;
    if (board.squares[square] & GOAL) placed++;
  });
  return { player, boxes: [...boxes], boxAt, placed, moves: 0, pushes: 0 };
}

/** Makes one move. A blocked move changes nothing. */
export function step(board: Board, state: State, letter: string): Outcome {
  const { squares } = board;
  const delta = offset(board, letter);
  const next = state.player + delta;
  if (squares[next] & WALL) return "wall";
  const box = state.boxAt[next];
  if (box) {
    const beyond = next + delta;
    if (squares[beyond] & WALL) return "box_at_wall";
    if (state.boxAt[beyond]) return "two_boxes";
    state.boxAt[next] = 0;
    state.boxAt[beyond] = box;
    state.boxes[box - 1] = beyond;
    if (squares[next] & GOAL) state.placed--;
    if (squares[beyond] & GOAL) state.placed++;
    state.pushes++;
  }
  state.player = next;
  state.moves++;
  return box ? "push" : "walk";
}

/** A level that starts solved is won by leaving that position and coming back, so it takes a push. */
export function isWon(state: State): boolean {
  return state.placed === state.boxes.length && state.pushes > 0;
}

export interface Run {
  /** The moves that were made, with capitals for pushes. */
  lurd: string;
  /** What stopped the move after those, if anything did. */
  obstacle?: Obstacle;
}

/**
 * Makes moves until they run out, one is blocked or the level is won.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { boardFrom } from "./board.ts";
 * import { isWon, stateAt } from "./rules.ts";
 *
 * const board = boardFrom("######\n#@ $.#\n######");
 * const state = stateAt(board);
 * assert.deepEqual(run(board, state, "rur"), { lurd: "r", obstacle: "wall" });
 * assert.deepEqual(run(board, state, "rl"), { lurd: "R" });
 * assert.ok(isWon(state));
 * ```
 */
export function run(board: Board, state: State, moves: string): Run {
  let lurd = "";
  for (const letter of moves) {
    if (isWon(state)) break;
    const outcome = step(board, state, letter);
    if (outcome === "walk") lurd += letter.toLowerCase();
    else if (outcome === "push") lurd += letter.toUpperCase();
    else return { lurd, obstacle: outcome };
  }
  return { lurd };
}

/** The state after moves that are known to be legal. */
export function replay(board: Board, moves: string): State {
  const state = stateAt(board);
  for (let index = 0; index < moves.length; index++) step(board, state, moves[index]);
  return state;
}

export interface Solution {
  lurd: string;
  moves: number;
  pushes: number;
}

/**
 * Replays `moves` from the start, and returns them as a solution if they win.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { boardFrom } from "./board.ts";
 *
 * const board = boardFrom("######\n#@ $.#\n######");
 * assert.deepEqual(verify(board, "rr"), { lurd: "rR", moves: 2, pushes: 1 });
 * assert.equal(verify(board, "r"), undefined);
 * ```
 */
export function verify(board: Board, moves: string): Solution | undefined {
  const state = stateAt(board);
  const { lurd } = run(board, state, moves);
  return isWon(state) ? { lurd, moves: state.moves, pushes: state.pushes } : undefined;
}
