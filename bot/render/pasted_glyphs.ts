/** The standard square for everything that a board copied from the bot's messages can hold. */
import { THEMES, type Tile } from "./themes.ts";
import { TILE_SET, tileName, type TileSpec } from "./tile_set.ts";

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

function squareOf(tile: TileSpec): string {
  if (!("onGoal" in tile)) return { outside: "-", wall: "#", floor: "-", goal: "." }[tile.kind];
  return { box: "$*", place: "-.", player: "@+" }[tile.kind][Number(tile.onGoal)];
}

/** Boards that are already posted name boxes by these, off and on a goal. */
const RELEASED_MARKS = ["🍎❤", "🍌💛", "🍇💜", "🥦💚", "aA", "bB", "dD", "eE"];

export function pastedGlyphs(): Record<string, string> {
  const themes = [THEMES.emoji, THEMES.classic, THEMES.ascii];
  const numbers = (count: number): number[] => Array.from({ length: count }, (_, box) => box + 1);
  const pairs = [
    ...themes.flatMap(({ tiles }) => SQUARES.map(([tile, square]) => [tiles[tile], square])),
    ...numbers(THEMES.emoji.numbers + 1).map((
      number,
    ) => [THEMES.emoji.numbered(number, false), "$"]),
    ...numbers(THEMES.classic.numbers).flatMap((number) => [
      [THEMES.classic.numbered(number, false), "$"],
      [THEMES.classic.numbered(number, true), "*"],
    ]),
    ...RELEASED_MARKS.flatMap(([offGoal, onGoal]) => [[offGoal, "$"], [onGoal, "*"]]),
    ...TILE_SET.map((tile) => [`:${tileName(tile)}:`, squareOf(tile)]),
  ];
  return Object.fromEntries(pairs.filter(([glyph]) => glyph !== " "));
}
