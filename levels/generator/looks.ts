/** What a player sees of a board before the first push. */
import { type Board, GOAL, INSIDE } from "../../engine/board.ts";

export function goalsOf({ squares }: Board): number[] {
  return [...squares.keys()].filter((square) => squares[square] === (GOAL | INSIDE));
}

/** Whether the goals all join up, side to side. */
export function hasGoalBlock(board: Board): boolean {
  const goals = goalsOf(board);
  const block = new Set(goals.slice(0, 1));
  for (const goal of block) {
    for (const next of [goal - 1, goal + 1, goal - board.width, goal + board.width]) {
      if (goals.includes(next)) block.add(next);
    }
  }
  return block.size === goals.length;
}

export function startsOnGoal({ start, squares }: Board): boolean {
  return start.boxes.some((box) => squares[box] & GOAL);
}
