/** The editor. */
import { render } from "lit-html";
import type { Screen } from "../app.ts";
import { loadPlayWords } from "../play/mod.ts";
import { addStylesheet } from "../styles.ts";
import { inLanguage } from "../words.ts";
import { listenForStrokes } from "./brush.ts";
import { Editor } from "./editor.ts";
import { listenForKeys } from "./keys.ts";
import { drawLayout } from "./layout.ts";

const { lang } = document.documentElement;

const [{ words }, playWords] = await Promise.all([
  inLanguage(lang, {
    en: () => import("../../../bot/messages/web/editor/en.ts"),
    ko: () => import("../../../bot/messages/web/editor/ko.ts"),
    "zh-CN": () => import("../../../bot/messages/web/editor/zh-CN.ts"),
    "zh-TW": () => import("../../../bot/messages/web/editor/zh-TW.ts"),
  }),
  loadPlayWords(lang),
  addStylesheet(new URL("./editor.css", import.meta.url)),
]);

export const editorScreen: Screen = (app, root) => {
  const editor = new Editor(app, words, playWords, (editor) => render(drawLayout(editor), root));
  const canvas = editor.easel.element;
  const closing = new AbortController();
  const { signal } = closing;

  /** Opens the latest draft. Nothing can be drawn until then, so nothing is drawn over. */
  async function begin(): Promise<void> {
    const refusal = await editor.drafts.refresh();
    if (signal.aborted) return;
    if (refusal) app.say(app.wordsFor(refusal));
    editor.open(editor.drafts.all[0]);
    root.inert = false;
    listenForKeys(editor, signal);
    canvas.focus();
    app.announce(app.shell.editor);
  }

  root.className = "editor";
  root.inert = true;
  document.title = `${app.shell.editor} · Sokoban`;
  // This role makes a screen reader pass the arrow keys on.
  Object.assign(canvas, { role: "application", ariaLabel: playWords.board, tabIndex: 0 });
  canvas.setAttribute("aria-describedby", "easel-help");
  canvas.addEventListener("keyup", ({ key }) => key === "Tab" && editor.tellOfCursor());
  listenForStrokes(editor);
  document.addEventListener("visibilitychange", () => editor.drafts.send(), { signal });
  editor.draw();
  begin();
  return () => {
    closing.abort();
    editor.close();
  };
};
