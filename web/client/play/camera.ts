/** Which part of a board is on show, and how large. Lengths are in device pixels. */
import type { View } from "../board/mod.ts";
import type { Point } from "./motion.ts";

interface Size {
  width: number;
  height: number;
}

/** Sides of a square, in CSS pixels. A board that would need less than `legible` starts zoomed in. */
const TILE = { legible: 15, comfortable: 32, most: 96 };
/** How much of the way to its target the camera has left after a millisecond. */
const LAG = 0.988;

const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export class Camera {
  readonly #board: Size;
  #room: Size = { width: 1, height: 1 };
  #ratio = 1;
  /** The side that the player chose, in CSS pixels. */
  #chosen?: number;
  /** In squares from the board's corner: what is in the middle of the room, and what is to be. */
  #centre: Point;
  #target: Point;

  constructor(board: Size) {
    this.#board = board;
    this.#centre = this.#target = { column: board.width / 2, row: board.height / 2 };
  }

  get #fit(): number {
    const [room, board] = [this.#room, this.#board];
    const fit = Math.min(room.width / board.width, room.height / board.height);
    return clamp(fit, 1, TILE.most * this.#ratio);
  }

  get #exactTile(): number {
    const [fit, ratio] = [this.#fit, this.#ratio];
    // In a very small window, a few large squares would show less than many small ones.
    const close = Math.min(TILE.comfortable * ratio, this.#room.height / 10, this.#room.width / 10);
    const usual = fit < TILE.legible * ratio ? close : fit;
    return clamp(this.#chosen === undefined ? usual : this.#chosen * ratio, fit, TILE.most * ratio);
  }

  get view(): View {
    const tile = Math.floor(this.#exactTile);
    const { column, row } = this.#bounded(this.#centre);
    const x = Math.round(this.#room.width / 2 - column * tile);
    return { tile, x, y: Math.round(this.#room.height / 2 - row * tile) };
  }

  get showsAll(): boolean {
    return Math.floor(this.#exactTile) <= this.#fit;
  }

  /** The whole board does not fit at a size that suits a finger, or has been zoomed into. */
  get needsZoom(): boolean {
    return !this.showsAll || this.#fit < 0.75 * TILE.comfortable * this.#ratio;
  }

  resize(room: Size, ratio: number): void {
    this.#room = { width: room.width, height: room.height };
    this.#ratio = ratio;
  }

  /** What is at the pixel `about` stays there. */
  zoom(factor: number, about = { x: this.#room.width / 2, y: this.#room.height / 2 }): void {
    const before = this.view;
    this.#chosen = this.#exactTile * factor / this.#ratio;
    const { tile } = this.view;
    this.#moveTo({
      column: (about.x - before.x) / before.tile + (this.#room.width / 2 - about.x) / tile,
      row: (about.y - before.y) / before.tile + (this.#room.height / 2 - about.y) / tile,
    });
  }

  /** Between the whole board and the size at which it started. */
  toggleWhole(): void {
    this.#chosen = this.showsAll ? TILE.comfortable : 0;
  }

  pan(dx: number, dy: number): void {
    const { tile } = this.view;
    const { column, row } = this.#bounded(this.#centre);
    this.#moveTo({ column: column - dx / tile, row: row - dy / tile });
  }

  /** Sets off, if need be, to keep this square well away from the edges. */
  reveal({ column, row }: Point): void {
    const { tile } = this.view;
    const near = (centre: number, at: number, room: number): number =>
      clamp(centre, at + 0.5 - room / tile / 5, at + 0.5 + room / tile / 5);
    this.#target = this.#bounded({
      column: near(this.#target.column, column, this.#room.width),
      row: near(this.#target.row, row, this.#room.height),
    });
  }

  /** Lets time pass, and says whether there is further to go. */
  advance(ms: number): boolean {
    const [from, to] = [this.#centre, this.#target];
    const left = LAG ** ms;
    const [columns, rows] = [left * (from.column - to.column), left * (from.row - to.row)];
    const isThere = Math.hypot(columns, rows) < 0.02;
    this.#centre = isThere ? to : { column: to.column + columns, row: to.row + rows };
    return !isThere;
  }

  #moveTo(centre: Point): void {
    this.#centre = this.#target = this.#bounded(centre);
  }

  /** A side that fits is centred. Along one that does not, the board's edge stays at the room's. */
  #bounded({ column, row }: Point): Point {
    const tile = Math.floor(this.#exactTile);
    const along = (centre: number, side: number, room: number): number => {
      const half = Math.min(side, room / tile) / 2;
      return clamp(centre, half, side - half);
    };
    return {
      column: along(column, this.#board.width, this.#room.width),
      row: along(row, this.#board.height, this.#room.height),
    };
  }
}
