/** The buttons that both pads have. None has a label, so that all are the same size. */
import { type Button, button } from "../../bot/discord/components.ts";
import type { Direction } from "../../engine/rules.ts";
import type { Controls, GameView } from "../../game/mod.ts";
import { gameButtonId } from "../game_id.ts";

export const ARROWS: Record<Direction, string> = { l: "⬅️", u: "⬆️", r: "➡️", d: "⬇️" };

export interface ControlButtons
  extends Record<"undo" | "redo" | "reset" | "type" | "quit" | "hint" | "realTime", Button> {
  switchTo(controls: Controls): Button;
  /** Only while there is somewhere to rewind to. */
  rewind?: Button;
}

function rewindId({ ref, state, verdict, revision, deadEnd }: GameView): string | undefined {
  if (verdict?.back !== undefined) return gameButtonId("back", ref, verdict.back, revision);
  return deadEnd && state.pushes > 0 ? gameButtonId("rewind", ref) : undefined;
}

export function controlsOf(view: GameView): ControlButtons {
  const { ref } = view;
  const control = (action: string, emoji: string, enabled = true): Button =>
    button(gameButtonId(action, ref), { emoji, disabled: !enabled });
  const rewind = rewindId(view);
  return {
    undo: control("undo", "↩️", view.canUndo),
    redo: control("redo", "↪️", view.canRedo),
    reset: control("reset", "🔄"),
    type: control("type", "⌨️"),
    quit: control("quit", "⏹️"),
    hint: control("hint", "💡"),
    realTime: control("real-time", "🕹️"),
    switchTo: (controls) => button(gameButtonId("controls", ref, controls), { emoji: "🎮" }),
    rewind: rewind ? button(rewind, { emoji: "⏪", colour: "red" }) : undefined,
  };
}
