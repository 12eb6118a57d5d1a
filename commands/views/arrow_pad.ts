import { type Button, button, row } from "../../bot/discord/components.ts";
import { movesFor } from "../../engine/paths.ts";
import type { Direction } from "../../engine/rules.ts";
import type { GameView } from "../../game/mod.ts";
import { gameButtonId } from "../game_id.ts";
import { ARROWS, controlsOf } from "./controls.ts";
import type { Pad } from "./pad.ts";

/**
 * Arrows laid out like a keyboard's. ⏪ ends a row, so that nothing moves when it comes or goes.
 * While a hint stands, the next step towards it is green.
 */
export function arrowPad(view: GameView, hasRealTime = false): Pad {
  const { ref, board, state, hint: push } = view;
  const hinted = push && movesFor(board, state, push)?.[0].toLowerCase();
  const arrow = (direction: Direction): Button =>
    button(gameButtonId("move", ref, direction), {
      emoji: ARROWS[direction],
      colour: direction === hinted ? "green" : "blue",
    });
  const { undo, redo, reset, type, quit, hint, switchTo, rewind, realTime } = controlsOf(view);
  return {
    rows: [
      row(undo, arrow("u"), redo, hint),
      row(arrow("l"), arrow("d"), arrow("r"), rewind),
      row(type, quit, reset, switchTo("push"), hasRealTime && realTime),
    ],
    marks: { boxes: push ? [push.box] : [], places: [] },
  };
}
