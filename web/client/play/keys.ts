/** The keyboard. */
import type { Direction } from "../../../engine/rules.ts";
import { act, type Action } from "./actions.ts";
import type { Table } from "./table.ts";

/** By position, so that WASD is the same four keys on every layout. */
export const MOVES: Record<string, Direction | undefined> = {
  ArrowLeft: "l",
  ArrowUp: "u",
  ArrowRight: "r",
  ArrowDown: "d",
  KeyA: "l",
  KeyW: "u",
  KeyD: "r",
  KeyS: "d",
};

const SHORTCUTS: Record<string, Action | undefined> = {
  z: "undo",
  u: "undo",
  backspace: "undo",
  y: "redo",
  r: "reset",
  h: "hint",
  x: "rewind",
  t: "timeline",
  n: "next",
  l: "levels",
  m: "mute",
  i: "describe",
  "?": "help",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  "0": "whole",
};

/** Holding any other key does its action once. */
const REPEATING: Action[] = ["undo", "redo", "zoomIn", "zoomOut"];

/** On a layout with no Latin letters, such as Korean, a letter key goes by its position. */
export function nameOf({ key, code }: KeyboardEvent): string {
  return (/^Key.$/.test(code) && !/^[ -~]$/.test(key) ? code[3] : key).toLowerCase();
}

function showCursor(table: Table): void {
  const { aim, words } = table;
  table.update();
  table.focus(".board");
  if (aim.cursor === undefined) return;
  table.stage.reveal(aim.cursor);
  if (aim.cursor === aim.chosen) return table.tellOfChoice();
  table.narrator.square(aim.cursor, aim.places.includes(aim.cursor) ? words.heard.canGo : "");
}

/** Each of these says whether the key was one of its own. */
function onBoard(table: Table, event: KeyboardEvent, isOnControl: boolean): boolean {
  const { aim } = table;
  const [name, direction] = [nameOf(event), MOVES[event.code]];
  const by = event.shiftKey ? -1 : 1;
  if (direction && aim.cursor === undefined) {
    table.step(direction);
  } else if (direction) {
    aim.moveCursor(direction);
    showCursor(table);
  } else if ((name === "enter" || name === " ") && !isOnControl) {
    if (event.repeat) return true;
    if (aim.cursor !== undefined) table.point(aim.cursor);
    else {
      aim.cursor = aim.chosen ?? table.game.state.player;
      showCursor(table);
    }
  } else if (name === "b" || name === "g") {
    if (name === "b" || aim.chosen === undefined) aim.nextBox(by);
    if (name === "g") aim.nextPlace(by);
    if (aim.chosen === undefined) table.tellOfChoice();
    showCursor(table);
  } else if (name === "escape" && (aim.cursor ?? aim.chosen) !== undefined) {
    table.letGo();
    table.narrator.position();
  } else return false;
  return true;
}

function onTimeline({ viewer }: Table, event: KeyboardEvent, isOnControl: boolean): boolean {
  const [at, direction] = [viewer.timeline?.at ?? 0, MOVES[event.code]];
  if (direction) viewer.go(direction === "l" || direction === "d" ? at - 1 : at + 1);
  else if (event.key === "Escape") viewer.close();
  else if (event.key === " " && !isOnControl) viewer.playOrPause();
  else if (event.key === "Enter" && !isOnControl) viewer.playOn();
  else return false;
  return true;
}

function shortcutOf(table: Table, event: KeyboardEvent, isOnControl: boolean): Action | undefined {
  const name = nameOf(event);
  if (name === "z" && event.shiftKey) return "redo";
  if (name === "enter" && table.isWon && !isOnControl) return "next";
  return SHORTCUTS[name];
}

export function onKey(table: Table, event: KeyboardEvent): void {
  if (event.altKey || document.querySelector("dialog[open]")) return;
  const isChord = event.ctrlKey || event.metaKey;
  if (isChord && !["z", "y"].includes(nameOf(event))) return;
  // Enter and Space belong to the button that has the focus.
  const isOnControl = event.target instanceof HTMLButtonElement;
  const handle = table.viewer.timeline ? onTimeline : table.isLive ? onBoard : undefined;
  if (!isChord && handle?.(table, event, isOnControl)) return event.preventDefault();
  const action = shortcutOf(table, event, isOnControl);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.includes(action)) act(table, action);
}
