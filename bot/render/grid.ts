/** A position as text, at any size. */
import { type Board, DECORATION, GOAL, INSIDE, WALL } from "../../engine/board.ts";
import type { State } from "../../engine/rules.ts";
import { type Marks, NO_MARKS, PLACE_LETTERS } from "./marks.ts";
import type { Theme, Tile } from "./themes.ts";

const EMOJI_BUDGET = {
  /** Discord's clients stop drawing a message at about 200 emoji, and the words use a few. */
  squares: 168,
  /** A longer row wraps on a phone. */
  columns: 13,
  /** A description holds 4,096. The rest is for line ends, and for tiles with longer names. */
  characters: 3946,
};

/** About as much of a code block as a phone shows. */
const MAX_WINDOW = { columns: 30, rows: 30 };

/** A picture shows a board up to this size whole, and a window of this size on a larger one. */
export const PICTURE_WINDOW = { columns: 50, rows: 50 };

/** Whether a theme can draw the board without a picture, with `numbers` of its boxes numbered. */
export function fitsInText(board: Board, theme: Theme, numbers = 0): boolean {
  if (theme.monospace) return true;
  const { length } = board.squares;
  return !theme.pictured && numbers <= theme.numbers && board.width <= EMOJI_BUDGET.columns &&
    length <= EMOJI_BUDGET.squares && length * theme.tiles.wall.length <= EMOJI_BUDGET.characters;
}

/** The theme itself if it can draw this board as text, or else the first fallback that can. */
export function themeFor(board: Board, theme: Theme, numbers = 0): Theme {
  if (theme.monospace || fitsInText(board, theme, numbers)) return theme;
  return themeFor(board, theme.fallback, numbers);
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
  if (onGoal) return "goal";
  return flags & INSIDE ? "floor" : "outside";
}

function glyphAt(board: Board, state: State, theme: Theme, marks: Marks, square: number): string {
  const onGoal = (board.squares[square] & GOAL) !== 0;
  const box = state.boxAt[square] - 1;
  if (marks.boxes.includes(box)) return theme.numbered(box + 1, onGoal);
  const place = marks.places.indexOf(square);
  if (place >= 0) return theme.lettered(PLACE_LETTERS[place], onGoal);
  return theme.tiles[tileAt(board, state, square)];
}

/** `theme` is one that the board fits. */
export function drawGrid(
  board: Board,
  state: State,
  theme: Theme,
  marks: Marks = NO_MARKS,
  centre = state.player,
): string {
  const { left, top, columns, rows } = windowOf(board, centre);
  const lines: string[] = [];
  for (let row = top; row < top + rows; row++) {
    let line = "";
    for (let column = left; column < left + columns; column++) {
      line += glyphAt(board, state, theme, marks, row * board.width + column);
    }
    lines.push(line);
  }
  const grid = lines.join("\n");
  // Android strips the spaces that begin a code block, but not after a zero-width space.
  return theme.monospace ? `\`\`\`\n${grid.replace(/^ /, "\u200b ")}\n\`\`\`` : grid;
}
