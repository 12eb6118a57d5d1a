/** Pointing at the board: the box that is chosen, where it can go, and the keyboard's cursor. */
import type { Board } from "../../../engine/board.ts";
import { movableBoxes, walkTo } from "../../../engine/paths.ts";
import { type Direction, offset, type State } from "../../../engine/rules.ts";
import { placesFor } from "../../../engine/trips.ts";
import type { Press } from "../../protocol.ts";

/** What pointing at a square comes to, if it is not a press. */
export type Pointed = "chosen" | "let_go" | "no_way";

/** The one after `current`, or before it, going round. */
function cycle(items: number[], current: number | undefined, by: 1 | -1): number | undefined {
  const index = items.indexOf(current ?? -1);
  return items.at(index < 0 ? Math.min(by, 0) : (index + by) % items.length);
}

export class Aim {
  /** The square of the chosen box. */
  chosen?: number;
  places: number[] = [];
  cursor?: number;
  readonly #game: { board: Board; state: State };

  constructor(game: { board: Board; state: State }) {
    this.#game = game;
  }

  clear(): void {
    this.chosen = this.cursor = undefined;
    this.places = [];
  }

  choose(square: number): void {
    const { board, state } = this.#game;
    this.chosen = square;
    this.places = placesFor(board, state, state.boxAt[square] - 1);
  }

  point(square: number): Press | Pointed {
    const { board, state } = this.#game;
    const { chosen } = this;
    if (chosen !== undefined && this.places.includes(square)) {
      return { kind: "send", box: state.boxAt[chosen] - 1, to: square };
    }
    if (state.boxAt[square] && square !== chosen) {
      this.choose(square);
      return "chosen";
    }
    if (chosen !== undefined || square === state.player) {
      this.clear();
      return "let_go";
    }
    const lurd = walkTo(board, state, square);
    return lurd ? { kind: "moves", lurd } : "no_way";
  }

  moveCursor(direction: Direction): void {
    const { board, state } = this.#game;
    const from = this.cursor ?? state.player;
    const to = from + offset(board, direction);
    const wraps = Math.abs(to % board.width - from % board.width) > 1;
    this.cursor = wraps || to < 0 || to >= board.squares.length ? from : to;
  }

  /** Chooses the next box that can be pushed, in reading order. */
  nextBox(by: 1 | -1): void {
    const { board, state } = this.#game;
    const squares = movableBoxes(board, state).map((box) => state.boxes[box]);
    this.cursor = cycle(squares.sort((a, b) => a - b), this.chosen, by);
    if (this.cursor !== undefined) this.choose(this.cursor);
  }

  /** Goals come first. */
  nextPlace(by: 1 | -1): void {
    this.cursor = cycle(this.places, this.cursor, by) ?? this.cursor;
  }
}
