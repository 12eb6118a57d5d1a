/**
 * Where the pieces appear to be. The game is always already at its new position, and each piece is
 * drawn short of it by whatever its slides have still to cover. So a new move starts in the very next
 * frame, on top of any that are under way.
 */
import { type Board, GOAL } from "../../../engine/board.ts";
import { type Direction, DIRECTIONS, offset, stateAt, step } from "../../../engine/rules.ts";

export const PLAYER = -1;

/** What is heard and seen as a step begins. */
export interface Cue {
  kind: "walk" | "push" | "placed";
  /** Where the box ends, or else the player. */
  square: number;
}

interface Slide {
  /** A box's index, or `PLAYER`. */
  piece: number;
  from: number;
  to: number;
  start: number;
  ms: number;
  /** Taken off once the slide has begun. */
  begins?: { facing: Direction; cue: Cue };
}

interface Step {
  direction: Direction;
  /** The index of the box that it pushed, or -1. */
  box: number;
}

export interface Point {
  column: number;
  row: number;
}

const STEP_MS = 110;
/** A long walk speeds up, so that it is over in this time. */
const LONGEST_WALK_MS = 1100;
/** A longer way than this is not walked: the pieces glide straight to their places. */
const MOST_STEPS = 250;
const GLIDE_MS = 220;

export type Manner = "walk" | "glide" | "jump";

export class Motion {
  /** Its counts of moves, pushes and placed boxes are those of the moves shown. */
  readonly state;
  facing: Direction = "d";
  /** Of the last step, for when the steps are not shown one by one. */
  lastCue: Cue["kind"] = "walk";
  readonly #board: Board;
  readonly #steps: Step[] = [];
  #slides: Slide[] = [];

  constructor(board: Board) {
    this.#board = board;
    this.state = stateAt(board);
  }

  get isMoving(): boolean {
    return this.#slides.length > 0;
  }

  /** Heads for where these legal moves lead from the start, going backwards as far as it must. */
  follow(moves: string, manner: Manner, now: number): void {
    const wanted = moves.toLowerCase();
    let shared = 0;
    while (shared < wanted.length && this.#steps[shared]?.direction === wanted[shared]) shared++;
    const count = this.#steps.length + wanted.length - 2 * shared;
    if (count === 0) return;

    const walks = manner === "walk" && count <= MOST_STEPS;
    const before = walks ? [] : [this.state.player, ...this.state.boxes];
    const ms = count === 1 ? STEP_MS : Math.min(0.7 * STEP_MS, LONGEST_WALK_MS / count);
    // What is left of a long walk is skipped, so that it never holds up the new move.
    if (!walks || this.#slides.some(({ start }) => start > now)) this.#slides = [];
    for (let index = 0; index < count; index++) {
      const slides = this.#steps.length > shared
        ? this.#stepBack()
        : this.#stepOn(wanted[shared++]);
      this.lastCue = slides[0].begins?.cue.kind ?? "walk";
      if (!walks) continue;
      for (const slide of slides) this.#slides.push({ ...slide, start: now + index * ms, ms });
    }
    if (walks) return;
    this.facing = this.#steps.at(-1)?.direction ?? "d";
    if (manner === "jump") return;
    [this.state.player, ...this.state.boxes].forEach((to, index) => {
      const from = before[index];
      if (to !== from) this.#slides.push({ piece: index - 1, from, to, start: now, ms: GLIDE_MS });
    });
  }

  /** Lets time pass. Gives the cues of the steps that have begun since it was last called. */
  advance(now: number): Cue[] {
    const cues: Cue[] = [];
    for (const slide of this.#slides) {
      if (!slide.begins || slide.start > now) continue;
      this.facing = slide.begins.facing;
      cues.push(slide.begins.cue);
      slide.begins = undefined;
    }
    this.#slides = this.#slides.filter(({ start, ms }) => start + ms > now);
    return cues;
  }

  /** The pieces that are not yet on their squares, and where they are instead. */
  travellers(now: number): Map<number, Point> {
    const { player, boxes } = this.state;
    const points = new Map<number, Point>();
    for (const { piece, from, to, start, ms } of this.#slides) {
      const point = points.get(piece) ?? this.pointOf(piece === PLAYER ? player : boxes[piece]);
      const left = 1 - Math.min(1, Math.max(0, (now - start) / ms));
      const [a, b] = [this.pointOf(from), this.pointOf(to)];
      point.column -= left * (b.column - a.column);
      point.row -= left * (b.row - a.row);
      points.set(piece, point);
    }
    return points;
  }

  pointOf(square: number): Point {
    const { width } = this.#board;
    return { column: square % width, row: Math.floor(square / width) };
  }

  #stepOn(letter: string): Omit<Slide, "start" | "ms">[] {
    const direction = DIRECTIONS.find((each) => each === letter) ?? "d";
    const from = this.state.player;
    const to = from + offset(this.#board, direction);
    const box = this.state.boxAt[to] - 1;
    step(this.#board, this.state, direction);
    this.#steps.push({ direction, box });
    const walk = { piece: PLAYER, from, to };
    if (box < 0) {
      return [{ ...walk, begins: { facing: direction, cue: { kind: "walk", square: to } } }];
    }
    const square = this.state.boxes[box];
    const cue: Cue = { kind: this.#board.squares[square] & GOAL ? "placed" : "push", square };
    return [{ ...walk, begins: { facing: direction, cue } }, { piece: box, from: to, to: square }];
  }

  #stepBack(): Omit<Slide, "start" | "ms">[] {
    const { state } = this;
    const [{ direction, box }] = this.#steps.splice(-1);
    const from = state.player;
    const to = state.player -= offset(this.#board, direction);
    state.moves--;
    const cue: Cue = { kind: "walk", square: to };
    const walk = { piece: PLAYER, from, to, begins: { facing: direction, cue } };
    if (box < 0) return [walk];
    const square = state.boxes[box];
    const goalsAt = (at: number): number => this.#board.squares[at] & GOAL ? 1 : 0;
    state.boxAt[square] = 0;
    state.boxAt[from] = box + 1;
    state.boxes[box] = from;
    state.placed += goalsAt(from) - goalsAt(square);
    state.pushes--;
    return [walk, { piece: box, from: square, to: from }];
  }
}
