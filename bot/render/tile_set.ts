/** The tiles that the bot uploads as application emoji, and the names that they have there. */
import { type Character, CHARACTERS } from "./characters.ts";
import { PLACE_LETTERS } from "./marks.ts";

/** Discord never changes an emoji's image, so new art takes the next number, and new names. */
export const ART_VERSION = 1;

export const NUMBERED_BOXES = 20;

export type TileSpec =
  | { kind: "outside" | "wall" | "floor" | "goal" }
  | { kind: "box"; onGoal: boolean; number?: number }
  /** A square to which the chosen box can be sent. */
  | { kind: "place"; onGoal: boolean; letter: string }
  | { kind: "player"; onGoal: boolean; character: Character };

function stemOf(tile: TileSpec): string {
  switch (tile.kind) {
    case "box":
      return `${tile.onGoal ? "c" : "b"}${tile.number ? `${tile.number}_` : ""}`;
    case "place":
      return `${tile.onGoal ? "t" : "s"}${tile.letter.toLowerCase()}`;
    case "player":
      return `${tile.character}${tile.onGoal ? "_g" : ""}`;
    default:
      return tile.kind[0];
  }
}

/** Names are short, because each is written out in a description of 4,096 characters. */
export function tileName(tile: TileSpec): string {
  return `${stemOf(tile)}${ART_VERSION}`;
}

export const TILE_SET: readonly TileSpec[] = [
  ...(["outside", "wall", "floor", "goal"] as const).map((kind) => ({ kind })),
  ...[false, true].flatMap((onGoal): TileSpec[] => [
    { kind: "box", onGoal },
    ...CHARACTERS.map((character) => ({ kind: "player" as const, onGoal, character })),
    ...Array.from(
      { length: NUMBERED_BOXES },
      (_, index) => ({ kind: "box" as const, onGoal, number: index + 1 }),
    ),
    ...[...PLACE_LETTERS].map((letter) => ({ kind: "place" as const, onGoal, letter })),
  ]),
];

export const TILE_NAMES: readonly string[] = TILE_SET.map(tileName);

/** Resolves to a tile's PNG, drawn off the main thread. */
export type DrawTile = (tile: TileSpec) => Promise<Uint8Array<ArrayBuffer>>;

/** The id of every tile's emoji, by its name. */
export type TileIds = ReadonlyMap<string, string>;
