/** Publishing a level, and saying what became of its post. */
import { html, nothing } from "lit-html";
import type { Published } from "../../editor_protocol.ts";
import "../board/preview.ts";
import { ask, showDialog } from "../dialog.ts";
import { plain } from "../words.ts";
import type { Editor } from "./editor.ts";
import { MAX_SOLUTION } from "./limits.ts";
import { showText } from "./text.ts";

function outcomeOf({ app, words }: Editor, { post }: Published): { title: string; text: string } {
  const { outcomes, posted, unsure, notPosted } = words.publish;
  if (post === "waits") return { title: notPosted, text: plain(app.t.gallery.waits) };
  const title = post === "sent" ? posted : post === "outage" ? unsure : notPosted;
  return { title, text: outcomes[post] };
}

async function showOutcome(editor: Editor, board: string, published: Published): Promise<void> {
  const { app, words: { publish: words, actions } } = editor;
  const { creator, level, unverified, post } = published;
  const { title, text } = outcomeOf(editor, published);
  const isRefused = post === "gone" || post === "forbidden" || post === "no_token";
  const chosen = await showDialog(
    title,
    html`
      <board-preview class="published" .board=${board}></board-preview>
      <p>${text} ${isRefused ? words.instead : nothing}</p>
      ${unverified ? html`<p class="muted">${app.t.create.unverified}</p>` : nothing}
      <div class="buttons">
        <button class="button">${app.shell.close}</button>
        ${isRefused ? html`<button class="button" value="text">${actions.text}</button>` : nothing}
        <button class="button primary" value="play">${app.t.create.play}</button>
      </div>
    `,
  );
  if (chosen === "play") app.play({ kind: "creation", creator, level });
  if (chosen === "text") await showText(editor);
}

export async function publish(editor: Editor): Promise<void> {
  const { app, words, draft: { title } } = editor;
  const board = editor.playable()?.text;
  if (!board || editor.awaited) return;
  const agrees = await ask({
    title: title.trim() || app.t.game.untitled,
    text: words.publish.question,
    yes: words.actions.publish,
    no: app.shell.cancel,
  });
  if (!agrees) return;

  const win = editor.wins.get(board);
  const solution = win && win.moves <= MAX_SOLUTION ? win.lurd : undefined;
  editor.awaited = "publish";
  editor.draw();
  const answer = await editor.call("publish", { board, title, solution });
  editor.awaited = undefined;
  editor.draw();
  if (!answer.ok) app.say(app.wordsFor(answer.problem));
  else if (editor.isClosed) app.say(outcomeOf(editor, answer).text);
  else await showOutcome(editor, board, answer);
}
