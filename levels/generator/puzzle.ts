/** A room with a start and a best solution, and its way to a finished board. */
import { type Board, boardFrom, type Position } from "../../engine/board.ts";
import { movesFor, type Push } from "../../engine/paths.ts";
import { type Direction, run, stateAt, verify } from "../../engine/rules.ts";
import type { FileLevel, Recording } from "../formats/collection.ts";
import type { Difficulty } from "./difficulty.ts";
import { measure, type Measures } from "./measures.ts";
import type { PullSearch } from "./pull_search.ts";
import { oneOf, type Random, shuffled } from "./random.ts";
import { draw, regionOf, type Room, SIDE, wallUp, without } from "./room.ts";

export interface Puzzle {
  room: Room;
  /** The boxes are in the order of their squares, as they are on a parsed board. */
  start: Position;
  solution: Push[];
  measures: Measures;
}

function directionOf(delta: number): Direction {
  if (Math.abs(delta) === SIDE) return delta < 0 ? "u" : "d";
  return delta < 0 ? "l" : "r";
}

/** The puzzle that starts at a position of the search, with the player behind the first push. */
export function puzzleAt(search: PullSearch, room: Room, index: number): Puzzle {
  const boxes = search.boxes(index);
  const steps = search.solution(index);
  const moved = [...boxes];
  const solution = steps.map(({ from, to }) => {
    const box = moved.indexOf(from);
    moved[box] = to;
    return { box, direction: directionOf(to - from) };
  });
  const start = { player: 2 * steps[0].from - steps[0].to, boxes };
  return { room, start, solution, measures: measure(solution.map(({ box }) => box), boxes.length) };
}

/** Walls up every square that par can do without. A wall never helps, so one pass is enough. */
function tighten(random: Random, search: PullSearch, puzzle: Puzzle): Puzzle {
  const { start, measures: { pushes } } = puzzle;
  for (
    const square of shuffled(random, without(puzzle.room.floor, [start.player, ...start.boxes]))
  ) {
    const room = wallUp(puzzle.room, square);
    const index = room && search.explore(room, pushes) ? search.indexOf(start) : -1;
    if (room && index >= 0) puzzle = { ...puzzleAt(search, room, index), start };
  }
  return puzzle;
}

/**
 * Leaves only the floor that par needs. The player is placed once the room is tight, so that no
 * passage is kept just to lead from the start, and where the first push is not given away.
 */
export function finish(random: Random, search: PullSearch, rough: Puzzle): Puzzle {
  const puzzle = tighten(random, search, rough);
  const { room, start: { player, boxes } } = puzzle;
  const places = without(regionOf(without(room.floor, boxes), player), [player, ...room.goals]);
  if (places.length === 0) return puzzle;
  return tighten(random, search, { ...puzzle, start: { player: oneOf(random, places), boxes } });
}

/** The board, and the solution as the game's own rules play it. */
export function playOut({ room, start, solution }: Puzzle): { board: Board; moves: string } {
  const board = boardFrom(draw(room, start));
  const state = stateAt(board);
  const walks = solution.map((push) => run(board, state, movesFor(board, state, push) ?? "").lurd);
  return { board, moves: walks.join("") };
}

function parRecording(board: Board, moves: string, pushes: number): Recording {
  const solution = verify(board, moves);
  if (solution?.pushes !== pushes) throw new Error(`${moves} does not win at par:\n${board.text}`);
  return { title: `Solution ${solution.moves}/${pushes} (fewest pushes)`, moves };
}

/** The puzzle as a level of a file, titled like "Hard 3". */
export function levelOf(puzzle: Puzzle, difficulty: Difficulty, seed: number): FileLevel {
  const { board, moves } = playOut(puzzle);
  const title = `${difficulty[0].toUpperCase()}${difficulty.slice(1)} ${seed}`;
  const recordings = [parRecording(board, moves, puzzle.measures.pushes)];
  return { number: 1, title, board, recordings };
}
