/** The tiles that need fonts. They are kept apart because the browser imports the others. */
import { lettering, widthOf } from "./lettering.ts";
import { COLOURS as C } from "./colours.ts";
import { rect } from "./shapes.ts";
import { blankCrate, crateTile, WIDE_GOAL } from "./tiles.ts";

/** Long text is made narrower and no shorter, because its height is what a phone can still show. */
function label(text: string, size: number, width: number, fill: string): string {
  const squeeze = Math.min(1, width / widthOf(text, size));
  const letters = lettering(text, { x: 0, y: 0.355 * size, size, fill, centred: true });
  return `<g transform="translate(32 32) scale(${squeeze} 1)">${letters}</g>`;
}

/** A number, if there is one, takes the star's place. */
export function numberedCrate(onGoal: boolean, number?: number): string {
  if (!number) return crateTile(onGoal);
  return blankCrate(onGoal) +
    (onGoal ? label(`${number}`, 48, 45, C.white) : label(`${number}`, 52, 51, C.night));
}

/** A square to which a box can be sent. */
export function placeTile(onGoal: boolean, letter: string): string {
  return onGoal
    ? WIDE_GOAL + label(letter, 46, 38, C.night)
    : rect(5, 5, 54, 54, C.sky, 9) + label(letter, 50, 44, C.night);
}
