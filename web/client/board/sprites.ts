/// <reference lib="dom" />
/**
 * The SVG art as canvases, one for each size. It is traced here, not loaded as an image, because an
 * image arrives a few frames later, and the board would flicker at every step of a zoom.
 */
import type { Art } from "../../../bot/render/picture/ground.ts";
import { TILE_UNITS } from "../../../bot/render/picture/tiles.ts";

export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This canvas is not for drawing in two dimensions");
  return pen;
}

/** Knows the elements that `bot/render/picture/shapes.ts` writes. */
function pathOf(element: Element): Path2D {
  const number = (name: string): number => Number(element.getAttribute(name));
  const path = new Path2D(element.getAttribute("d") ?? undefined);
  if (element.tagName === "rect") {
    path.roundRect(number("x"), number("y"), number("width"), number("height"), number("rx"));
  } else if (element.tagName === "ellipse") {
    path.ellipse(number("cx"), number("cy"), number("rx"), number("ry"), 0, 0, 2 * Math.PI);
  }
  return path;
}

function trace(pen: Pen, element: Element, inheritedStroke: string | null): void {
  const fill = element.getAttribute("fill");
  const stroke = element.getAttribute("stroke") ?? inheritedStroke;
  pen.save();
  pen.lineWidth = Number(element.getAttribute("stroke-width") ?? pen.lineWidth);
  if (element instanceof SVGGElement) {
    const { a, b, c, d, e, f } = element.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
    pen.transform(a, b, c, d, e, f);
    for (const child of element.children) trace(pen, child, stroke);
  } else {
    const path = pathOf(element);
    if (fill && fill !== "none") {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    // A canvas ignores a width of 0, where SVG draws no line.
    if (stroke && element.getAttribute("stroke-width") !== "0") {
      pen.strokeStyle = stroke;
      pen.stroke(path);
    }
  }
  pen.restore();
}

const drawings = new Map<string, Element>();

function drawingOf({ name, shapes }: Art): Element {
  const drawing = drawings.get(name) ?? new DOMParser().parseFromString(
    `<g xmlns="http://www.w3.org/2000/svg">${shapes()}</g>`,
    "image/svg+xml",
  ).documentElement;
  drawings.set(name, drawing);
  return drawing;
}

/** A pinch passes through many sizes, and only the latest are wanted again. */
const SIZES_KEPT = 6;
const spritesBySize = new Map<number, Map<string, HTMLCanvasElement>>();

/** `size` is a whole number of device pixels. */
export function spriteOf(art: Art, size: number): HTMLCanvasElement {
  let sprites = spritesBySize.get(size);
  if (!sprites) {
    const [oldest] = spritesBySize.keys();
    if (spritesBySize.size >= SIZES_KEPT) spritesBySize.delete(oldest);
    spritesBySize.set(size, sprites = new Map());
  }
  let sprite = sprites.get(art.name);
  if (!sprite) {
    sprites.set(art.name, sprite = document.createElement("canvas"));
    sprite.width = sprite.height = size;
    const pen = penOf(sprite);
    pen.scale(size / TILE_UNITS, size / TILE_UNITS);
    pen.lineCap = pen.lineJoin = "round";
    trace(pen, drawingOf(art), null);
  }
  return sprite;
}
