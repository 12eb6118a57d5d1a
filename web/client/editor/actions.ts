/** Everything in the editor that has a button, a key or both. */
import { showDrafts } from "./drafts_dialog.ts";
import type { Editor } from "./editor.ts";
import { publish } from "./publish.ts";
import { mirrored, resized, rotated, type Side, type Sketch, widthOf } from "./sketch.ts";
import { showText } from "./text.ts";

function reshape(editor: Editor, sketch: Sketch, done = ""): void {
  editor.apply((edits) => edits.change(sketch));
  const size = editor.playWords.heard.size(widthOf(sketch), sketch.length);
  editor.app.announce(done ? `${done}. ${size}` : size);
}

export function resize(editor: Editor, side: Side, by: 1 | -1): void {
  reshape(editor, resized(editor.sketch, side, by));
}

function travel(editor: Editor, way: "undo" | "redo"): void {
  const { app, sketch, playWords } = editor;
  editor.apply((edits) => edits[way]());
  const nowhere = way === "undo" ? app.t.game.nothingToUndo : app.t.game.nothingToRedo;
  app.announce(editor.sketch === sketch ? nowhere : playWords.heard.travelled[way]);
}

const ACTIONS = {
  undo: (editor) => travel(editor, "undo"),
  redo: (editor) => travel(editor, "redo"),
  size: (editor) => editor.isSizing = !editor.isSizing,
  rotate: (editor) => reshape(editor, rotated(editor.sketch), editor.words.actions.rotate),
  mirror: (editor) => reshape(editor, mirrored(editor.sketch), editor.words.actions.mirror),
  zoomIn: ({ easel }) => easel.camera.zoom(1.4),
  zoomOut: ({ easel }) => easel.camera.zoom(1 / 1.4),
  text: showText,
  drafts: showDrafts,
  solver: (editor) => editor.askSolver(),
  try: (editor) => editor.startTrial(),
  publish,
} satisfies Record<string, (editor: Editor) => unknown>;

export type Action = keyof typeof ACTIONS;

export function act(editor: Editor, action: Action): void {
  // A button takes no focus, so the name's field would keep it, and a phone's keyboard with it.
  if (document.activeElement instanceof HTMLInputElement) editor.easel.element.focus();
  ACTIONS[action](editor);
  editor.draw();
}
