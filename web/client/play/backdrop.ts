/** The walls and floor, drawn once and then copied, so that a frame costs the same on any board. */
import type { Ground } from "../../../bot/render/picture/ground.ts";
import { paintGround, type Pen, penOf, type View } from "../board/mod.ts";

/** How far past the canvas the copy reaches, as a share of the canvas. It lasts for that much panning. */
const SPARE = 0.4;

export class Backdrop {
  readonly #ground: Ground;
  readonly #copy = document.createElement("canvas");
  /** Where the board lies on the copy. */
  #view: View = { tile: 0, x: 0, y: 0 };

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  /** The part of the board, in its own pixels, that is on the canvas or within `spare` of it. */
  #part({ width, height }: HTMLCanvasElement, { tile, x, y }: View, spare: number) {
    const [across, down] = [Math.round(spare * width), Math.round(spare * height)];
    return {
      left: Math.max(0, -x - across),
      top: Math.max(0, -y - down),
      right: Math.min(this.#ground.width * tile, width - x + across),
      bottom: Math.min(this.#ground.height * tile, height - y + down),
    };
  }

  #covers(canvas: HTMLCanvasElement, view: View): boolean {
    const { left, top, right, bottom } = this.#part(canvas, view, 0);
    const { tile, x, y } = this.#view;
    return tile === view.tile && left + x >= 0 && top + y >= 0 &&
      right + x <= this.#copy.width && bottom + y <= this.#copy.height;
  }

  paint(pen: Pen, view: View): void {
    if (!this.#covers(pen.canvas, view)) {
      // During a zoom every frame has a new size, and anything spare would be wasted.
      const spare = this.#view.tile === view.tile || this.#view.tile === 0 ? SPARE : 0;
      const { left, top, right, bottom } = this.#part(pen.canvas, view, spare);
      this.#copy.width = Math.max(1, right - left);
      this.#copy.height = Math.max(1, bottom - top);
      this.#view = { tile: view.tile, x: -left, y: -top };
      paintGround(penOf(this.#copy), this.#ground, this.#view);
    }
    pen.drawImage(this.#copy, view.x - this.#view.x, view.y - this.#view.y);
  }
}
