/** Scraps of colour that fly from a square and fall. The browser animates them by itself. */
import { COLOURS as C } from "../../../bot/render/picture/colours.ts";
import type { Point } from "./motion.ts";

/** Lengths are in squares, and speeds in squares a second. */
const BURSTS = {
  placed: { scraps: 8, speed: 3.2, lift: 1, ms: 420, size: 0.16, colours: [C.gold, C.green] },
  won: {
    scraps: 22,
    speed: 4.5,
    lift: 5,
    ms: 1600,
    size: 0.22,
    colours: [C.red, C.gold, C.greenLight, C.sky, C.white, C.purple],
  },
};

const GRAVITY = 8;
/** The flight is a curve through this many points. */
const POINTS = 12;

export type Burst = keyof typeof BURSTS;

/** `board` is a mosaic's element, in which an em is a square. */
export function burst(board: HTMLElement, kind: Burst, from: Point, delay: number): void {
  const { scraps, speed, lift, ms, size, colours } = BURSTS[kind];
  for (let index = 0; index < scraps; index++) {
    const angle = 2 * Math.PI * (index + Math.random()) / scraps;
    const force = speed * (0.5 + Math.random() / 2);
    const spin = 1 + 2 * Math.random();
    const flight = Array.from({ length: POINTS + 1 }, (_, point) => {
      const seconds = point / POINTS * ms / 1000;
      const x = from.column + 0.5 + force * Math.cos(angle) * seconds;
      const y = from.row + 0.5 + (force * Math.sin(angle) - lift + GRAVITY * seconds / 2) * seconds;
      const scale = Math.min(1, 3 * (1 - point / POINTS));
      return `translate(${x}em, ${y}em) rotate3d(1, 0, 1, ${spin * seconds}turn) scale(${scale})`;
    });
    const scrap = board.appendChild(document.createElement("i"));
    scrap.style.width = `${size}em`;
    scrap.style.background = colours[index % colours.length];
    scrap.animate({ transform: flight }, { duration: ms, delay }).onfinish = () => scrap.remove();
  }
}
