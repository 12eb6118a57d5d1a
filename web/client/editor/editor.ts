/** One draft being edited: what each thing that its maker does comes to. */
import type { EditorWords } from "../../../bot/messages/web/editor/en.ts";
import type { PlayWords } from "../../../bot/messages/web/play/en.ts";
import { type Board, normalise } from "../../../engine/board.ts";
import type { Direction, Solution } from "../../../engine/rules.ts";
import type { SolverVerdict } from "../../../game/mod.ts";
import type { Draft, EditorCalls } from "../../editor_protocol.ts";
import type { App } from "../app.ts";
import { Drafts, newDraft } from "./drafts.ts";
import { Easel } from "./easel.ts";
import { Edits } from "./edits.ts";
import { examine, type Examined } from "./faults.ts";
import { reportOf, squareName } from "./labels.ts";
import {
  type Cell,
  holds,
  NEW_SKETCH,
  paint,
  type Sketch,
  sketchFrom,
  textOf,
  type Tool,
  widthOf,
} from "./sketch.ts";
import { Trial } from "./trial.ts";

const STEPS = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };

export class Editor {
  readonly drafts: Drafts;
  readonly easel = new Easel(() => this.draw());
  readonly call;
  draft = newDraft(textOf(NEW_SKETCH));
  edits = new Edits(NEW_SKETCH);
  examined: Examined = examine(NEW_SKETCH);
  tool: Tool = "wall";
  cursor: Cell = { column: 1, row: 1 };
  /** It is for the keyboard, and hides from a pointer. */
  showsCursor = false;
  isSizing = false;
  /** What the server is being asked for. */
  awaited?: "solver" | "publish";
  /** Present while the level is being tried. */
  trial?: Trial;
  /** By board, so that undo brings them back with it. */
  readonly verdicts = new Map<string, SolverVerdict>();
  readonly wins = new Map<string, Solution>();
  isClosed = false;

  constructor(
    readonly app: App,
    readonly words: EditorWords,
    readonly playWords: PlayWords,
    private readonly render: (editor: Editor) => void,
  ) {
    const { api, playerId } = app.platform;
    this.call = api.of<EditorCalls>();
    this.drafts = new Drafts(api, localStorage, playerId, (news) => {
      if (news === "forked") app.say(words.drafts.forked);
      this.draw();
    });
  }

  get sketch(): Sketch {
    return this.edits.sketch;
  }

  /** Without margins. An empty row within it is a dash, as a blank line would end a pasted board. */
  get text(): string {
    return normalise(textOf(this.sketch)).replace(/(?<=\n)(?=\n)/g, "-");
  }

  draw(): void {
    if (this.isClosed) return;
    const blamed = this.examined.faults.flatMap(({ squares }) => squares);
    this.easel.show(this.sketch, blamed, this.showsCursor ? this.cursor : undefined);
    this.render(this);
  }

  /** Without a draft, it starts a new one, which is not kept until it is changed. */
  open(draft: Draft = newDraft(textOf(NEW_SKETCH))): void {
    this.draft = draft;
    this.edits = new Edits(sketchFrom(draft.board) ?? NEW_SKETCH);
    this.#examine();
  }

  rename(title: string): void {
    this.draft.title = title;
    this.drafts.keep(this.draft);
    this.draw();
  }

  /** Every change to the sketch passes here, to be examined and kept. */
  apply(change: (edits: Edits) => void): void {
    const before = this.sketch;
    change(this.edits);
    if (this.sketch === before) return this.draw();
    this.draft.board = textOf(this.sketch);
    this.drafts.keep(this.draft);
    this.#examine();
  }

  /** Begins a stroke. On a square that has the tool's piece it lifts pieces, and says that it does. */
  dab(cell: Cell, tool = this.tool): boolean {
    const canLift = tool !== "erase" && tool !== "player";
    const lifts = canLift && holds(this.sketch[cell.row][cell.column], tool);
    this.cursor = cell;
    this.apply((edits) => edits.change(paint(this.sketch, cell, tool, lifts)));
    return lifts;
  }

  drag(cells: Cell[], tool = this.tool, lifts = false): void {
    const painted = cells.reduce((sketch, cell) => paint(sketch, cell, tool, lifts), this.sketch);
    this.apply((edits) => edits.extend(painted));
  }

  moveCursor(direction: Direction): void {
    const [across, down] = STEPS[direction];
    this.#putCursor({ column: this.cursor.column + across, row: this.cursor.row + down });
    this.easel.reveal(this.cursor);
  }

  /** Shows the cursor, and reads its square to a screen reader. */
  tellOfCursor(): void {
    const { app, cursor: { column, row } } = this;
    this.showsCursor = true;
    this.draw();
    app.announce(`${squareName(this)}. ${app.t.push.square(column + 1, row + 1)}.`);
  }

  /** The board, if it can be played. Otherwise its maker is told why not. */
  playable(): Board | undefined {
    const { board } = this.examined;
    if (!board) this.app.say(reportOf(this).lines[0]);
    return board;
  }

  noteWin(board: Board, win: Solution | undefined): void {
    const best = this.wins.get(board.text);
    if (win && win.pushes < (best?.pushes ?? Infinity)) this.wins.set(board.text, win);
  }

  async askSolver(): Promise<void> {
    const board = this.playable();
    if (!board || this.awaited) return;
    this.awaited = "solver";
    this.draw();
    const answer = await this.call("ask_solver", { board: board.text });
    this.awaited = undefined;
    if (answer.ok) this.verdicts.set(board.text, answer);
    else this.app.say(this.app.wordsFor(answer.problem));
    this.draw();
  }

  startTrial(): void {
    const board = this.playable();
    if (!board) return;
    this.trial = new Trial(this, board);
    this.draw();
    this.trial.begin();
  }

  endTrial(): void {
    this.trial?.stage.close();
    this.trial = undefined;
    this.draw();
    this.easel.element.focus();
  }

  close(): void {
    this.isClosed = true;
    this.trial?.stage.close();
    this.easel.close();
    this.drafts.close();
  }

  #putCursor({ column, row }: Cell): void {
    const within = (at: number, length: number): number => Math.max(0, Math.min(at, length - 1));
    const { sketch } = this;
    this.cursor = { column: within(column, widthOf(sketch)), row: within(row, sketch.length) };
  }

  #examine(): void {
    this.examined = examine(this.sketch);
    this.#putCursor(this.cursor);
    this.draw();
  }
}
