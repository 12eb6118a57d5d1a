/** The theme of each pack, as something that a level's solution does. */
import { type Board, GOAL, INSIDE } from "../../engine/board.ts";
import { offset, stateAt, step } from "../../engine/rules.ts";
import { measureMoves } from "../../levels/generator/measures.ts";
import { goalDistances } from "../../levels/generator/temptation.ts";

function pushesOf(board: Board, moves: string) {
  const state = stateAt(board);
  return [...moves].flatMap((letter) => {
    const by = offset(board, letter);
    const from = state.player + by;
    const box = state.boxAt[from];
    return step(board, state, letter) === "push" ? [{ box, from, by }] : [];
  });
}

export const TECHNIQUES: Record<string, (board: Board, moves: string) => boolean> = {
  /** A box comes back the way that it went. */
  porch(board, moves) {
    const pushes = pushesOf(board, moves);
    return pushes.some((one) => pushes.some(({ box, by }) => box === one.box && by === -one.by));
  },

  /** A box goes through a doorway: a square with a wall on each side. */
  cellar(board, moves) {
    const { squares, width } = board;
    return pushesOf(board, moves).some(({ from, by }) => {
      const side = Math.abs(by) === 1 ? width : 1;
      return !((squares[from - side] | squares[from + side]) & INSIDE);
    });
  },

  /** However the boxes are split in two, the halves take turns. */
  workshop: (board, moves) => measureMoves(board, moves).interleaving >= 3,

  /** A box is parked: pushed away from the goals, and left there while another moves. */
  harbour(board, moves) {
    const distances = goalDistances(board);
    return pushesOf(board, moves).some(({ box, from, by }, at, pushes) =>
      distances[from + by] > distances[from] && pushes[at + 1].box !== box
    );
  },

  /** A box that had come to rest on a goal is taken off the goals again. */
  vault(board, moves) {
    const isGoal = (square: number) => (board.squares[square] & GOAL) > 0;
    return pushesOf(board, moves).some(({ box, from, by }, at, pushes) =>
      isGoal(from) && !isGoal(from + by) && pushes[at - 1]?.box !== box
    );
  },
};
