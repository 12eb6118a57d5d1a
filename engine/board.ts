/** A board: its squares, where play starts, and the checks that make it playable. */

/** Flags of a square. */
export const WALL = 1;
export const GOAL = 2;
/** The player could get here if no box were in the way. Play happens only on these squares. */
export const INSIDE = 4;
/** A box outside the player's reach. It is drawn and otherwise ignored. */
export const DECORATION = 8;

/** The longest side of a board, in squares. */
export const MAX_SIDE = 200;

/** Squares are numbered row by row. A box is known by its index in `boxes`, wherever it moves. */
export interface Position {
  player: number;
  boxes: readonly number[];
}

export interface Board {
  /** The normalised XSB rows, joined by "\n". */
  text: string;
  width: number;
  height: number;
  /** No `INSIDE` square is on the edge, so its four neighbours always exist. */
  squares: Uint8Array;
  start: Position;
}

/** `row` counts from 0 in the normalised text. */
export type BoardProblem =
  | { code: "too_large"; width: number; height: number }
  | { code: "bad_square"; row: number; square: string }
  | { code: "no_player" }
  | { code: "many_players"; row: number; count: number }
  | { code: "open_wall"; row: number }
  | { code: "no_boxes" }
  | { code: "walled_off"; row: number }
  | { code: "unequal"; boxes: number; goals: number };

export type BoardResult = { ok: true; board: Board } | { ok: false; problem: BoardProblem };

/**
 * Drops trailing floor, empty rows above and below, and the indent that all rows share.
 * Level ids are hashes of this text, so a change here would orphan everybody's progress.
 */
export function normalise(text: string): string {
  const rows = text.split("\n").map((row) => row.trimEnd());
  const used = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1);
  const indent = used.reduce(
    (least, row) => row ? Math.min(least, row.length - row.trimStart().length) : least,
    Infinity,
  );
  return used.map((row) => row.slice(indent)).join("\n");
}

/** Marks the squares connected to `from`, and returns one of them on the edge if there is any. */
function markInside(squares: Uint8Array, width: number, from: number): number | undefined {
  const found = [from];
  squares[from] |= INSIDE;
  for (const square of found) {
    const column = square % width;
    const topOrBottom = square < width || square >= squares.length - width;
    if (topOrBottom || column === 0 || column === width - 1) return square;
    for (const next of [square - 1, square + 1, square - width, square + width]) {
      if (squares[next] & (WALL | INSIDE)) continue;
      squares[next] |= INSIDE;
      found.push(next);
    }
  }
  return undefined;
}

function refuse(problem: BoardProblem): BoardResult {
  return { ok: false, problem };
}

/**
 * Reads rows of `#@+$*.` and spaces. Other spellings are for the level readers to translate.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const result = parseBoard("#####\n#@$.#\n#####");
 * assert.ok(result.ok);
 * assert.deepEqual(result.board.start, { player: 6, boxes: [7] });
 *
 * assert.deepEqual(parseBoard("#####\n# $.#\n#####"), {
 *   ok: false,
 *   problem: { code: "no_player" },
 * });
 * ```
 */
export function parseBoard(xsb: string): BoardResult {
  const text = normalise(xsb);
  const rows = text.split("\n");
  const height = rows.length;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width > MAX_SIDE || height > MAX_SIDE) return refuse({ code: "too_large", width, height });

  const squares = new Uint8Array(width * height);
  const players: number[] = [];
  const allBoxes: number[] = [];
  const allGoals: number[] = [];
  for (const [row, line] of rows.entries()) {
    for (let column = 0; column < line.length; column++) {
      const glyph = line[column];
      const square = row * width + column;
      if (glyph === " ") continue;
      if (glyph === "#") squares[square] = WALL;
      else if (!"@+$*.".includes(glyph)) return refuse({ code: "bad_square", row, square: glyph });
      if (glyph === "@" || glyph === "+") players.push(square);
      if (glyph === "$" || glyph === "*") allBoxes.push(square);
      if (glyph === "." || glyph === "*" || glyph === "+") allGoals.push(square);
    }
  }
  for (const goal of allGoals) squares[goal] |= GOAL;

  const rowOf = (square: number): number => Math.floor(square / width);
  if (players.length === 0) return refuse({ code: "no_player" });
  if (players.length > 1) {
    return refuse({ code: "many_players", row: rowOf(players[1]), count: players.length });
  }
  const gap = markInside(squares, width, players[0]);
  if (gap !== undefined) return refuse({ code: "open_wall", row: rowOf(gap) });

  const isInside = (square: number): boolean => (squares[square] & INSIDE) !== 0;
  const boxes = allBoxes.filter(isInside);
  const goals = allGoals.filter(isInside);
  for (const box of allBoxes) if (!isInside(box)) squares[box] |= DECORATION;

  // Where the totals agree, a lone box or goal out of reach was meant to be part of the puzzle.
  const stray = squares.findIndex((flags) => flags === DECORATION || flags === GOAL);
  if (stray >= 0 && allBoxes.length === allGoals.length) {
    return refuse({ code: "walled_off", row: rowOf(stray) });
  }
  if (boxes.length !== goals.length) {
    return refuse({ code: "unequal", boxes: boxes.length, goals: goals.length });
  }
  if (boxes.length === 0) return refuse({ code: "no_boxes" });
  return {
    ok: true,
    board: { text, width, height, squares, start: { player: players[0], boxes } },
  };
}

/** For text that has been checked before, where a problem is a bug. */
export function boardFrom(xsb: string): Board {
  const result = parseBoard(xsb);
  if (!result.ok) throw new Error(`Not a playable board (${result.problem.code}):\n${xsb}`);
  return result.board;
}
