/** `<board-preview .board=${xsb}>`: a small picture of a board, which fills the size that CSS gives it. */
import { gridOf } from "./grid.ts";
import { fitted, paintGrid } from "./paint.ts";
import { penOf } from "./sprites.ts";

/** In CSS pixels, so that a tiny level does not dwarf its neighbours. */
const LARGEST_TILE = 26;

class BoardPreview extends HTMLElement {
  readonly #canvas = document.createElement("canvas");
  readonly #observer = new ResizeObserver(() => this.#paint());
  #board = "";

  set board(xsb: string) {
    this.#board = xsb;
    if (this.isConnected) this.#paint();
  }

  connectedCallback(): void {
    this.append(this.#canvas);
    this.#observer.observe(this);
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
  }

  #paint(): void {
    const [canvas, grid] = [this.#canvas, gridOf(this.#board)];
    const { clientWidth: width, clientHeight: height } = this;
    if (width === 0 || height === 0) return;
    // A square takes at least a pixel, so a vast board is drawn large and shrunk by the browser.
    const ratio = Math.max(devicePixelRatio, grid.width / width, grid.height / height);
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    paintGrid(penOf(canvas), grid, fitted(grid, canvas, LARGEST_TILE * ratio));
  }
}

customElements.define("board-preview", BoardPreview);
