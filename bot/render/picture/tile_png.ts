/** A tile as the image of an emoji. */
import { encode } from "fast-png";
import type { TileSpec } from "../tile_set.ts";
import { rasterise } from "./canvas.ts";
import { lettering } from "./lettering.ts";
import { COLOURS as C } from "./palette.ts";
import { crateTile, floorTile, GOAL_CORNERS, GOAL_TILE, PLAYER_TILES, rect } from "./tiles.ts";

const SIZE = { width: 128, height: 128 };

function shapesOf(tile: TileSpec): string {
  const floor = floorTile(false, false);
  switch (tile.kind) {
    case "outside":
      return "";
    case "wall":
      return rect(0, 0, 64, 64, C.wall);
    case "floor":
      return floor;
    case "goal":
      return floor + GOAL_TILE;
    case "box":
      return floor + crateTile(tile.onGoal, tile.number);
    case "place":
      return floor + (tile.onGoal ? GOAL_CORNERS : "") +
        lettering(tile.letter, { x: 32, y: 48, size: 45, fill: C.night, centred: true });
    case "player":
      return floor + (tile.onGoal ? GOAL_CORNERS : "") + PLAYER_TILES.d;
  }
}

export function tilePng(tile: TileSpec): Uint8Array<ArrayBuffer> {
  const { rgba } = rasterise(`<g transform="scale(2)">${shapesOf(tile)}</g>`, SIZE);
  return new Uint8Array(encode({ ...SIZE, data: rgba }));
}
