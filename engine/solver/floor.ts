/**
 * The board as the solver sees it. Its `INSIDE` squares are cells, numbered from 1, and cell 0
 * stands for every wall. Directions are 0 to 3 in LURD order, so `direction ^ 2` is the opposite.
 */
import { type Board, GOAL, INSIDE, type Position } from "../board.ts";

export const NOWHERE = 0;

export interface Floor {
  /** The length of a table with an entry for each cell, `NOWHERE` included. */
  size: number;
  /** The neighbour at `cell * 4 + direction`. The neighbours of `NOWHERE` are `NOWHERE`. */
  next: Uint16Array;
  isGoal: Uint8Array;
  goals: number[];
  /** The position to solve from, in cells. */
  start: Position;
  /** How boxes move: pushed, unless this is a level's `mirrorOf`. */
  way: Way;
  /** Where the player must end. `NOWHERE`, here or as the start's player, means anywhere. */
  finish: number;
}

/**
 * `cell * 4 + direction`: the box on that cell goes one step that way, pushed or pulled.
 * So `floor.next[move]` is where it lands.
 */
export type Move = number;

/** A forward search pushes from the start. A backward search pulls from the goals. */
export type Way = "push" | "pull";

export function floorOf({ squares, width }: Board, from: Position): Floor {
  const cellOf = new Uint16Array(squares.length);
  let size = 1;
  for (let square = 0; square < squares.length; square++) {
    if (squares[square] & INSIDE) cellOf[square] = size++;
  }
  const next = new Uint16Array(size * 4);
  const isGoal = new Uint8Array(size);
  const goals: number[] = [];
  for (let square = 0; square < squares.length; square++) {
    const cell = cellOf[square];
    if (cell === NOWHERE) continue;
    next[cell * 4] = cellOf[square - 1];
    next[cell * 4 + 1] = cellOf[square - width];
    next[cell * 4 + 2] = cellOf[square + 1];
    next[cell * 4 + 3] = cellOf[square + width];
    if (!(squares[square] & GOAL)) continue;
    isGoal[cell] = 1;
    goals.push(cell);
  }
  const boxes = from.boxes.map((square) => cellOf[square]).sort((a, b) => a - b);
  const start = { player: cellOf[from.player], boxes };
  return { size, next, isGoal, goals, start, way: "push", finish: NOWHERE };
}

export function otherWay(way: Way): Way {
  return way === "push" ? "pull" : "push";
}

/** The same floor and start, with this position to be reached. */
export function endingAt(floor: Floor, { boxes, player }: Position): Floor {
  const isGoal = new Uint8Array(floor.size);
  for (const box of boxes) isGoal[box] = 1;
  return { ...floor, isGoal, goals: [...boxes], finish: player };
}

/** The level played backwards: the boxes begin on the goals, and are pulled to where they began. */
export function mirrorOf(floor: Floor): Floor {
  const mirror = { start: { player: floor.finish, boxes: floor.goals }, way: otherWay(floor.way) };
  return { ...endingAt(floor, floor.start), ...mirror };
}

/** The push that takes back a pull, or the pull that takes back a push. */
export function reversed(floor: Floor, move: Move): Move {
  return floor.next[move] * 4 + ((move & 3) ^ 2);
}
