/** The tile art, as SVG shapes in a square of 64 units. */
import type { Direction } from "../../../engine/rules.ts";
import { lettering } from "./lettering.ts";
import { COLOURS as C } from "./palette.ts";

export const TILE_UNITS = 64;

export function rect(x: number, y: number, w: number, h: number, fill: string, r = 0): string {
  return `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${r}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

export function line(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

const outlined = (shapes: string): string =>
  `<g stroke="${C.night}" stroke-width="2">${shapes}</g>`;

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

export const GOAL_TILE = oval(32, 33, 17, 17, C.red) + oval(32, 33, 12, 12, C.floor) +
  oval(32, 33, 6, 6, C.red);

/** Shows around a player who hides the goal itself. */
export const GOAL_CORNERS = line("M4 16V4H16M48 4H60V16M60 48V60H48M16 60H4V48", C.red, 5);

const BRACES = "M15 14L49 45M49 14L15 45";

function crate(edge: string, frame: string, planks: string, braces: string): string {
  return rect(4, 8, 56, 55, C.shadow, 8) + rect(4, 3, 56, 56, edge, 7) +
    rect(7, 6, 50, 47, frame, 4) + rect(13, 12, 38, 35, planks, 2) +
    line("M17 16L47 43M47 16L17 43", edge, 9) + line(BRACES, braces, 7);
}

const CRATE = crate(C.woodEdge, C.woodLight, C.woodDark, C.wood);
const PLACED_CRATE = crate(C.greenEdge, C.greenLight, C.greenEdge, C.green);

function seal(radius: number): string {
  return oval(32, 30, radius + 2.5, radius + 2.5, C.greenEdge) +
    oval(32, 30, radius, radius, C.white);
}

/** A crate on a goal has a round seal, so that colour is not the only difference. */
export function crateTile(onGoal: boolean, mark?: number): string {
  if (!mark) {
    return onGoal
      ? PLACED_CRATE + seal(14) + line("M25 30.5L30 35.5L39 25", C.greenEdge, 5)
      : CRATE;
  }
  const plate = onGoal ? PLACED_CRATE + seal(21) : CRATE + rect(12, 10, 40, 40, C.white, 3);
  return plate + lettering(String(mark), { x: 32, y: 46, size: 45, fill: C.night, centred: true });
}

export type Pose = Direction | "cheer";

const CAP = shape("M14 22C14 -3 50 -3 50 22Z", C.red);
const hand = (x: number, y: number): string => oval(x, y, 4.5, 4.5, C.skin);
const eye = (x: number): string =>
  oval(x, 29, 2.6, 3.4, C.night) + oval(x + 0.8, 27.8, 0.9, 0.9, C.white);
const cheek = (x: number): string => oval(x, 34.5, 3.2, 2.2, C.blush);

function figure(head: string, hands: string): string {
  return oval(32, 58, 19, 5, C.shadow) +
    outlined(
      rect(21, 52, 10, 8, C.woodEdge, 4) + rect(33, 52, 10, 8, C.woodEdge, 4) +
        rect(20, 38, 24, 17, C.teal, 7) + hands + head,
    );
}

const HEAD = oval(32, 27, 18, 16, C.skin) + CAP;
const FRONT = HEAD + rect(12, 18, 40, 5.5, C.redDark, 2.7);
const BADGE = oval(32, 11, 3.5, 3.5, C.gold);
const SIDEWAYS = figure(HEAD + rect(30, 18, 28, 5.5, C.redDark, 2.7), hand(47, 47)) +
  shape("M15.3 23H25Q25 33 18 35Q14.5 30 15.3 23Z", C.woodEdge) + eye(34) + eye(44) + cheek(30) +
  line("M37 36Q40 38 42.5 35.5", C.night, 1.8) + oval(40, 12, 2.6, 3.4, C.gold);

export const PLAYER_TILES: Record<Pose, string> = {
  d: figure(FRONT, hand(17, 48) + hand(47, 48)) + BADGE + eye(25) + eye(39) + cheek(20.5) +
    cheek(43.5) + line("M28.5 35.5Q32 39 35.5 35.5", C.night, 1.8),
  u: figure(oval(32, 27, 18, 16, C.woodEdge) + CAP, hand(16, 42) + hand(48, 42)) +
    shape("M27 21C27 14 37 14 37 21Z", C.redDark),
  r: SIDEWAYS,
  l: `<g transform="matrix(-1 0 0 1 64 0)">${SIDEWAYS}</g>`,
  cheer: line("M23 45L8 35M41 45L56 35", C.night, 9) + line("M23 45L8 35M41 45L56 35", C.teal, 5) +
    figure(FRONT, hand(7, 33) + hand(57, 33)) + BADGE + cheek(20.5) + cheek(43.5) +
    line("M22 30Q25 25.5 28 30M36 30Q39 25.5 42 30", C.night, 2) +
    shape("M27 33.5H37C37 42 27 42 27 33.5Z", C.redDark),
};
