/**
 * A board as a patchwork of small canvases. A frame repaints only the patches in which something has
 * changed, and a pan only shifts them, so a large level costs about as much as a small one. Pieces
 * that move float above on canvases of their own, so a walk repaints no patch at all.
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
const PATCH = { apart: 400, side: 408 };

/** Patches that have gone out of view are kept for a pan back, up to this many in all. */
const PATCHES_KEPT = 24;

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

class Floater {
  readonly canvas = Object.assign(document.createElement("canvas"), { className: "floater" });
  readonly #pen = penOf(this.canvas);

  paint({ art, x, y, opacity = 1 }: Stamp, tile: number): void {
    const { canvas } = this;
    if (canvas.width !== tile || canvas.height !== tile) canvas.width = canvas.height = tile;
    canvas.style.transform = `translate(${inCss(x)}, ${inCss(y)})`;
    this.#pen.clearRect(0, 0, tile, tile);
    this.#pen.globalAlpha = opacity;
    this.#pen.drawImage(spriteOf(art, tile), 0, 0);
  }
}

export class Mosaic {
  /** Its corner is the board's, and its em is a square's side. */
  readonly element = Object.assign(document.createElement("div"), { className: "mosaic" });
  readonly #ground: Ground;
  readonly #patches = new Map<string, Patch>();
  readonly #floaters: Floater[] = [];
  readonly #air = document.createElement("div");

  constructor(ground: Ground) {
    this.#ground = ground;
    this.element.append(this.#air);
  }

  /** `room` is in device pixels. Later pieces lie on top of earlier ones. */
  paint(
    room: { width: number; height: number },
    { tile, x, y }: View,
    resting: Piece[],
    moving: Piece[],
  ): void {
    this.element.style.fontSize = inCss(tile);
    this.element.style.transform = `translate(${inCss(x)}, ${inCss(y)})`;
    const [apart, side] = [PATCH.apart, PATCH.side].map((css) =>
      Math.round(css * devicePixelRatio)
    );
    const stampOf = ({ art, at, opacity }: Piece): Stamp => (
      { art, opacity, x: Math.round(at.column * tile), y: Math.round(at.row * tile) }
    );
    const stamps = resting.map(stampOf);
    this.#float(moving.map(stampOf), tile);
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
        const patch = this.#patches.get(name) ?? new Patch(left, top, side);
        this.#patches.set(name, patch);
        // Before the moving pieces, the confetti and the labels, which lie on top.
        if (!patch.canvas.parentNode) this.element.prepend(patch.canvas);
        unused.delete(name);
        patch.paint(
          this.#ground,
          tile,
          level.filter(({ x }) => x + tile > left && x < left + side),
        );
      }
    }
    for (const [name, patch] of unused) {
      // Each canvas in the page costs a little in every frame, even out of view.
      patch.canvas.remove();
      if (this.#patches.size > PATCHES_KEPT) this.#patches.delete(name);
    }
  }

  #float(stamps: Stamp[], tile: number): void {
    for (const { canvas } of this.#floaters.splice(stamps.length)) canvas.remove();
    stamps.forEach((stamp, index) => {
      const floater = this.#floaters[index] ??= new Floater();
      if (!floater.canvas.parentNode) this.#air.append(floater.canvas);
      floater.paint(stamp, tile);
    });
  }
}
