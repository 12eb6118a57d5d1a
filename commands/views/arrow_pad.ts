import { type Button, button, row } from "../../bot/discord/components.ts";
import type { Row } from "../../bot/discord/reply.ts";
import { movesFor } from "../../engine/paths.ts";
import type { Direction } from "../../engine/rules.ts";
import type { GameView } from "../../game/mod.ts";
import { gameButtonId } from "../game_id.ts";
import { ARROWS, controlsOf } from "./controls.ts";

/**
 * Arrows laid out like a keyboard's. ⏪ comes last, so that nothing moves under the thumb when it
 * appears. While a hint stands, the next step towards it is green.
 */
export function arrowPad(view: GameView): Row[] {
  const { ref, board, state, hint: push } = view;
  const hinted = push && movesFor(board, state, push)?.[0].toLowerCase();
  const arrow = (direction: Direction): Button =>
    button(gameButtonId("move", ref, direction), {
      emoji: ARROWS[direction],
      colour: direction === hinted ? "green" : "blue",
    });
  const { undo, redo, reset, type, quit, hint, switchTo, rewind } = controlsOf(view);
  return [
    row(undo, arrow("u"), redo, hint),
    row(arrow("l"), arrow("d"), arrow("r"), switchTo("push")),
    row(reset, type, quit, rewind),
  ];
}
