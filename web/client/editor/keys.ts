/** The editor's keyboard and clipboard. */
import { MOVES, nameOf } from "../play/keys.ts";
import { act, type Action } from "./actions.ts";
import type { Editor } from "./editor.ts";
import { TOOLS } from "./sketch.ts";
import { paste } from "./text.ts";

const SHORTCUTS: Record<string, Action | undefined> = {
  z: "undo",
  y: "redo",
  r: "rotate",
  m: "mirror",
  t: "try",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
};

/** A field and a dialog have their own keys. */
function isForOthers({ target }: Event): boolean {
  return target instanceof HTMLInputElement || document.querySelector("dialog[open]") !== null;
}

/** Says whether the key was one of the board's. */
function onBoard(editor: Editor, event: KeyboardEvent): boolean {
  const [name, direction, from] = [nameOf(event), MOVES[event.code], editor.cursor];
  // By position, as some layouts have their digits under Shift.
  const tool = TOOLS.find((_, index) => event.code === `Digit${index + 1}`);
  if (tool) {
    editor.tool = tool;
    editor.app.announce(editor.words.tools[tool]);
    editor.draw();
    return true;
  }
  if (direction) {
    editor.moveCursor(direction);
    if (event.shiftKey) editor.drag([from, editor.cursor]);
  } else if (name === "delete" || name === "backspace") {
    editor.dab(from, "erase");
  } else if ((name === " " || name === "enter") && !(event.target instanceof HTMLButtonElement)) {
    if (!event.repeat) editor.dab(from);
  } else return false;
  editor.easel.element.focus();
  editor.tellOfCursor();
  return true;
}

function onKey(editor: Editor, event: KeyboardEvent): void {
  const [name, isChord] = [nameOf(event), event.ctrlKey || event.metaKey];
  if (event.altKey || isForOthers(event) || (isChord && name !== "z" && name !== "y")) return;
  if (editor.trial) return editor.trial.onKey(event);
  // A line that is painted with Shift is one step for undo.
  if (name === "shift" && !event.repeat) return editor.edits.change(editor.sketch);
  if (onBoard(editor, event)) return event.preventDefault();
  const action = name === "z" && event.shiftKey ? "redo" : SHORTCUTS[name];
  if (!action) return;
  event.preventDefault();
  act(editor, action);
}

export function listenForKeys(editor: Editor, signal: AbortSignal): void {
  const isOwn = (event: Event): boolean => !isForOthers(event) && !editor.trial;
  document.addEventListener("keydown", (event) => onKey(editor, event), { signal });
  document.addEventListener("copy", (event) => {
    if (!isOwn(event)) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", editor.text);
    editor.app.say(editor.words.text.copied);
  }, { signal });
  document.addEventListener("paste", async (event) => {
    const text = isOwn(event) && event.clipboardData?.getData("text/plain");
    const reason = text && await paste(editor, text);
    if (reason) editor.app.say(reason);
  }, { signal });
}
