/** Trying a level out, with the playing screen's stage and gestures. Nothing of it is saved. */
import type { Board } from "../../../engine/board.ts";
import { lostBoxes } from "../../../engine/deadlock.ts";
import { currentMoves, EMPTY_HISTORY } from "../../../engine/history.ts";
import { type Direction, isWon, type State, verify } from "../../../engine/rules.ts";
import { type DeadEnd, findDeadEnd } from "../../../engine/way_back.ts";
import type { Press } from "../../protocol.ts";
import { afterPress, type Moment, momentOf } from "../local_play.ts";
import { Aim } from "../play/aim.ts";
import { listenForGestures } from "../play/gestures.ts";
import { MOVES, nameOf } from "../play/keys.ts";
import { Narrator } from "../play/narrator.ts";
import { sound } from "../play/sound.ts";
import { Stage } from "../play/stage.ts";
import type { Editor } from "./editor.ts";

const KEYS: Record<string, "undo" | "redo" | "reset" | undefined> = {
  z: "undo",
  y: "redo",
  r: "reset",
};

export class Trial {
  readonly stage: Stage;
  now: Moment;
  deadEnd?: DeadEnd;
  readonly #aim: Aim;
  readonly #narrator: Narrator;

  constructor(private readonly editor: Editor, readonly board: Board) {
    const { app, playWords } = editor;
    this.now = momentOf(board, EMPTY_HISTORY);
    this.#aim = new Aim(this);
    this.#narrator = new Narrator(this, app.t, playWords, app.announce);
    this.stage = new Stage(board, "", "keeper", {
      cue: sound,
      won() {
        sound("won");
        return true;
      },
      resized() {},
    });
    Object.assign(this.stage.element, {
      role: "application",
      ariaLabel: playWords.board,
      tabIndex: 0,
    });
  }

  get state(): State {
    return this.now.state;
  }

  /** For when its stage is on the page. */
  begin(): void {
    const aim = this.#aim;
    const isPlace = (square = -1): boolean => aim.places.includes(square);
    listenForGestures(this.stage, {
      tap: (square) => this.#point(square),
      swipe: (direction) => this.#step(direction),
      grab: (square) => {
        const isBox = this.state.boxAt[square] > 0;
        if (isBox && aim.chosen !== square) this.#point(square);
        return isBox;
      },
      hover: (square) => {
        aim.cursor = isPlace(square) ? square : undefined;
        this.#mark();
      },
      drop: (square) => {
        if (!isPlace(square)) return false;
        this.#point(square);
        return true;
      },
      zoomed: () => this.stage.redraw(),
    });
    this.stage.element.focus();
    this.editor.app.announce(`${this.editor.words.trial.title}. ${this.#narrator.summary}`);
  }

  /** Says whether it did anything. */
  press(press: Press): boolean {
    const { editor, board } = this;
    const after = afterPress(board, this.now, press);
    if (!after) return false;
    const moves = currentMoves(after.history);
    this.now = after;
    this.deadEnd = findDeadEnd(board, after.state);
    this.#aim.clear();
    this.stage.show(moves, press.kind === "reset" ? "glide" : "walk");
    this.#mark();
    if (after.lurd) this.#narrator.moved(after.lurd);
    else this.#narrator.position(editor.playWords.heard.travelled[press.kind]);
    if (isWon(after.state)) editor.noteWin(board, verify(board, moves));
    editor.draw();
    return true;
  }

  onKey(event: KeyboardEvent): void {
    const [name, direction] = [nameOf(event), MOVES[event.code]];
    const kind = name === "z" && event.shiftKey ? "redo" : KEYS[name];
    if (direction) this.#step(direction);
    else if (kind) this.press({ kind });
    else if (name === "escape" || (name === "t" && !event.repeat)) this.editor.endTrial();
    else return;
    event.preventDefault();
  }

  #step(direction: Direction): void {
    if (this.press({ kind: "moves", lurd: direction }) || isWon(this.state)) return;
    this.stage.bump(direction);
    sound("bump");
    this.editor.app.announce(this.editor.playWords.heard.noWay);
  }

  #point(square: number | undefined): void {
    if (square === undefined || isWon(this.state)) this.#aim.clear();
    else {
      const pointed = this.#aim.point(square);
      if (typeof pointed === "object") this.press(pointed);
    }
    this.#mark();
  }

  #mark(): void {
    this.stage.mark({ ...this.#aim, lost: this.deadEnd && lostBoxes(this.board, this.state) });
  }
}
