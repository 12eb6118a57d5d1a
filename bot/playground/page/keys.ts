/** The keyboard presses buttons on the player's latest board. */
import { buttonsWith } from "./buttons.ts";
import type { Session } from "./session.ts";

/** By `code`, so that WASD is the same four places on every layout. */
const EMOJI: Record<string, string> = {
  ArrowUp: "⬆️",
  ArrowDown: "⬇️",
  ArrowLeft: "⬅️",
  ArrowRight: "➡️",
  KeyW: "⬆️",
  KeyS: "⬇️",
  KeyA: "⬅️",
  KeyD: "➡️",
  Space: "🔄",
  Escape: "⏹️",
};

export function pressByKey(session: Session, event: KeyboardEvent): void {
  const emoji = EMOJI[event.code];
  if (!emoji || event.ctrlKey || event.metaKey || event.altKey) return;
  // Space still works a button that was reached with Tab.
  const busy = event.code === "Space"
    ? "input, select, dialog, :focus-visible"
    : "input, select, dialog";
  if (event.target instanceof Element && event.target.closest(busy)) return;
  event.preventDefault();
  session.act(() => {
    const { id } = session.player;
    const board = session.messages?.filter(({ boardOf }) => id in boardOf)
      .sort((a, b) => a.boardOf[id] - b.boardOf[id]).at(-1);
    if (!board) return undefined;
    const [button, rival] = buttonsWith(board.components, emoji);
    if (!button || button.disabled || rival) return undefined;
    document.getElementById(board.id)?.scrollIntoView({ block: "nearest" });
    return { kind: "component", messageId: board.id, customId: button.custom_id };
  });
}
