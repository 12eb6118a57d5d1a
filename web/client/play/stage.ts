/** The canvas on which a game is played. It draws frames only while something moves. */
import type { Character } from "../../../bot/render/characters.ts";
import { COLOURS } from "../../../bot/render/picture/colours.ts";
import { type Art, crateArt } from "../../../bot/render/picture/ground.ts";
import type { Board } from "../../../engine/board.ts";
import { type Direction, isWon, offset } from "../../../engine/rules.ts";
import { figureArt, isGoal, paintArt, penOf, sharpen, squareAt, type View } from "../board/mod.ts";
import { Backdrop } from "./backdrop.ts";
import { Camera } from "./camera.ts";
import { Confetti } from "./confetti.ts";
import { arrowArt, CHOSEN, CURSOR, HINTED, LOST, type Marks, PLACE } from "./marks.ts";
import { type Cue, type Manner, Motion, PLAYER, type Point } from "./motion.ts";

/** A move is dated this much before its key, so that its first frame already shows it under way. */
const HEAD_START_MS = 16;
const BUMP_MS = 140;
const CHEER_MS = 1200;
const NAME_MS = 2000;
/** Confetti flies from at most this many boxes. */
const MOST_BURSTS = 6;

export interface StageEvents {
  /** At most one a frame. */
  cue(kind: Cue["kind"]): void;
  /** The pieces have come to rest on a win. Says whether that is news, to be celebrated. */
  won(): boolean;
  resized(): void;
}

const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly camera: Camera;
  readonly motion: Motion;
  readonly #pen = penOf(this.canvas);
  readonly #board: Board;
  readonly #who: Character;
  readonly #events: StageEvents;
  readonly #backdrop: Backdrop;
  readonly #confetti = new Confetti();
  readonly #observer = new ResizeObserver(() => this.#resize());
  #marks: Marks = {};
  #frame = 0;
  #ratio?: number;
  #lastFrameAt = 0;
  /** When the pieces came to rest in a won position. */
  #wonAt?: number;
  #bump?: { direction: Direction; at: number };
  #mover?: { name: string; at: number };
  /** Where the board was on the page before the latest change of layout. */
  #placed?: View;

  constructor(board: Board, moves: string, who: Character, events: StageEvents) {
    this.#board = board;
    this.#who = who;
    this.#events = events;
    this.#backdrop = new Backdrop(board);
    this.camera = new Camera(board);
    this.motion = new Motion(board);
    this.motion.follow(moves, "jump", 0);
    if (isWon(this.motion.state)) this.#wonAt = -Infinity;
    this.#observer.observe(this.canvas);
  }

  /** Goes to where these moves lead from the start. */
  show(moves: string, manner: Manner = "walk"): void {
    const { state } = this.motion;
    const [player, count] = [state.player, state.moves];
    this.motion.follow(moves, isStill() ? "jump" : manner, performance.now() - HEAD_START_MS);
    if (!isWon(state)) this.#wonAt = undefined;
    if (state.player === player && state.moves === count) return this.redraw();
    if (isStill() && manner === "walk") this.#events.cue(this.motion.lastCue);
    this.reveal(state.player);
  }

  mark(marks: Marks): void {
    this.#marks = marks;
    this.redraw();
  }

  reveal(square: number): void {
    this.camera.reveal(this.motion.pointOf(square));
    this.redraw();
  }

  /** The figure leans into what is in its way. */
  bump(direction: Direction): void {
    this.motion.facing = direction;
    if (!isStill()) this.#bump = { direction, at: performance.now() - HEAD_START_MS };
    this.reveal(this.motion.state.player);
  }

  /** Labels the figure for a moment. */
  nameMover(name: string): void {
    this.#mover = { name, at: performance.now() };
    this.redraw();
  }

  squareAt(pointer: Pick<PointerEvent, "clientX" | "clientY">): number | undefined {
    return squareAt(this.canvas, this.#board, this.camera.view, pointer);
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      // A window that moves to another screen can keep its size and change its pixels.
      if (this.#ratio === devicePixelRatio) this.#draw();
      else this.#resize();
    });
  }

  close(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #resize(): void {
    const { canvas, camera, motion } = this;
    this.#ratio = devicePixelRatio;
    sharpen(canvas);
    camera.resize(canvas, devicePixelRatio);
    camera.reveal(motion.pointOf(motion.state.player));
    camera.advance(Infinity);
    this.#easeIntoPlace();
    this.#draw();
    this.#events.resized();
  }

  /** When a panel takes some of the room, the board shrinks and slides, rather than jumps. */
  #easeIntoPlace(): void {
    for (const animation of this.canvas.getAnimations()) animation.cancel();
    const { left, top } = this.canvas.getBoundingClientRect();
    const { view } = this.camera;
    const [tile, x, y] = [view.tile, view.x, view.y].map((length) => length / devicePixelRatio);
    const before = this.#placed;
    this.#placed = this.camera.showsAll ? { tile, x: left + x, y: top + y } : undefined;
    if (!before || !this.#placed || isStill()) return;
    const scale = before.tile / tile;
    const shift = `${before.x - left - scale * x}px, ${before.y - top - scale * y}px`;
    this.canvas.animate(
      { transform: [`translate(${shift}) scale(${scale})`, "none"] },
      { duration: 250, easing: "ease-out" },
    );
  }

  /** Lets time pass, and says whether another frame is needed after this one. */
  #advance(now: number): boolean {
    const { motion } = this;
    const cues = motion.advance(now);
    const landings = cues.filter(({ kind }) => kind === "placed");
    for (const { square } of landings) {
      this.#confetti.burst("placed", motion.pointOf(square), now + 70);
    }
    const cue = landings[0] ?? cues[0];
    if (cue) this.#events.cue(cue.kind);
    if (!motion.isMoving && isWon(motion.state) && this.#wonAt === undefined) this.#cheer(now);

    if (this.#bump && now > this.#bump.at + BUMP_MS) this.#bump = undefined;
    if (this.#mover && now > this.#mover.at + NAME_MS) this.#mover = undefined;
    const isPanning = this.camera.advance(
      isStill() ? Infinity : Math.min(34, now - this.#lastFrameAt),
    );
    this.#lastFrameAt = now;
    return isPanning || motion.isMoving || this.#confetti.isFlying || this.#bump !== undefined ||
      this.#mover !== undefined || now < (this.#wonAt ?? -Infinity) + CHEER_MS;
  }

  #cheer(now: number): void {
    const celebrates = this.#events.won() && !isStill();
    this.#wonAt = celebrates ? now : -Infinity;
    if (!celebrates) return;
    const { player, boxes } = this.motion.state;
    [player, ...boxes].slice(0, MOST_BURSTS).forEach((square, index) =>
      this.#confetti.burst("won", this.motion.pointOf(square), now + 130 * index)
    );
  }

  #draw(): void {
    const now = performance.now();
    if (this.#advance(now)) this.redraw();
    const { motion, canvas } = this;
    const [pen, view] = [this.#pen, this.camera.view];
    const { chosen, places = [], cursor, hint, lost = [] } = this.#marks;
    const travellers = motion.travellers(now);
    const paint = (art: Art, { column, row }: Point): void => paintArt(pen, view, art, column, row);
    const mark = (art: Art, square?: number): void => {
      if (square !== undefined) paint(art, motion.pointOf(square));
    };

    pen.clearRect(0, 0, canvas.width, canvas.height);
    this.#backdrop.paint(pen, view);
    const crates = [crateArt(false), crateArt(true)];
    motion.state.boxes.forEach((square, box) => {
      const point = travellers.get(box) ?? motion.pointOf(square);
      paint(crates[Number(this.#isOnGoal(point))], point);
      if (lost.includes(square) && !travellers.has(box)) paint(LOST, point);
    });
    const player = travellers.get(PLAYER) ?? motion.pointOf(motion.state.player);
    const pose = this.#wonAt === undefined ? motion.facing : "cheer";
    paint(figureArt(this.#who, pose, this.#isOnGoal(player)), this.#withGait(player, now));

    for (const place of places) mark(PLACE, place);
    if (hint) {
      const square = motion.state.boxes[hint.box];
      mark(HINTED, square);
      mark(arrowArt(hint.direction), square + offset(this.#board, hint.direction));
    }
    mark(CHOSEN, chosen);
    if (cursor !== undefined && places.includes(cursor)) {
      pen.globalAlpha = 0.65;
      mark(crateArt(isGoal(this.#board, cursor)), cursor);
      pen.globalAlpha = 1;
    }
    mark(CURSOR, cursor);
    this.#confetti.paint(pen, view, now);
    if (this.#mover) this.#paintName(this.#mover.name, player, view);
  }

  /** A piece lights up just before it arrives. */
  #isOnGoal({ column, row }: Point): boolean {
    const [x, y] = [Math.round(column), Math.round(row)];
    return Math.abs(column - x) + Math.abs(row - y) < 0.2 &&
      isGoal(this.#board, y * this.#board.width + x);
  }

  /** The figure bobs as it walks, leans as it bumps and hops when it has won. */
  #withGait({ column, row }: Point, now: number): Point {
    const hump = (share: number): number => Math.abs(Math.sin(Math.PI * share));
    const cheered = (now - (this.#wonAt ?? -Infinity)) / CHEER_MS;
    const lift = 0.07 * hump(column + row) + (cheered < 1 ? 0.3 * hump(3 * cheered) : 0);
    const lean = this.#bump ? 0.14 * hump((now - this.#bump.at) / BUMP_MS) : 0;
    const towards = (direction: Direction): number =>
      this.#bump?.direction === direction ? lean : 0;
    return {
      column: column + towards("r") - towards("l"),
      row: row + towards("d") - towards("u") - lift,
    };
  }

  #paintName(name: string, { column, row }: Point, { tile, x, y }: View): void {
    const pen = this.#pen;
    const size = 14 * devicePixelRatio;
    pen.font = `800 ${size}px ${getComputedStyle(this.canvas).fontFamily}`;
    const width = Math.min(pen.measureText(name).width, 10 * size);
    const [middle, bottom] = [x + (column + 0.5) * tile, y + row * tile - 0.2 * size];
    pen.fillStyle = COLOURS.night;
    pen.beginPath();
    pen.roundRect(middle - (width + size) / 2, bottom - 1.6 * size, width + size, 1.6 * size, size);
    pen.fill();
    pen.fillStyle = COLOURS.white;
    pen.fillText(name, middle - width / 2, bottom - 0.45 * size, width);
  }
}
