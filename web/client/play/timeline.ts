/** A look along a game or a solution, push by push. Looking changes nothing in the saved game. */
import type { Board } from "../../../engine/board.ts";
import { currentMoves, type History } from "../../../engine/history.ts";
import { isWon, run, stateAt } from "../../../engine/rules.ts";
import { seek } from "../../../engine/time_travel.ts";
import type { SolutionKind } from "../../../game/mod.ts";
import type { Press } from "../../protocol.ts";

export type Source = "game" | "shorter" | SolutionKind;

export class Timeline {
  readonly source: Source;
  /** How many pushes are shown. */
  at = 0;
  readonly #lurd: string;
  readonly #wins: boolean;
  /** For each number of pushes, the moves up to the last of them. */
  readonly #stops = [0];

  constructor(board: Board, source: Source, moves: string) {
    const state = stateAt(board);
    this.source = source;
    this.#lurd = run(board, state, moves).lurd;
    this.#wins = isWon(state);
    for (const { index } of this.#lurd.matchAll(/[LURD]/g)) this.#stops.push(index + 1);
  }

  /** Since the last reset, and on through whatever was undone. */
  static ofGame(board: Board, history: History, pushes: number): Timeline {
    const timeline = new Timeline(board, "game", currentMoves(seek(history, Infinity)));
    timeline.go(pushes);
    return timeline;
  }

  get pushes(): number {
    return this.#stops.length - 1;
  }

  get moves(): string {
    return this.#lurd.slice(0, this.#stops[this.at]);
  }

  /** There is no playing on from a win. */
  get canPlayOn(): boolean {
    return !(this.#wins && this.at === this.pushes);
  }

  go(pushes: number): void {
    this.at = Math.max(0, Math.min(this.pushes, pushes));
  }

  /**
   * What takes the game to the position shown. Any other way there begins with a reset. `fromFile`
   * says that these moves began as a file's, which the new try must not hide.
   */
  presses(gameIsWon: boolean, fromFile = false): Press[] {
    const { moves } = this;
    if (this.source === "game" && !gameIsWon) return [{ kind: "seek", moves: moves.length }];
    if (!moves) return [{ kind: "reset" }];
    return [{ kind: "reset" }, { kind: "moves", lurd: moves, ...fromFile && { fromFile } }];
  }
}
