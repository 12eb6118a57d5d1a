/** Scraps of colour that fly from a square and fall. Lengths are in squares. */
import { COLOURS as C } from "../../../bot/render/picture/colours.ts";
import type { Pen, View } from "../board/mod.ts";
import type { Point } from "./motion.ts";

interface Scrap {
  from: Point;
  /** A second. */
  speed: Point;
  born: number;
  ms: number;
  colour: string;
  size: number;
  spin: number;
}

const BURSTS = {
  placed: { scraps: 10, speed: 3.2, lift: 1, ms: 420, size: 0.12, colours: [C.gold, C.white] },
  won: {
    scraps: 26,
    speed: 4.5,
    lift: 5,
    ms: 1700,
    size: 0.2,
    colours: [C.red, C.gold, C.greenLight, C.sky, C.white, C.purple],
  },
};

const GRAVITY = 8;

export class Confetti {
  #scraps: Scrap[] = [];

  get isFlying(): boolean {
    return this.#scraps.length > 0;
  }

  burst(kind: keyof typeof BURSTS, from: Point, born: number): void {
    const { scraps, speed, lift, ms, size, colours } = BURSTS[kind];
    for (let index = 0; index < scraps; index++) {
      const angle = 2 * Math.PI * (index + Math.random()) / scraps;
      const force = speed * (0.5 + Math.random() / 2);
      this.#scraps.push({
        from,
        speed: { column: force * Math.cos(angle), row: force * Math.sin(angle) - lift },
        born,
        ms,
        size,
        colour: colours[index % colours.length],
        spin: 6 + 10 * Math.random(),
      });
    }
  }

  paint(pen: Pen, { tile, x, y }: View, now: number): void {
    this.#scraps = this.#scraps.filter(({ born, ms }) => now < born + ms);
    for (const { from, speed, born, ms, colour, size, spin } of this.#scraps) {
      const seconds = (now - born) / 1000;
      if (seconds < 0) continue;
      const column = from.column + 0.5 + speed.column * seconds;
      const row = from.row + 0.5 + (speed.row + GRAVITY * seconds / 2) * seconds;
      const side = size * tile * Math.min(1, 3 * (1 - (now - born) / ms));
      pen.translate(x + column * tile, y + row * tile);
      pen.rotate(spin * seconds / 2);
      pen.fillStyle = colour;
      pen.fillRect(-side / 2, 0, side, 0.7 * side * Math.cos(spin * seconds));
      pen.resetTransform();
    }
  }
}
