/** The list of drafts: open one, start another, or delete one. */
import { html, type TemplateResult } from "lit-html";
import type { Draft } from "../../editor_protocol.ts";
import "../board/preview.ts";
import { ask, showDialog } from "../dialog.ts";
import { icon } from "../icons.ts";
import type { Editor } from "./editor.ts";

function drawDraft({ app: { t }, words, draft: current }: Editor, draft: Draft): TemplateResult {
  const title = draft.title || t.game.untitled;
  return html`
    <li>
      <button class="draft" value="open ${draft.id}" aria-current=${draft.id === current.id}>
        <board-preview .board=${draft.board}></board-preview><span>${title}</span>
      </button>
      <button class="button square quiet" value="delete ${draft.id}" aria-label=${words.drafts
        .remove(title)}>
        ${icon("bin")}
      </button>
    </li>
  `;
}

async function remove(editor: Editor, draft: Draft): Promise<void> {
  const { app, words: { drafts: words }, drafts } = editor;
  const text = words.question(draft.title || app.t.game.untitled);
  if (!await ask({ title: words.confirm, text, yes: words.confirm, no: app.shell.cancel })) return;
  const refusal = await drafts.remove(draft);
  if (refusal) app.say(app.wordsFor(refusal));
  else if (editor.draft.id === draft.id) editor.open(drafts.all[0]);
}

export async function showDrafts(editor: Editor): Promise<void> {
  const { app, words, drafts } = editor;
  const refusal = await drafts.refresh();
  if (editor.isClosed || document.querySelector("dialog[open]")) return;
  const { all, limit } = drafts;
  const count = all.length > 0 ? words.drafts.count(all.length, limit) : words.drafts.none;
  const chosen = await showDialog(
    words.actions.drafts,
    html`
      <p class="muted small">${refusal ? app.wordsFor(refusal) : count}</p>
      <div class="buttons">
        <button class="button">${app.shell.close}</button>
        <button class="button primary" value="new" ?disabled=${all.length >= limit}>
          ${icon("plus")}${words.drafts.start}
        </button>
      </div>
      <ul class="draft-list">${all.map((draft) => drawDraft(editor, draft))}</ul>
    `,
  );
  const [verb, id] = chosen.split(" ");
  const draft = drafts.all.find((each) => each.id === id);
  if (verb === "delete" && draft) {
    await remove(editor, draft);
    await showDrafts(editor);
  } else if (verb === "new" || verb === "open") editor.open(draft);
}
