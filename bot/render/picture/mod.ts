/** Pictures of the game. Drawing is synchronous, so it belongs in a worker. */
export { type BoardPicture, boardPicture } from "./board_picture.ts";
export { type Replay, replayGif } from "./replay_gif.ts";
export { tilePng } from "./tile_png.ts";
export { type WinPicture, winPicture } from "./win_picture.ts";
