/** A position as text. */
import { type Board, DECORATION, GOAL, WALL } from "../../engine/board.ts";
import type { State } from "../../engine/rules.ts";
import { markOf, type Theme, type Tile } from "./themes.ts";

export function tileAt(board: Board, state: State, square: number): Tile {
  const flags = board.squares[square];
  if (flags & WALL) return "wall";
  const onGoal = (flags & GOAL) !== 0;
  if (square === state.player) return onGoal ? "playerOnGoal" : "player";
  if (state.boxAt[square] || flags & DECORATION) return onGoal ? "boxOnGoal" : "box";
  return onGoal ? "goal" : "floor";
}

/** The boxes in `marked` are drawn as their marks. */
export function drawGrid(board: Board, state: State, theme: Theme, marked: number[] = []): string {
  const rows: string[] = [];
  for (let row = 0; row < board.height; row++) {
    let line = "";
    for (let column = 0; column < board.width; column++) {
      const square = row * board.width + column;
      const box = state.boxAt[square] - 1;
      line += marked.includes(box)
        ? markOf(theme, board, state, box)
        : theme.tiles[tileAt(board, state, square)];
    }
    rows.push(line);
  }
  const grid = rows.join("\n");
  return theme.monospace ? `\`\`\`\n${grid}\n\`\`\`` : grid;
}
