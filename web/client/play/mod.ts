/** The playing screen. So far it only shows the level. */
import type { Snapshot } from "../../protocol.ts";
import type { Screen } from "../app.ts";
import { gridOf, showGrid } from "../board/mod.ts";

export function playScreen(snapshot: Snapshot): Screen {
  return (app, root) => {
    root.className = "play";
    const canvas = root.appendChild(document.createElement("canvas"));
    showGrid(canvas, gridOf(snapshot.board), snapshot.character);
    const levels = root.insertBefore(document.createElement("button"), canvas);
    levels.className = "button";
    levels.textContent = app.shell.levels;
    levels.addEventListener("click", app.showMap);
    return () => {};
  };
}
