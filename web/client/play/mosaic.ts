/**
 * A board as a patchwork of small canvases. A frame repaints only the patches in which something has
 * changed, and a pan only shifts them, so a large level costs about as much as a small one.
 */
import type { Art, Ground } from "../../../bot/render/picture/ground.ts";
import { paintGround, penOf, spriteOf, type View } from "../board/mod.ts";
import type { Point } from "./motion.ts";

export interface Piece {
  art: Art;
  at: Point;
  opacity?: number;
}

/** A piece in device pixels from the board's corner. */
interface Stamp extends Omit<Piece, "at"> {
  x: number;
  y: number;
}

/** In CSS pixels. Patches overlap, or a seam would show wherever they are not on whole pixels. */
const PATCH = { apart: 224, side: 232 };

export const inCss = (devicePixels: number): string => `${devicePixels / devicePixelRatio}px`;

function areAlike(these: Stamp[], those: Stamp[]): boolean {
  return these.length === those.length && these.every(({ art, x, y }, index) => {
    const other = those[index];
    return x === other.x && y === other.y && art.name === other.art.name;
  });
}

class Patch {
  readonly canvas = document.createElement("canvas");
  /** Its walls and floor. */
  readonly #backdrop = document.createElement("canvas");
  #tile = 0;
  #stamps: Stamp[] = [];

  constructor(readonly left: number, readonly top: number, readonly side: number) {
    for (const canvas of [this.canvas, this.#backdrop]) canvas.width = canvas.height = side;
    const [width, height] = [inCss(side), inCss(side)];
    Object.assign(this.canvas.style, { left: inCss(left), top: inCss(top), width, height });
  }

  paint(ground: Ground, tile: number, stamps: Stamp[]): void {
    const { left, top, side } = this;
    if (tile !== this.#tile) {
      const pen = penOf(this.#backdrop);
      pen.clearRect(0, 0, side, side);
      paintGround(pen, ground, { tile, x: -left, y: -top });
    } else if (areAlike(stamps, this.#stamps)) {
      return;
    }
    this.#tile = tile;
    this.#stamps = stamps;
    const pen = penOf(this.canvas);
    pen.clearRect(0, 0, side, side);
    pen.drawImage(this.#backdrop, 0, 0);
    for (const { art, x, y, opacity = 1 } of stamps) {
      pen.globalAlpha = opacity;
      pen.drawImage(spriteOf(art, tile), x - left, y - top);
    }
    pen.globalAlpha = 1;
  }
}

export class Mosaic {
  /** Its corner is the board's, and its em is a square's side. */
  readonly element = Object.assign(document.createElement("div"), { className: "mosaic" });
  readonly #ground: Ground;
  readonly #patches = new Map<string, Patch>();

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  /** `room` is in device pixels. Later pieces lie on top of earlier ones. */
  paint(room: { width: number; height: number }, { tile, x, y }: View, pieces: Piece[]): void {
    this.element.style.fontSize = inCss(tile);
    this.element.style.translate = `${inCss(x)} ${inCss(y)}`;
    const [apart, side] = [PATCH.apart, PATCH.side].map((css) =>
      Math.round(css * devicePixelRatio)
    );
    const stamps = pieces.map(({ art, at, opacity }): Stamp => (
      { art, opacity, x: Math.round(at.column * tile), y: Math.round(at.row * tile) }
    ));
    /** Where the patches on show begin, along one side. */
    const edges = (shift: number, length: number, squares: number): number[] => {
      const first = Math.floor(Math.max(0, -shift) / apart);
      const end = Math.ceil(Math.min(squares * tile, length - shift) / apart);
      return Array.from({ length: end - first }, (_, index) => (first + index) * apart);
    };

    const unused = new Map(this.#patches);
    for (const top of edges(y, room.height, this.#ground.height)) {
      const level = stamps.filter(({ y }) => y + tile > top && y < top + side);
      for (const left of edges(x, room.width, this.#ground.width)) {
        const name = `${left} ${top} ${devicePixelRatio}`;
        const patch = this.#patches.get(name) ?? this.#add(name, new Patch(left, top, side));
        unused.delete(name);
        patch.paint(
          this.#ground,
          tile,
          level.filter(({ x }) => x + tile > left && x < left + side),
        );
      }
    }
    for (const [name, { canvas }] of unused) {
      canvas.remove();
      this.#patches.delete(name);
    }
  }

  #add(name: string, patch: Patch): Patch {
    this.#patches.set(name, patch);
    // Before the confetti and the labels, which lie on top.
    this.element.prepend(patch.canvas);
    return patch;
  }
}
