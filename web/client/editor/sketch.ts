/** A board while it is drawn: rows of XSB squares, all of one length, which need not be playable. */
import { MAX_SKETCH_SIDE, MIN_SKETCH_SIDE } from "./limits.ts";

export type Sketch = readonly string[];

export interface Cell {
  column: number;
  row: number;
}

export const TOOLS = ["wall", "box", "goal", "player", "erase"] as const;
export type Tool = typeof TOOLS[number];

export const SIDES = ["top", "bottom", "left", "right"] as const;
export type Side = typeof SIDES[number];

/** An empty room, so that the first thing a maker draws is the puzzle. */
export const NEW_SKETCH: Sketch = ["########", ...Array(6).fill("#      #"), "########"];

export function widthOf(sketch: Sketch): number {
  return sketch[0].length;
}

/** Squares are numbered row by row. */
export function cellOf(square: number, width: number): Cell {
  return { column: square % width, row: Math.floor(square / width) };
}

/** Nothing if the text is larger than a sketch can be. */
export function sketchFrom(text: string): Sketch | undefined {
  const rows = text.split("\n");
  while (rows.length < MIN_SKETCH_SIDE) rows.push("");
  const width = Math.max(MIN_SKETCH_SIDE, ...rows.map(({ length }) => length));
  if (Math.max(width, rows.length) > MAX_SKETCH_SIDE) return undefined;
  return rows.map((row) => row.padEnd(width));
}

/** With its margins, so that it comes back the same size. */
export function textOf(sketch: Sketch): string {
  return sketch.join("\n");
}

/** What a square holds. */
export function holds(square: string, tool: Tool): boolean {
  return { wall: "#", box: "$*", goal: ".*+", player: "@+", erase: " " }[tool].includes(square);
}

/** A goal lies under a box or the player, so it comes and goes without them. */
function changed(square: string, tool: Tool, lifts: boolean): string {
  const onGoal = Number(holds(square, "goal"));
  if (tool === "goal") {
    const [off, on] = holds(square, "box") ? "$*" : holds(square, "player") ? "@+" : " .";
    if (!lifts) return on;
    return onGoal ? off : square;
  }
  if (lifts) return holds(square, tool) ? " ."[onGoal] : square;
  return { wall: "##", box: "$*", player: "@+", erase: "  " }[tool][onGoal];
}

/**
 * Puts a tool's piece on a square or, if it `lifts`, takes that piece away. There is one player, who
 * moves to wherever they are put.
 */
export function paint(sketch: Sketch, { column, row }: Cell, tool: Tool, lifts = false): Sketch {
  if (sketch[row]?.[column] === undefined) return sketch;
  const rows = tool === "player" && !lifts
    ? sketch.map((each) => each.replaceAll("@", " ").replaceAll("+", "."))
    : sketch;
  const line = rows[row];
  const square = changed(line[column], tool, lifts);
  return rows.with(row, line.slice(0, column) + square + line.slice(column + 1));
}

/** The squares from one cell to another, so that a quick stroke leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps }, (_, step) => ({
    column: from.column + Math.round(across * (step + 1) / steps),
    row: from.row + Math.round(down * (step + 1) / steps),
  }));
}

function transposed(sketch: Sketch): Sketch {
  return Array.from(sketch[0], (_, column) => sketch.map((row) => row[column]).join(""));
}

/** A quarter turn clockwise. */
export function rotated(sketch: Sketch): Sketch {
  return transposed(sketch.toReversed());
}

/** Left for right. */
export function mirrored(sketch: Sketch): Sketch {
  return sketch.map((row) => [...row].reverse().join(""));
}

/** An edge that is all wall moves in or out, so that a room stays shut. */
function resizedAtTop(sketch: Sketch, by: 1 | -1): Sketch {
  const [edge, next, ...rest] = sketch;
  const isWall = /^#+$/.test(edge);
  if (by < 0) return [isWall ? edge : next, ...rest];
  if (!isWall) return [" ".repeat(edge.length), ...sketch];
  return [edge, `#${" ".repeat(edge.length - 2)}#`, next, ...rest];
}

export function canResize(sketch: Sketch, side: Side, by: 1 | -1): boolean {
  const length = (side === "top" || side === "bottom" ? sketch.length : widthOf(sketch)) + by;
  return length >= MIN_SKETCH_SIDE && length <= MAX_SKETCH_SIDE;
}

/** With one row or column more, or one fewer, on that side. */
export function resized(sketch: Sketch, side: Side, by: 1 | -1): Sketch {
  if (!canResize(sketch, side, by)) return sketch;
  switch (side) {
    case "top":
      return resizedAtTop(sketch, by);
    case "bottom":
      return resizedAtTop(sketch.toReversed(), by).toReversed();
    default:
      return transposed(resized(transposed(sketch), side === "left" ? "top" : "bottom", by));
  }
}
