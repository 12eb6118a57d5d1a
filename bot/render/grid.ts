/** A position as text, at any size. */
import { type Board, DECORATION, GOAL, WALL } from "../../engine/board.ts";
import type { State } from "../../engine/rules.ts";
import { markOf, type Theme, type Tile } from "./themes.ts";

/**
 * Discord's clients stop drawing a message at about 200 emoji, and the words around the board use a
 * few. A wider row of them would wrap on a phone.
 */
const EMOJI_BUDGET = { squares: 168, columns: 16 };

/** About as much of a code block as a phone shows. */
const MAX_WINDOW = { columns: 30, rows: 30 };

/** A picture shows a board up to this size whole, and a window of this size on a larger one. */
export const PICTURE_WINDOW = { columns: 50, rows: 50 };

/** The theme itself if it can draw this board as text, or else the first fallback that can. */
export function themeFor(board: Board, theme: Theme): Theme {
  const fits = board.squares.length <= EMOJI_BUDGET.squares && board.width <= EMOJI_BUDGET.columns;
  if (theme.monospace) return theme;
  return fits && !theme.pictured ? theme : themeFor(board, theme.fallback);
}

/** The part of a board that is drawn. */
export interface Window {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

/** The whole board, or as much of it as fits around one square. */
export function windowOf(board: Board, centre: number, most = MAX_WINDOW): Window {
  const columns = Math.min(board.width, most.columns);
  const rows = Math.min(board.height, most.rows);
  const start = (at: number, shown: number, all: number): number =>
    Math.max(0, Math.min(at - (shown >> 1), all - shown));
  return {
    left: start(centre % board.width, columns, board.width),
    top: start(Math.floor(centre / board.width), rows, board.height),
    columns,
    rows,
  };
}

/** The player's square, unless the window around it would show none of the marked boxes. */
export function centreFor(board: Board, state: State, marked: number[]): number {
  const { left, top, columns, rows } = windowOf(board, state.player);
  const squares = marked.map((box) => state.boxes[box]);
  const isShown = (square: number): boolean => {
    const [column, row] = [square % board.width - left, Math.floor(square / board.width) - top];
    return column >= 0 && column < columns && row >= 0 && row < rows;
  };
  return squares.some(isShown) ? state.player : squares[0] ?? state.player;
}

export function tileAt(board: Board, state: State, square: number): Tile {
  const flags = board.squares[square];
  if (flags & WALL) return "wall";
  const onGoal = (flags & GOAL) !== 0;
  if (square === state.player) return onGoal ? "playerOnGoal" : "player";
  if (state.boxAt[square] || flags & DECORATION) return onGoal ? "boxOnGoal" : "box";
  return onGoal ? "goal" : "floor";
}

/** `theme` is one that the board fits. The boxes in `marked` are drawn as their marks. */
export function drawGrid(
  board: Board,
  state: State,
  theme: Theme,
  marked: number[] = [],
  centre = state.player,
): string {
  const { left, top, columns, rows } = windowOf(board, centre);
  const lines: string[] = [];
  for (let row = top; row < top + rows; row++) {
    let line = "";
    for (let column = left; column < left + columns; column++) {
      const square = row * board.width + column;
      const box = state.boxAt[square] - 1;
      line += marked.includes(box)
        ? markOf(theme, board, state, box)
        : theme.tiles[tileAt(board, state, square)];
    }
    lines.push(line);
  }
  const grid = lines.join("\n");
  // Android strips the spaces that begin a code block, but not after a zero-width space.
  return theme.monospace ? `\`\`\`\n${grid.replace(/^ /, "\u200b ")}\n\`\`\`` : grid;
}
