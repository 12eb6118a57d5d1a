/** How much a solution's boxes get in each other's way, which says more than its length does. */
import type { Board } from "../../engine/board.ts";
import { offset, stateAt, step } from "../../engine/rules.ts";

export interface Measures {
  pushes: number;
  /** How often the player takes up a box other than the last one pushed, the first included. */
  boxChanges: number;
  /**
   * The fewest switches between two groups of boxes, however the boxes are split. It is 1 where one
   * group can be finished before the other is touched.
   */
  interleaving: number;
}

/** `pushed` is the box of each push in turn, by its index among `boxCount` boxes. */
export function measure(pushed: readonly number[], boxCount: number): Measures {
  const turns = pushed.filter((box, index) => box !== pushed[index - 1]);
  let interleaving = boxCount > 1 ? Infinity : 0;
  for (let group = 1; group < 1 << boxCount - 1; group++) {
    let switches = 0;
    for (let turn = 1; turn < turns.length; turn++) {
      switches += (group >> turns[turn] ^ group >> turns[turn - 1]) & 1;
    }
    interleaving = Math.min(interleaving, switches);
  }
  return { pushes: pushed.length, boxChanges: turns.length, interleaving };
}

export function measureMoves(board: Board, lurd: string): Measures {
  const state = stateAt(board);
  const pushed: number[] = [];
  for (const letter of lurd) {
    const box = state.boxAt[state.player + offset(board, letter)];
    if (step(board, state, letter) === "push") pushed.push(box - 1);
  }
  return measure(pushed, state.boxes.length);
}

/** The one figure by which `pickPack` ranks levels. */
export function tangle({ boxChanges, interleaving }: Measures): number {
  return boxChanges + interleaving;
}
