/** The buttons of the playing screen. */
import { html, nothing, type TemplateResult } from "lit-html";
import { icon, type IconName } from "../icons.ts";

export interface Control {
  label: string;
  picture: IconName;
  press(): void;
  /** Classes besides `button`. With `square`, only a screen reader gets the label. */
  look?: string;
  /** It keeps the focus, which a button that is really disabled would drop. */
  isOff?: boolean;
  /** For one that shows and hides other controls. */
  isOpen?: boolean;
}

/** A click leaves the focus on the board, so that Enter and Space still mean the board. */
const keepFocus = (event: Event): void => event.preventDefault();

export function control(
  { label, picture, press, look = "", isOff, isOpen }: Control,
): TemplateResult {
  return html`
    <button
      class="button ${look}"
      title=${label}
      aria-label=${label}
      aria-disabled=${isOff || nothing}
      aria-expanded=${isOpen ?? nothing}
      @mousedown=${keepFocus}
      @click=${() => isOff || press()}
    >
      ${icon(picture)}${look.includes("square") ? nothing : html`<span>${label}</span>`}
    </button>
  `;
}
