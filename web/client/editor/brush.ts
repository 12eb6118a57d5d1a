/** Turns fingers and the mouse into strokes of paint. Two fingers, or the wheel, pan and zoom. */
import { follow, listenForWheel } from "../play/zoom.ts";
import type { Editor } from "./editor.ts";
import { type Cell, cellsBetween, type Tool } from "./sketch.ts";

const BUTTONS = { middle: 1, right: 2 };

interface Stroke {
  tool: Tool;
  lifts: boolean;
  /** Absent while the pointer is off the board. */
  last?: Cell;
}

export function listenForStrokes(editor: Editor): void {
  const { easel } = editor;
  const { element: canvas } = easel;
  /** The latest event of each pointer that is down. */
  const pointers = new Map<number, PointerEvent>();
  let stroke: Stroke | undefined;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    editor.showsCursor = false;
    if (stroke) editor.apply((edits) => edits.abandon());
    stroke = undefined;
    const cell = easel.cellAt(event);
    if (!cell || pointers.size > 1 || event.button === BUTTONS.middle) return;
    const tool = event.button === BUTTONS.right ? "erase" : editor.tool;
    stroke = { tool, lifts: editor.dab(cell, tool), last: cell };
  });

  canvas.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    pointers.set(event.pointerId, event);
    if (stroke) {
      const cell = easel.cellAt(event);
      if (cell) editor.drag(cellsBetween(stroke.last ?? cell, cell), stroke.tool, stroke.lifts);
      stroke.last = cell;
      return;
    }
    follow(easel, before, event, [...pointers.values()].find((each) => each !== event));
    editor.draw();
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      stroke = undefined;
    });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  listenForWheel(easel, () => editor.draw());
}
