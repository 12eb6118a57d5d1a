/** Dialogs. The browser keeps the focus inside one, and gives it back afterwards. */
import { html, render } from "lit-html";

/**
 * Resolves with the value of the button that closed it, or "" after Escape or a tap outside.
 * `content` is inside a form, so any button that is not `type="button"` closes it.
 */
export function showDialog(title: string, content: unknown): Promise<string> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = title;
  render(html`<form method="dialog"><h2>${title}</h2>${content}</form>`, dialog);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    })
  );
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
}

/** The focus starts on `no`, so that one Enter too many agrees to nothing. */
export async function ask({ title, text, yes, no }: Question): Promise<boolean> {
  const content = html`
    <p>${text}</p>
    <div class="buttons">
      <button class="button" autofocus>${no}</button>
      <button class="button primary" value="yes">${yes}</button>
    </div>
  `;
  return await showDialog(title, content) === "yes";
}
