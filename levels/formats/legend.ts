/** Boards that are written in other symbols than the standard ones. */
import { type Board, GOAL, parseBoard, WALL } from "../../engine/board.ts";
import { type Remark, SQUARES } from "./collection.ts";

/** The standard square that each symbol stands for. */
export type Legend = Readonly<Record<string, string>>;

/** `squares` has the square of each of `symbols`, in the same order. */
export function legendOf(symbols: string, squares: string): Legend {
  return Object.fromEntries(Array.from(symbols, (symbol, index) => [symbol, squares[index]]));
}

/** A symbol with no meaning stays, and the board's check reports it. */
export function translated(row: string, legend: Legend): string {
  return Array.from(row, (symbol) => legend[symbol] ?? symbol).join("");
}

export function boardUnder(legend: Legend, rows: string[]): Board | undefined {
  const result = parseBoard(rows.map((row) => translated(row, legend)).join("\n"));
  return result.ok ? result.board : undefined;
}

/** Such a box can never move. Goals are often in corners, so it shows boxes and goals swapped. */
function hasCorneredBox({ squares, width, start }: Board): boolean {
  const isWalled = (square: number, step: number): boolean =>
    ((squares[square - step] | squares[square + step]) & WALL) !== 0;
  return start.boxes.some((box) =>
    !(squares[box] & GOAL) && isWalled(box, 1) && isWalled(box, width)
  );
}

/** How well a legend suits some boards: a point for each that is playable, less if it is lost. */
export function fitOf(legend: Legend, boards: string[][]): number {
  return boards.map((rows) => boardUnder(legend, rows))
    .reduce((fit, board) => fit + (!board ? 0 : hasCorneredBox(board) ? 0.99 : 1), 0);
}

/** Says how the symbols in `rows` were read, where that is not as in a standard board. */
export function legendRemark(legend: Legend, rows: string[]): Remark {
  const meanings = Object.entries(legend)
    .filter(([symbol, square]) => symbol !== square && rows.some((row) => row.includes(symbol)))
    .map(([symbol, square]) => ({ symbol, square: SQUARES[square] }));
  return { code: "legend", meanings };
}
