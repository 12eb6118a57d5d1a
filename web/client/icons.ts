/** Line icons, in a square of 24 units. */
import { html, type TemplateResult } from "lit-html";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  map: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  menu: "M4 6h16M4 12h16M4 18h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  timeline: "M2 12h9M19 12h3M11 12a4 4 0 0 0 8 0a4 4 0 0 0-8 0M3 8v8",
  rewind: "M11 6l-8 6 8 6zM21 6l-7 6 7 6z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  next: "M4 12h16M13 5l7 7-7 7",
  share: "M12 15V3M7 8l5-5 5 5M4 14v6h16v-6",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q5 6 0 12",
  silence: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  music: "M9 18V5l11-2v13M9 18a3 3 0 1 1 0-.1M20 16a3 3 0 1 1 0-.1",
  help: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20v.1",
  arrows: "M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  check: "M4 13l5 5L20 7",
  saving: "M5 12h.1M12 12h.1M19 12h.1",
  warning: "M12 3L2 20h20zM12 10v4M12 17v.1",
  rotate: "M4 11h9v9H4zM9 5h5a5 5 0 0 1 5 5v3M16 11l3 3 3-3",
  mirror: "M12 3v18M8 7l-6 11h6zM16 7l6 11h-6z",
  text: "M10 4L8 20M16 4l-2 16M4 9h17M3 15h17",
  eraser: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9",
  folder: "M3 5h7l2 3h9v11H3z",
  scissors: "M8 8l13 11M8 16L21 5M3 6a3 3 0 1 0 0-.1M3 18a3 3 0 1 0 0-.1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
};

export type IconName = keyof typeof PATHS;

/** For a path that only one screen uses. */
export function iconOf(path: string): TemplateResult {
  return html`
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${path}></path>
    </svg>
  `;
}

export function icon(name: IconName): TemplateResult {
  return iconOf(PATHS[name]);
}
