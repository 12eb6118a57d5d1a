/** Writes a looping GIF in which a frame holds only the pixels that have changed. */
// @ts-types="@types/omggif"
import { GifWriter } from "omggif";
import type { Canvas, Size } from "./canvas.ts";
import { PALETTE } from "./palette.ts";

const UNCHANGED = 255;
const COLOUR_TABLE = Array.from({ length: 256 }, (_, index) => {
  const [r, g, b] = PALETTE[index] ?? PALETTE[0];
  return r << 16 | g << 8 | b;
});

export interface Area extends Size {
  x: number;
  y: number;
}

export class Film {
  readonly #bytes: number[] = [];
  readonly #writer: GifWriter;
  readonly #shown: Uint8Array;

  constructor({ width, height }: Size) {
    this.#writer = new GifWriter(this.#bytes, width, height, { loop: 0, palette: COLOUR_TABLE });
    this.#shown = new Uint8Array(width * height).fill(UNCHANGED);
  }

  /** Nothing outside `area` has changed. `delay` is in hundredths of a second. */
  add(canvas: Canvas, { x, y, width, height }: Area, delay: number): void {
    const shown = this.#shown;
    const pixels: number[] = new Array(width * height);
    for (let row = 0, to = 0; row < height; row++) {
      let from = (y + row) * canvas.width + x;
      for (let column = 0; column < width; column++, from++, to++) {
        const index = canvas.indexes[from];
        pixels[to] = index === shown[from] ? UNCHANGED : index;
        shown[from] = index;
      }
    }
    const options = { delay, transparent: UNCHANGED, disposal: 1 };
    this.#writer.addFrame(x, y, width, height, pixels, options);
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#writer.end();
    return new Uint8Array(this.#bytes);
  }
}
