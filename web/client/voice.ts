/** Passing remarks, for the eye and for a screen reader. */
import { afterFrame } from "./after_frame.ts";

function addToPage(className: string): HTMLElement {
  return document.body.appendChild(Object.assign(document.createElement("div"), { className }));
}

/** Enough for a screen reader that has fallen behind. */
const LINES_KEPT = 5;

export class Voice {
  readonly #toast = addToPage("toast");
  readonly #log = addToPage("unseen");
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#toast.ariaHidden = "true";
    this.#log.role = "log";
  }

  /** Each line is a new element, so that the same words twice are read twice. */
  announce(text: string): void {
    afterFrame(() => {
      this.#log.appendChild(document.createElement("p")).textContent = text;
      if (this.#log.children.length > LINES_KEPT) this.#log.children[0].remove();
    });
  }

  say(text: string): void {
    this.announce(text);
    this.#toast.textContent = text;
    this.#toast.classList.add("shown");
    clearTimeout(this.#timer);
    const readingMs = 2500 + 50 * text.length;
    this.#timer = setTimeout(() => this.#toast.classList.remove("shown"), readingMs);
  }
}
