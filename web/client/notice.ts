/** The whole page as one sentence, for when there is no game to show. */
import { html, render } from "lit-html";
import { gridOf, showGrid } from "./board/mod.ts";

/** `actions` are by label. */
export function showNotice(text: string, actions: Record<string, () => void> = {}): void {
  const root = document.createElement("main");
  const picture = document.createElement("canvas");
  const buttons = Object.entries(actions).map(([label, act]) =>
    html`<button class="button" @click=${act}>${label}</button>`
  );
  root.className = "notice";
  render(
    html`
      ${picture}
      <h1>Sokoban</h1>
      <p role="alert">${text}</p>
      <div class="buttons">${buttons}</div>
    `,
    root,
  );
  document.body.classList.remove("loading");
  document.querySelector("main")?.replaceWith(root);
  showGrid(picture, gridOf("######\n#@$ .#\n######"));
}
