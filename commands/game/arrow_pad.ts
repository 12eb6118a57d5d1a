import { type Button, button, row } from "../../bot/discord/components.ts";
import type { Row } from "../../bot/discord/reply.ts";
import { canRedo, canUndo } from "../../engine/history.ts";
import type { Direction } from "../../engine/rules.ts";
import type { Game } from "./game.ts";
import { gameButtonId } from "./game_id.ts";

export const ARROWS: Record<Direction, string> = { l: "⬅️", u: "⬆️", r: "➡️", d: "⬇️" };

/**
 * Arrows laid out like a keyboard's. No button has a label and ⏪ comes last, so that nothing moves
 * under the thumb.
 */
export function arrowPad({ ref, attempt }: Game, canRewind: boolean): Row[] {
  const arrow = (direction: Direction): Button =>
    button(gameButtonId("move", ref, direction), { emoji: ARROWS[direction], colour: "blue" });
  const control = (action: string, emoji: string, enabled = true): Button =>
    button(gameButtonId(action, ref), { emoji, disabled: !enabled });
  return [
    row(
      control("undo", "↩️", canUndo(attempt)),
      arrow("u"),
      control("redo", "↪️", canRedo(attempt)),
    ),
    row(arrow("l"), arrow("d"), arrow("r")),
    row(
      control("reset", "🔄"),
      control("type", "⌨️"),
      control("quit", "⏹️"),
      canRewind && button(gameButtonId("rewind", ref), { emoji: "⏪", colour: "red" }),
    ),
  ];
}
