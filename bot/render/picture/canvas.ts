/** Pixels: SVG is rasterised into sprites, and sprites are stamped onto a canvas of palette indexes. */
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { encode } from "fast-png";
import { nearest, PALETTE } from "./palette.ts";

await initWasm(Deno.readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

export interface Size {
  width: number;
  height: number;
}

export interface Sprite extends Size {
  /** Premultiplied by alpha. */
  rgba: Uint8Array;
}

export interface Canvas extends Size {
  indexes: Uint8Array;
}

export function rasterise(shapes: string, { width, height }: Size): Sprite {
  const svg = new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
      stroke-linecap="round" stroke-linejoin="round">${shapes}</svg>`,
  );
  const image = svg.render();
  const rgba = image.pixels;
  image.free();
  svg.free();
  return { width, height, rgba };
}

/** Filled with the palette's first colour. */
export function blankCanvas({ width, height }: Size): Canvas {
  return { width, height, indexes: new Uint8Array(width * height) };
}

/** The sprite must lie within the canvas. */
export function stamp(canvas: Canvas, sprite: Sprite, left: number, top: number): void {
  const { indexes } = canvas;
  const { rgba, width, height } = sprite;
  for (let y = 0, from = 0; y < height; y++) {
    let to = (top + y) * canvas.width + left;
    for (let x = 0; x < width; x++, from += 4, to++) {
      const alpha = rgba[from + 3];
      if (alpha === 255) {
        indexes[to] = nearest(rgba[from], rgba[from + 1], rgba[from + 2]);
      } else if (alpha > 0) {
        const under = PALETTE[indexes[to]];
        const through = 1 - alpha / 255;
        indexes[to] = nearest(
          rgba[from] + under[0] * through,
          rgba[from + 1] + under[1] * through,
          rgba[from + 2] + under[2] * through,
        );
      }
    }
  }
}

export function toPng({ width, height, indexes }: Canvas): Uint8Array<ArrayBuffer> {
  const image = { width, height, data: indexes, channels: 1, palette: PALETTE };
  return new Uint8Array(encode(image, { zlib: { level: 3 } }));
}
