/** The standard square for everything that a board copied from the bot's messages can hold. */
import { THEMES, type Tile } from "../bot/render/themes.ts";

const SQUARES: [Tile, string][] = [
  ["wall", "#"],
  // A row of nothing but spaces would end the board.
  ["floor", "-"],
  ["box", "$"],
  ["boxOnGoal", "*"],
  ["goal", "."],
  ["player", "@"],
  ["playerOnGoal", "+"],
];

export function pastedGlyphs(): Record<string, string> {
  const pairs = Object.values(THEMES).filter(({ pictured }) => !pictured).flatMap((
    { tiles, marks },
  ) => [
    ...SQUARES.map(([tile, square]) => [tiles[tile], square]),
    ...marks.flatMap(([offGoal, onGoal]) => [[offGoal, "$"], [onGoal, "*"]]),
  ]);
  return Object.fromEntries(pairs.filter(([glyph]) => glyph !== " "));
}
