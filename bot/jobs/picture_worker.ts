/** The work of a drawing worker. */
import { expose } from "comlink";
import type { BoardPicture, Replay, WinPicture } from "../render/picture/mod.ts";
import type { TileSpec } from "../render/tile_set.ts";
import { giveWay } from "./give_way.ts";

// That module awaits its font as it loads. Imported statically, it would make us miss the first call.
const loading = import("../render/picture/mod.ts");

const drawings = {
  boardPicture: async (scene: BoardPicture) => (await loading).boardPicture(scene),
  winPicture: async (card: WinPicture) => (await loading).winPicture(card),
  replayGif: async (film: Replay) => (await loading).replayGif(film),
  tilePng: async (tile: TileSpec) => (await loading).tilePng(tile),
};

export type Drawings = typeof drawings;

giveWay();
expose(drawings);
