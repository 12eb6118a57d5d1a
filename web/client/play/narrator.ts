/** The game in words, for a screen reader. Rows and columns count from 1. */
import { type Board, GOAL, INSIDE, WALL } from "../../../engine/board.ts";
import { type Direction, DIRECTIONS, offset, type State } from "../../../engine/rules.ts";
import type { Messages } from "../../../bot/messages/mod.ts";
import type { PlayWords } from "../../../bot/messages/web/play/en.ts";

export class Narrator {
  constructor(
    private readonly game: { board: Board; state: State },
    private readonly t: Messages,
    private readonly words: PlayWords,
    private readonly announce: (text: string) => void,
  ) {}

  where(square: number): string {
    const { width } = this.game.board;
    return this.t.push.square(square % width + 1, Math.floor(square / width) + 1);
  }

  what(square: number): string {
    const { board, state } = this.game;
    const { squares } = this.words;
    const flags = board.squares[square];
    if (flags & WALL) return squares.wall;
    if (!(flags & INSIDE)) return squares.outside;
    if (state.player === square) return flags & GOAL ? squares.playerOnGoal : squares.player;
    if (state.boxAt[square]) return flags & GOAL ? squares.boxOnGoal : squares.box;
    return flags & GOAL ? squares.goal : squares.floor;
  }

  /** A row from left to right, with like squares counted. */
  row(row: number): string {
    const { width } = this.game.board;
    const runs: { what: string; length: number }[] = [];
    for (let column = 0; column < width; column++) {
      const [what, last] = [this.what(row * width + column), runs.at(-1)];
      if (last?.what === what) last.length++;
      else runs.push({ what, length: 1 });
    }
    return runs.map(({ what, length }) => length > 1 ? `${what} ×${length}` : what).join(", ");
  }

  get #you(): string {
    return this.words.heard.youAreAt(this.where(this.game.state.player));
  }

  get #boxes(): string {
    const { placed, boxes } = this.game.state;
    return this.words.heard.placed(placed, boxes.length);
  }

  get summary(): string {
    const { width, height } = this.game.board;
    return `${this.words.heard.size(width, height)} ${this.#you} ${this.#boxes}`;
  }

  position(lead = ""): void {
    this.announce(`${lead} ${this.#you} ${this.#boxes}`.trim());
  }

  /** `lurd` has just been played. */
  moved(lurd: string): void {
    const { board, state } = this.game;
    const { heard } = this.words;
    const letter = lurd.slice(-1);
    const direction: Direction = DIRECTIONS.find((each) => each === letter.toLowerCase()) ?? "d";
    const way = this.t.game.directions[direction];
    if (letter === direction) {
      return this.announce(`${lurd.length === 1 ? heard.walked(way) : ""} ${this.#you}`.trim());
    }
    const box = state.player + offset(board, direction);
    const pushed = heard.pushed(way, this.where(box));
    this.announce(board.squares[box] & GOAL ? `${pushed} ${heard.onGoal} ${this.#boxes}` : pushed);
  }

  square(square: number, note = ""): void {
    this.announce(`${this.what(square)}. ${this.where(square)}. ${note}`.trim());
  }
}
