/** Every picture shares one palette, so none has to be quantised and all of them stay small. */
import { COLOURS } from "./colours.ts";

type Rgb = number[];

const rgb = (hex: string): Rgb => [...Uint8Array.fromHex(hex.slice(1))];

/** The colours between two, which smooth an edge where they meet. */
function ramp(from: string, to: string, steps: number): Rgb[] {
  const [a, b] = [rgb(from), rgb(to)];
  return Array.from(
    { length: steps },
    (_, step) => a.map((value, i) => Math.round(value + (b[i] - value) * (step + 1) / (steps + 1))),
  );
}

const named = Object.values(COLOURS);

/** At most 255 colours, which leaves a GIF one index for "unchanged". */
export const PALETTE: Rgb[] = [
  ...named.map(rgb),
  ...named.flatMap((colour) => ramp(colour, COLOURS.night, 4)),
  ...named.flatMap((colour) => ramp(colour, COLOURS.floor, 3)),
  ...ramp(COLOURS.white, COLOURS.dusk, 8),
  ...ramp(COLOURS.white, COLOURS.green, 3),
  ...ramp(COLOURS.wall, COLOURS.mortar, 1),
];

const UNKNOWN = 255;
/** Filled as colours turn up, by the top six bits of each channel. */
const known = new Uint8Array(1 << 18).fill(UNKNOWN);
const keyOf = (r: number, g: number, b: number): number => (r >> 2) << 12 | (g >> 2) << 6 | b >> 2;
named.map(rgb).forEach(([r, g, b], index) => known[keyOf(r, g, b)] = index);

function search(key: number): number {
  const [r, g, b] = [key >> 12, key >> 6 & 63, key & 63].map((value) => 4 * value + 2);
  let best = 0;
  let least = Infinity;
  for (let index = 0; index < PALETTE.length; index++) {
    const other = PALETTE[index];
    const distance = (other[0] - r) ** 2 + 2 * (other[1] - g) ** 2 + (other[2] - b) ** 2;
    if (distance < least) [best, least] = [index, distance];
  }
  return best;
}

/** The index of the nearest colour in the palette. */
export function nearest(r: number, g: number, b: number): number {
  const key = keyOf(r, g, b);
  return known[key] === UNKNOWN ? known[key] = search(key) : known[key];
}
