/**
 * The tile art, as SVG shapes in a square of 64 units. It keeps the game's signs: ■ wall, ★ box and
 * ○ goal. Whatever is on a goal has a ring, so that colour is never the only difference.
 */
import type { Direction } from "../../../engine/rules.ts";
import { COLOURS as C } from "./colours.ts";
import { line, oval, placed, rect, star } from "./shapes.ts";

export const TILE_UNITS = 64;

export function floorTile(dark: boolean, belowWall: boolean): string {
  return rect(0, 0, 64, 64, dark ? C.floorDark : C.floor) +
    (belowWall ? rect(0, 0, 64, 7, C.shadow) : "");
}

/** The corners of a tile, clockwise from the top left. */
export const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

/** A wall runs on into the sides that are `joined`, and floor shows behind its rounded corners. */
export function wallTile(joined: Record<Direction, boolean>, floorAt: boolean[]): string {
  const left = joined.l ? -16 : 0;
  const top = joined.u ? -16 : 0;
  const width = (joined.r ? 80 : 64) - left;
  const slab = (from: number, to: number, fill: string): string =>
    rect(left, from, width, to - from, fill, 10);
  const behind = CORNERS.map(([x, y], corner) =>
    floorAt[corner] ? rect(16 + 16 * x, 16 + 16 * y, 32, 32, y > 0 ? C.shadow : C.floor) : ""
  );
  const [from, to] = [joined.l ? 0 : 6, joined.r ? 64 : 58];
  const joints = `M${from} 26H${to}M32 ${joined.u ? 0 : 9}V26` +
    (joined.d ? `M${from} 58H${to}M32 58V64` : "") +
    (joined.l ? `M0 26V${joined.d ? 58 : 46}` : "") +
    (joined.r ? `M64 26V${joined.d ? 58 : 46}` : "");
  return behind.join("") + slab(top, joined.d ? 80 : 64, C.wallFront) +
    slab(top, 40, C.wallLight) + slab(top + 4, joined.d ? 80 : 51, C.wall) +
    line(joints, C.mortar, 3);
}

/** An emoji cannot know its neighbours, and a phone may leave gaps between them. */
export const LONE_WALL = rect(0, 0, 64, 64, C.wallFront) + rect(1, 1, 62, 40, C.wallLight, 4) +
  rect(1, 5, 62, 50, C.wall, 4) + line("M4 29H60M32 9V29M16 29V51M48 29V51", C.mortar, 3);

export const LONE_FLOOR = rect(0, 0, 64, 64, C.shadow) + rect(1, 1, 62, 62, C.floor, 4);

function ring(radius: number, width: number, colour: string, inside: string): string {
  return oval(32, 32, radius, radius, colour) +
    oval(32, 32, radius - width, radius - width, inside);
}

export const GOAL_TILE = ring(19, 8, C.red, C.floor);

/** The goal, grown wide enough to show around a figure or a letter. */
export const WIDE_GOAL = ring(32, 6.5, C.red, C.white);

const CRATE = rect(2, 2, 60, 60, C.woodEdge, 8) + rect(5, 5, 54, 52, C.woodLight, 5);
const LIT_CRATE = rect(1, 1, 62, 62, C.greenEdge, 8) + rect(4, 4, 56, 56, C.green, 5);

export function crateTile(onGoal: boolean): string {
  return onGoal
    ? LIT_CRATE + ring(27, 4, C.greenLight, C.greenDark) + placed(star(C.gold), 32, 32, 0.43)
    : CRATE + rect(10, 10, 44, 42, C.wood, 2) + line("M11 24H53M11 38H53", C.woodDark, 1.5) +
      placed(star(C.woodEdge), 32, 32, 0.45);
}

/** With room for a number in the star's place. */
export function blankCrate(onGoal: boolean): string {
  return onGoal ? LIT_CRATE + ring(31, 3.5, C.greenLight, C.greenDark) : CRATE;
}
