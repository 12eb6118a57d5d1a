/** A room: floor and goals on an 8 by 8 grid, which its walls bring to 10 by 10. */
import type { Position } from "../../engine/board.ts";
import { oneOf, type Random } from "./random.ts";

export const SIDE = 8;

/** Squares are numbered row by row. The floor is in one piece, and the goals are on it. */
export interface Room {
  floor: readonly number[];
  goals: readonly number[];
}

const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);

/** The squares next to each square. */
const NEIGHBOURS = SQUARES.map((square) =>
  SQUARES.filter((other) =>
    Math.abs(other % SIDE - square % SIDE) +
        Math.abs(Math.floor(other / SIDE) - Math.floor(square / SIDE)) === 1
  )
);

/** The part of `floor` that is joined to `from`. */
export function regionOf(floor: readonly number[], from: number): number[] {
  const unseen = new Set(floor);
  const region = unseen.delete(from) ? [from] : [];
  for (const square of region) {
    for (const next of NEIGHBOURS[square]) if (unseen.delete(next)) region.push(next);
  }
  return region;
}

export function without(squares: readonly number[], unwanted: readonly number[]): number[] {
  return squares.filter((square) => !unwanted.includes(square));
}

/** The rows and columns that some squares span. */
export function extentOf(squares: readonly number[]): { width: number; height: number } {
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  return {
    width: span(squares.map((square) => square % SIDE)),
    height: span(squares.map((square) => Math.floor(square / SIDE))),
  };
}

/** Walls up a square and whatever it cuts off. Nothing if that would lose a goal. */
export function wallUp({ floor, goals }: Room, square: number): Room | undefined {
  const rest = regionOf(without(floor, [square]), goals[0]);
  return goals.every((goal) => rest.includes(goal)) ? { floor: rest, goals } : undefined;
}

/** A wall with floor on several sides is the likelier to go, which keeps rooms compact. */
function dig(random: Random, { floor, goals }: Room): Room {
  const walls = without(floor.flatMap((square) => NEIGHBOURS[square]), floor);
  return { floor: [...floor, oneOf(random, walls)], goals };
}

function build(random: Random, room: Room): Room {
  return wallUp(room, oneOf(random, room.floor)) ?? room;
}

function moveGoal(random: Random, room: Room): Room {
  const { floor, goals } = room;
  const goal = oneOf(random, goals);
  const nearby = NEIGHBOURS[oneOf(random, goals)].filter((square) => floor.includes(square));
  const free = without(random(2) ? nearby : floor, goals);
  return free.length ? { floor, goals: [...without(goals, [goal]), oneOf(random, free)] } : room;
}

/** Overlapping patches of floor, two or three squares a side, with goals scattered on them. */
export function randomRoom(random: Random, floorSize: number, goalCount: number): Room {
  let floor = [SIDE * (2 + random(4)) + 2 + random(4)];
  while (floor.length < floorSize - 2) {
    const [width, height] = [2 + random(2), 2 + random(2)];
    const corner = SIDE * random(SIDE - height + 1) + random(SIDE - width + 1);
    const patch = SQUARES.slice(0, width * height)
      .map((index) => corner + SIDE * Math.floor(index / width) + index % width);
    const fresh = without(patch, floor);
    if (fresh.length * 2 >= patch.length) floor = regionOf([...floor, ...fresh], floor[0]);
    else if (random(8) === 0) floor = [...dig(random, { floor, goals: [] }).floor];
  }
  const goals: number[] = [];
  while (goals.length < goalCount) goals.push(oneOf(random, without(floor, goals)));
  return { floor, goals };
}

/** One to three small changes. A room of `floorSize` squares or more stops growing. */
export function mutate(random: Random, room: Room, floorSize: number): Room {
  for (let changes = 1 + random(3); changes > 0; changes--) {
    const choices = [build, moveGoal, room.floor.length < floorSize ? dig : build, dig];
    room = oneOf(random, room.floor.length > floorSize ? choices.slice(0, -1) : choices)(
      random,
      room,
    );
  }
  return room;
}

/** The room in XSB, with walls only where they touch the floor. */
export function draw({ floor, goals }: Room, { player, boxes }: Position): string {
  const rows = Array.from({ length: SIDE + 2 }, () => Array<string>(SIDE + 2).fill(" "));
  for (const square of floor) {
    const [top, left] = [Math.floor(square / SIDE), square % SIDE];
    for (const row of rows.slice(top, top + 3)) row.fill("#", left, left + 3);
  }
  for (const square of floor) {
    const glyphs = square === player ? "@+" : boxes.includes(square) ? "$*" : " .";
    rows[Math.floor(square / SIDE) + 1][square % SIDE + 1] = glyphs[Number(goals.includes(square))];
  }
  return rows.map((row) => row.join("")).join("\n");
}
