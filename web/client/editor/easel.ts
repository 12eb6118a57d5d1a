/** The canvas on which a sketch is shown: its squares, what is wrong with them, and the cursor. */
import { COLOURS } from "../../../bot/render/picture/colours.ts";
import { gridOf, paintArt, paintGrid, penOf, sharpen, squareAt } from "../board/mod.ts";
import { Camera } from "../play/camera.ts";
import { CURSOR, LOST } from "../play/marks.ts";
import { type Cell, cellOf, NEW_SKETCH, type Sketch, textOf } from "./sketch.ts";

export class Easel {
  readonly element = document.createElement("canvas");
  #sketch = NEW_SKETCH;
  #grid = gridOf(textOf(NEW_SKETCH));
  camera = new Camera(this.#grid);
  #blamed: number[] = [];
  #cursor?: Cell;
  #frame = 0;
  readonly #observer: ResizeObserver;

  constructor(resized: () => void) {
    this.#observer = new ResizeObserver(() => {
      sharpen(this.element);
      this.camera.resize(this.element, devicePixelRatio);
      this.#paint();
      resized();
    });
    this.#observer.observe(this.element);
  }

  show(sketch: Sketch, blamed: number[], cursor: Cell | undefined): void {
    const grid = sketch === this.#sketch ? this.#grid : gridOf(textOf(sketch));
    if (grid.width !== this.#grid.width || grid.height !== this.#grid.height) {
      this.camera = new Camera(grid);
      this.camera.resize(this.element, devicePixelRatio);
      // A new size is seen whole.
      if (!this.camera.showsAll) this.camera.toggleWhole();
    }
    [this.#sketch, this.#grid, this.#blamed, this.#cursor] = [sketch, grid, blamed, cursor];
    this.redraw();
  }

  reveal(cell: Cell): void {
    this.camera.reveal(cell);
    this.camera.advance(Infinity);
  }

  cellAt(pointer: PointerEvent): Cell | undefined {
    const square = squareAt(this.element, this.#grid, this.camera.view, pointer);
    return square === undefined ? undefined : cellOf(square, this.#grid.width);
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  close(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #paint(): void {
    const [pen, grid, { view }] = [penOf(this.element), this.#grid, this.camera];
    const { tile, x, y } = view;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    // Squared paper shows where there is room to paint outside the walls.
    const line = tile > 8 ? Math.round(devicePixelRatio) : 0;
    pen.fillStyle = COLOURS.haze;
    pen.beginPath();
    for (let square = 0; square < grid.squares.length; square++) {
      if (grid.squares[square]) continue;
      const { column, row } = cellOf(square, grid.width);
      const side = tile - 2 * line;
      pen.roundRect(x + column * tile + line, y + row * tile + line, side, side, tile / 10);
    }
    pen.fill();
    paintGrid(pen, grid, view);
    for (const square of this.#blamed) {
      const { column, row } = cellOf(square, grid.width);
      paintArt(pen, view, LOST, column, row);
    }
    if (this.#cursor) paintArt(pen, view, CURSOR, this.#cursor.column, this.#cursor.row);
  }
}
