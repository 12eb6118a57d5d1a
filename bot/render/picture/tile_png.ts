/** A tile as the image of an emoji. */
import { encode } from "fast-png";
import type { TileSpec } from "../tile_set.ts";
import { rasterise } from "./canvas.ts";
import { figureTile } from "./figures.ts";
import { numberedCrate, placeTile } from "./lettered_tiles.ts";
import { placed } from "./shapes.ts";
import { GOAL_TILE, LONE_FLOOR, LONE_WALL, TILE_UNITS } from "./tiles.ts";

const SIZE = { width: 128, height: 128 };

function shapesOf(tile: TileSpec): string {
  switch (tile.kind) {
    case "outside":
      return "";
    case "wall":
      return LONE_WALL;
    case "floor":
      return LONE_FLOOR;
    case "goal":
      return LONE_FLOOR + GOAL_TILE;
    case "box":
      return LONE_FLOOR + numberedCrate(tile.onGoal, tile.number);
    case "place":
      return LONE_FLOOR + placeTile(tile.onGoal, tile.letter);
    case "player":
      return LONE_FLOOR + figureTile(tile.character, "d", tile.onGoal);
  }
}

/** Every tile is opaque or clear throughout, so premultiplied alpha is also the PNG's plain alpha. */
export function tilePng(tile: TileSpec): Uint8Array<ArrayBuffer> {
  const { rgba } = rasterise(placed(shapesOf(tile), 0, 0, SIZE.width / TILE_UNITS), SIZE);
  return new Uint8Array(encode({ ...SIZE, data: rgba }));
}
