/** The board on which a game is played. It draws frames only while something moves. */
import type { Character } from "../../../bot/render/characters.ts";
import { crateArt } from "../../../bot/render/picture/ground.ts";
import type { Board } from "../../../engine/board.ts";
import { type Direction, isWon } from "../../../engine/rules.ts";
import { figureArt, isGoal, squareAt, type View } from "../board/mod.ts";
import { Camera } from "./camera.ts";
import { type Burst, burst } from "./confetti.ts";
import { type Marks, piecesOf } from "./marks.ts";
import { inCss, Mosaic, type Piece } from "./mosaic.ts";
import { type Cue, type Manner, Motion, PLAYER, type Point } from "./motion.ts";

/** A move is dated this much before its key, so that its first frame already shows it under way. */
const HEAD_START_MS = 16;
const BUMP_MS = 140;
const CHEER_MS = 1200;
const NAME_MS = 2000;
/** Confetti flies from at most this many boxes. */
const MOST_BURSTS = 4;

const [CRATE, LIT_CRATE] = [crateArt(false), crateArt(true)];

export interface StageEvents {
  /** At most one a frame. */
  cue(kind: Cue["kind"]): void;
  /** The pieces have come to rest on a win. Says whether that is news, to be celebrated. */
  won(): boolean;
  resized(): void;
}

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const isStill = (): boolean => REDUCED_MOTION.matches;

export class Stage {
  readonly element = Object.assign(document.createElement("div"), { className: "board" });
  readonly camera: Camera;
  readonly motion: Motion;
  readonly #board: Board;
  readonly #who: Character;
  readonly #events: StageEvents;
  readonly #mosaic: Mosaic;
  readonly #nameTag = document.createElement("b");
  readonly #observer = new ResizeObserver(() => this.#resize());
  #marks: Marks = {};
  #frame = 0;
  /** In device pixels. */
  #room = { width: 1, height: 1 };
  #ratio?: number;
  #lastFrameAt = 0;
  /** When the pieces came to rest in a won position. */
  #wonAt?: number;
  #bump?: { direction: Direction; at: number };
  #nameTimer?: ReturnType<typeof setTimeout>;
  /** Where the board was on the page before the latest change of layout. */
  #placed?: View;

  constructor(board: Board, moves: string, who: Character, events: StageEvents) {
    this.#board = board;
    this.#who = who;
    this.#events = events;
    this.#mosaic = new Mosaic(board);
    this.#mosaic.element.ariaHidden = "true";
    this.element.append(this.#mosaic.element);
    this.camera = new Camera(board);
    this.motion = new Motion(board);
    this.motion.follow(moves, "jump", 0);
    if (isWon(this.motion.state)) this.#wonAt = -Infinity;
    this.#observer.observe(this.element);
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
    this.#mosaic.element.appendChild(this.#nameTag).textContent = name;
    clearTimeout(this.#nameTimer);
    this.#nameTimer = setTimeout(() => this.#nameTag.remove(), NAME_MS);
    this.redraw();
  }

  squareAt(pointer: Pick<PointerEvent, "clientX" | "clientY">): number | undefined {
    return squareAt(this.element, this.#board, this.camera.view, pointer);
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
    const { element, camera, motion } = this;
    this.#ratio = devicePixelRatio;
    const [width, height] = [element.clientWidth, element.clientHeight]
      .map((length) => Math.max(1, Math.round(length * devicePixelRatio)));
    this.#room = { width, height };
    for (const animation of element.getAnimations()) animation.cancel();
    const corner = element.getBoundingClientRect();
    // A board that began between two pixels would be blurred.
    const toWholePixel = (at: number): string =>
      inCss(Math.round(at * devicePixelRatio) - at * devicePixelRatio);
    this.#mosaic.element.style.margin = `${toWholePixel(corner.top)} ${toWholePixel(corner.left)}`;
    camera.resize(this.#room, devicePixelRatio);
    camera.reveal(motion.pointOf(motion.state.player));
    camera.advance(Infinity);
    this.#easeIntoPlace(corner);
    this.#draw();
    this.#events.resized();
  }

  /** When a panel takes some of the room, the board shrinks and slides, rather than jumps. */
  #easeIntoPlace({ left, top }: DOMRect): void {
    const { view } = this.camera;
    const [tile, x, y] = [view.tile, view.x, view.y].map((length) => length / devicePixelRatio);
    const before = this.#placed;
    this.#placed = this.camera.showsAll ? { tile, x: left + x, y: top + y } : undefined;
    if (!before || !this.#placed || isStill()) return;
    const scale = before.tile / tile;
    const shift = `${before.x - left - scale * x}px, ${before.y - top - scale * y}px`;
    this.element.animate(
      { transform: [`translate(${shift}) scale(${scale})`, "none"] },
      { duration: 250, easing: "ease-out" },
    );
  }

  /** Lets time pass, and says whether another frame is needed after this one. */
  #advance(now: number): boolean {
    const { motion } = this;
    const cues = motion.advance(now);
    const landings = cues.filter(({ kind }) => kind === "placed");
    if (landings[0]) this.#burst("placed", landings[0].square, 70);
    const cue = landings[0] ?? cues[0];
    if (cue) this.#events.cue(cue.kind);
    if (!motion.isMoving && isWon(motion.state) && this.#wonAt === undefined) this.#cheer(now);

    if (this.#bump && now > this.#bump.at + BUMP_MS) this.#bump = undefined;
    const isPanning = this.camera.advance(
      isStill() ? Infinity : Math.min(34, now - this.#lastFrameAt),
    );
    this.#lastFrameAt = now;
    return isPanning || motion.isMoving || this.#bump !== undefined ||
      now < (this.#wonAt ?? -Infinity) + CHEER_MS;
  }

  #cheer(now: number): void {
    const celebrates = this.#events.won() && !isStill();
    this.#wonAt = celebrates ? now : -Infinity;
    if (!celebrates) return;
    const { player, boxes } = this.motion.state;
    [player, ...boxes].slice(0, MOST_BURSTS).forEach((square, index) =>
      this.#burst("won", square, 160 * index)
    );
  }

  #burst(kind: Burst, square: number, delay: number): void {
    burst(this.#mosaic.element, kind, this.motion.pointOf(square), delay);
  }

  #draw(): void {
    const now = performance.now();
    if (this.#advance(now)) this.redraw();
    const { motion, camera } = this;
    const { view } = camera;
    const travellers = motion.travellers(now);
    const boxes = motion.state.boxes.map((square, box): Piece => {
      const at = travellers.get(box) ?? motion.pointOf(square);
      return { art: this.#isOnGoal(at) ? LIT_CRATE : CRATE, at };
    });
    const player = travellers.get(PLAYER) ?? motion.pointOf(motion.state.player);
    const pose = this.#wonAt === undefined ? motion.facing : "cheer";
    const art = figureArt(this.#who, pose, this.#isOnGoal(player));
    const figure = { art, at: this.#withGait(player, now) };
    const marks = piecesOf(this.#marks, this.#board, motion, boxes);
    // A mark on the figure's own square has to float too, or the figure would hide it.
    const isOnFigure = ({ at }: Piece): boolean =>
      Math.abs(at.column - player.column) < 1 && Math.abs(at.row - player.row) < 1;
    this.#mosaic.paint(
      this.#room,
      view,
      [
        ...boxes.filter((_, box) => !travellers.has(box)),
        ...marks.filter((mark) => !isOnFigure(mark)),
      ],
      [...boxes.filter((_, box) => travellers.has(box)), figure, ...marks.filter(isOnFigure)],
    );

    this.element.classList.toggle("cropped", !camera.showsAll);
    if (!this.#nameTag.isConnected) return;
    const [x, y] = [player.column + 0.5, player.row].map((squares) => inCss(squares * view.tile));
    this.#nameTag.style.transform = `translate(${x}, ${y})`;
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
}
