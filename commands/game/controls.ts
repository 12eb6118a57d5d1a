/** The buttons that both pads have. None has a label, so that all are the same size. */
import { type Button, button } from "../../bot/discord/components.ts";
import type { Controls } from "../../bot/store/players.ts";
import { findDeadlock } from "../../engine/deadlock.ts";
import { canRedo, canUndo } from "../../engine/history.ts";
import type { Direction } from "../../engine/rules.ts";
import { gameButtonId } from "./game_id.ts";
import type { Turn } from "./turn.ts";

export const ARROWS: Record<Direction, string> = { l: "⬅️", u: "⬆️", r: "➡️", d: "⬇️" };

export interface ControlButtons
  extends Record<"undo" | "redo" | "reset" | "type" | "quit" | "hint", Button> {
  switchTo(controls: Controls): Button;
  /** Only while there is somewhere to rewind to. */
  rewind?: Button;
}

function rewindId({ game: { ref, board, state, attempt } }: Turn): string | undefined {
  const back = attempt.verdict?.back;
  if (back !== undefined) return gameButtonId("back", ref, back, attempt.revision);
  return findDeadlock(board, state) && state.pushes > 0 ? gameButtonId("rewind", ref) : undefined;
}

export function controlsOf(turn: Turn): ControlButtons {
  const { ref, attempt } = turn.game;
  const control = (action: string, emoji: string, enabled = true): Button =>
    button(gameButtonId(action, ref), { emoji, disabled: !enabled });
  const rewind = rewindId(turn);
  return {
    undo: control("undo", "↩️", canUndo(attempt)),
    redo: control("redo", "↪️", canRedo(attempt)),
    reset: control("reset", "🔄"),
    type: control("type", "⌨️"),
    quit: control("quit", "⏹️"),
    hint: control("hint", "💡"),
    switchTo: (controls) => button(gameButtonId("controls", ref, controls), { emoji: "🎮" }),
    rewind: rewind ? button(rewind, { emoji: "⏪", colour: "red" }) : undefined,
  };
}
