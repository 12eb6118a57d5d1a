/** What is wrong with a sketch, all at once and with the squares to blame. */
import { type Board, type BoardProblem, parseBoard } from "../../../engine/board.ts";
import { liveSquares } from "../../../engine/deadlock.ts";
import { stateAt } from "../../../engine/rules.ts";
import { type DeadEnd, findDeadEnd } from "../../../engine/way_back.ts";
import { holds, type Sketch, textOf, type Tool, widthOf } from "./sketch.ts";

/** A sketch is never too large, and has no unknown squares. */
type SketchProblem = Exclude<BoardProblem, { code: "too_large" | "bad_square" }>;

export interface Fault {
  problem: SketchProblem | { code: DeadEnd };
  /** Squares of the sketch, numbered row by row. */
  squares: number[];
}

export interface Examined {
  /** Present if the game accepts it as a board, which may still be lost from the start. */
  board?: Board;
  faults: Fault[];
}

/** The squares that no wall parts from `starts`, nearest first. */
function flood(sketch: Sketch, starts: number[]): Set<number> {
  const [width, squares] = [widthOf(sketch), sketch.join("")];
  const found = new Set(starts.filter((square) => squares[square] !== "#"));
  for (const square of found) {
    const column = square % width;
    const around = [square - width, square + width];
    if (column > 0) around.push(square - 1);
    if (column < width - 1) around.push(square + 1);
    for (const next of around) if (squares[next] && squares[next] !== "#") found.add(next);
  }
  return found;
}

/** A board is its sketch without the empty margins. */
function squareInSketch(sketch: Sketch, board: Board, player: number, square: number): number {
  const inGrid = (at: number): number =>
    Math.floor(at / board.width) * widthOf(sketch) + at % board.width;
  return player + inGrid(square) - inGrid(board.start.player);
}

function deadEndsOf(sketch: Sketch, board: Board, player: number): Fault[] {
  const code = findDeadEnd(board, stateAt(board));
  if (!code) return [];
  const live = liveSquares(board);
  const stranded = board.start.boxes
    .filter((box) => !live[box]);
  const squares = stranded.map((box) => squareInSketch(sketch, board, player, box));
  return [{ problem: { code }, squares }];
}

/** `parseBoard` decides what is playable, and stops at the first problem. A maker wants them all. */
export function examine(sketch: Sketch): Examined {
  const [width, squares] = [widthOf(sketch), [...sketch.join("")]];
  const all = [...squares.keys()];
  const having = (tool: Tool): number[] => all.filter((square) => holds(squares[square], tool));
  const isOnEdge = (square: number): boolean =>
    square < width || square >= squares.length - width || (square + 1) % width < 2;
  const [players, boxes, goals] = [having("player"), having("box"), having("goal")];
  const reach = flood(sketch, players);

  const parsed = parseBoard(textOf(sketch));
  if (parsed.ok) {
    return { board: parsed.board, faults: deadEndsOf(sketch, parsed.board, players[0]) };
  }

  const gaps = [...reach].filter(isOnEdge);
  const strays = players.length === 0 ? [] : [...boxes, ...goals].filter((at) => !reach.has(at));
  const faults: Fault[] = [];
  const add = (problem: SketchProblem, squares: number[] = []): void =>
    void faults.push({ problem, squares });
  if (players.length === 0) add({ code: "no_player" });
  if (players.length > 1) add({ code: "many_players", row: 0, count: players.length }, players);
  if (gaps.length > 0) add({ code: "open_wall", row: 0 }, gaps);
  if (strays.length > 0) add({ code: "walled_off", row: 0 }, strays);
  if (boxes.length !== goals.length) {
    add({ code: "unequal", boxes: boxes.length, goals: goals.length });
  } else if (boxes.length === 0) add({ code: "no_boxes" });
  return { faults };
}
