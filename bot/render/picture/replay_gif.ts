/** A solution, played back. */
import { boardFrom } from "../../../engine/board.ts";
import { DIRECTIONS, isWon, offset, type State, stateAt, step } from "../../../engine/rules.ts";
import { type Character, characterNamed } from "../characters.ts";
import { blankCanvas, type Canvas, stamp } from "./canvas.ts";
import type { Pose } from "./figures.ts";
import { type Area, Film } from "./film.ts";
import {
  cornerOf,
  crateSprite,
  drawGround,
  drawPieces,
  framed,
  isGoal,
  playerSprite,
  type Scene,
  tileFor,
  wholeOf,
} from "./scene.ts";

export interface Replay {
  board: string;
  lurd: string;
  character?: string;
}

const ROOM = { width: 600, height: 600 };
const MAX_TILE = 44;
/** Up to this many moves each get a frame, and up to half as many get a second one on the way. */
const MAX_FRAMES = 320;
/** A frame of many moves may span the whole board, so together they keep to this many pixels. */
const PIXEL_BUDGET = 24e6;
/** In hundredths of a second. */
const DELAY = { start: 80, frame: 7, win: 250 };

interface Stage {
  scene: Scene;
  ground: Canvas;
  canvas: Canvas;
  state: State;
  who: Character;
}

function corner(scene: Scene, square: number): [number, number] {
  const found = cornerOf(scene, square);
  if (!found) throw new RangeError(`Square ${square} is not on the board`);
  return found;
}

/** Draws these squares afresh, without the player and `moving` box, and returns their bounds. */
function repaint(stage: Stage, squares: Iterable<number>, moving?: number): Area {
  const { scene, ground, canvas, state } = stage;
  const { board, tile } = scene;
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const square of squares) {
    const [x, y] = corner(scene, square);
    for (let row = y; row < y + tile; row++) {
      const start = row * canvas.width + x;
      canvas.indexes.set(ground.indexes.subarray(start, start + tile), start);
    }
    if (state.boxAt[square] && square !== moving) {
      stamp(canvas, crateSprite(tile, isGoal(board, square)), x, y);
    }
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + tile), Math.max(bottom, y + tile)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function drawArrival(stage: Stage, squares: Iterable<number>, pose: Pose): Area {
  const { scene, canvas, state: { player } } = stage;
  const area = repaint(stage, squares);
  const sprite = playerSprite(scene.tile, stage.who, pose, isGoal(scene.board, player));
  stamp(canvas, sprite, ...corner(scene, player));
  return area;
}

/** The move that has just been made, half done. `squares` are the two or three that it touched. */
function drawHalfway(stage: Stage, squares: number[], pose: Pose): Area {
  const { scene, canvas } = stage;
  const area = repaint(stage, squares, squares[2]);
  const pieces = [playerSprite(scene.tile, stage.who, pose, false), crateSprite(scene.tile, false)];
  for (let index = 1; index < squares.length; index++) {
    const [from, to] = [corner(scene, squares[index - 1]), corner(scene, squares[index])];
    stamp(canvas, pieces[index - 1], from[0] + to[0] >> 1, from[1] + to[1] >> 1);
  }
  return area;
}

export function replayGif({ board: text, lurd, character }: Replay): Uint8Array<ArrayBuffer> {
  const board = boardFrom(text);
  const window = wholeOf(board);
  const scene = framed(board, window, tileFor(window, ROOM, MAX_TILE));
  const { width, height } = scene;
  const ground = blankCanvas(scene);
  drawGround(ground, scene);
  const canvas = { ...ground, indexes: ground.indexes.slice() };
  const state = stateAt(board);
  const stage = { scene, ground, canvas, state, who: characterNamed(character) };
  const film = new Film(scene);
  drawPieces(canvas, scene, state, stage.who, "d");
  film.add(canvas, { x: 0, y: 0, width, height }, DELAY.start);

  const frames = lurd.length <= 4 * MAX_FRAMES
    ? MAX_FRAMES
    : Math.min(MAX_FRAMES, Math.floor(PIXEL_BUDGET / (width * height)));
  const movesPerFrame = Math.ceil(lurd.length / frames);
  const touched = new Set<number>();
  for (let made = 1; made <= lurd.length; made++) {
    const letter = lurd[made - 1];
    const from = state.player;
    const outcome = step(board, state, letter);
    if (outcome !== "walk" && outcome !== "push") throw new RangeError(`Move ${made} is blocked`);
    const squares = [from, state.player];
    if (outcome === "push") squares.push(state.player + offset(board, letter));
    for (const square of squares) touched.add(square);
    if (made % movesPerFrame !== 0 && made < lurd.length) continue;

    const pose = DIRECTIONS.find((direction) => direction === letter.toLowerCase()) ?? "d";
    if (2 * lurd.length <= MAX_FRAMES) {
      film.add(canvas, drawHalfway(stage, squares, pose), DELAY.frame);
    }
    film.add(canvas, drawArrival(stage, touched, pose), DELAY.frame);
    touched.clear();
  }
  film.add(canvas, drawArrival(stage, [state.player], isWon(state) ? "cheer" : "d"), DELAY.win);
  return film.finish();
}
