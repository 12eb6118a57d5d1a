/** A board as text, to copy out and to paste in. */
import { html } from "lit-html";
import { parseBoard } from "../../../engine/board.ts";
import { verify } from "../../../engine/rules.ts";
import { showDialog } from "../dialog.ts";
import { plain } from "../words.ts";
import type { Editor } from "./editor.ts";
import { MAX_PASTE, MAX_SKETCH_SIDE } from "./limits.ts";
import { sketchFrom } from "./sketch.ts";

/** Takes the place of the sketch. Resolves with the reason if it cannot. */
export async function paste(editor: Editor, text: string): Promise<string | undefined> {
  const { app, words, draft } = editor;
  if (text.length > MAX_PASTE) return words.text.tooLong;
  const answer = await editor.call("read_paste", { text });
  if (editor.isClosed || editor.draft !== draft) return;
  if (!answer.ok) return app.wordsFor(answer.problem);
  if (answer.kind === "unreadable") return plain(answer.reason);
  const sketch = sketchFrom(answer.board);
  if (!sketch) return words.faults.tooLarge(MAX_SKETCH_SIDE);

  const parsed = parseBoard(answer.board);
  if (parsed.ok) editor.noteWin(parsed.board, verify(parsed.board, answer.solution ?? ""));
  if (answer.title && !draft.title) editor.rename(answer.title);
  editor.apply((edits) => edits.change(sketch));
  app.say([words.text.pasted, ...answer.remarks].join(" "));
}

export async function showText(editor: Editor): Promise<void> {
  const { app: { t, shell }, words: { text: words } } = editor;
  const field = Object.assign(document.createElement("textarea"), {
    className: "field board-text",
    ariaLabel: t.create.board,
    value: editor.text,
    rows: 9,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
  });
  const outcome = Object.assign(document.createElement("p"), { role: "status" });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = words.copied;
    } catch {
      // A frame, such as Discord's, may be denied the clipboard.
      field.select();
      outcome.textContent = words.copyByHand;
    }
  }

  /** The dialog stays open on a refusal, so that the text can be corrected. */
  async function use(): Promise<void> {
    const reason = await paste(editor, field.value);
    if (reason) outcome.textContent = reason;
    else field.closest("dialog")?.close();
  }

  await showDialog(
    words.title,
    html`
      ${field}
      <p class="muted small">${t.create.squares}</p>
      ${outcome}
      <div class="buttons">
        <button class="button" autofocus>${shell.close}</button>
        <button class="button" type="button" @click=${copy}>${words.copy}</button>
        <button class="button primary" type="button" @click=${use}>${words.use}</button>
      </div>
    `,
  );
}
