/** Push controls: a row for each box in focus, with 🎯 and its four pushes, and a row of the rest. */
import { type Button, button, row } from "../../bot/discord/components.ts";
import type { Row } from "../../bot/discord/reply.ts";
import { boxName, type Theme } from "../../bot/render/themes.ts";
import { canPush, movableBoxes, reachOf } from "../../engine/paths.ts";
import { BOXES_IN_FOCUS, type GameView } from "../../game/mod.ts";
import { gameButtonId } from "../game_id.ts";
import { ARROWS, controlsOf } from "./controls.ts";
import { MOST_ROWS, type Pad } from "./pad.ts";

/** 📖 swaps in the other boxes that can move if they fit the rows, and otherwise lists them all. */
function otherBoxesButton({ ref, board, state, focus }: GameView): Button {
  const others = movableBoxes(board, state).filter((box) => !focus.includes(box));
  const id = others.length > BOXES_IN_FOCUS
    ? gameButtonId("boxes", ref, 0)
    : gameButtonId("others", ref);
  return button(id, { emoji: "📖", disabled: others.length === 0 });
}

/** Whatever takes turns with ⏪ in its place does no harm when it is pressed by mistake. */
function lastRow(view: GameView, toolsOpen: boolean): Row {
  const { ref, state, verdict } = view;
  const { undo, redo, reset, type, quit, hint, switchTo, rewind } = controlsOf(view);
  if (toolsOpen) {
    const close = button(gameButtonId("close", ref), { emoji: "🧰", colour: "blue" });
    return row(close, reset, redo, rewind ?? type, quit);
  }
  const tools = button(gameButtonId("tools", ref), { emoji: "🧰" });
  const others = state.boxes.length > BOXES_IN_FOCUS && otherBoxesButton(view);
  // A position that the search gave up on may still be won, with any of the boxes.
  const needsBoth = rewind && verdict?.kind === "unknown" && others;
  return row(tools, rewind ?? (others || type), undo, needsBoth || switchTo("arrows"), hint);
}

/** The tools' row is full, so `moreTools` get one of their own, in place of a box's if need be. */
export function pushPad(view: GameView, theme: Theme, toolsOpen = false, moreTools?: Row): Pad {
  const { ref, board, state, hint, focus } = view;
  const reach = reachOf(board, state);

  // Ids name the box itself, so an outdated button still means the box that it showed.
  function boxRow(box: number): Row {
    const pushes = (["l", "u", "d", "r"] as const).map((direction) => {
      const isLegal = canPush(board, state, reach, { box, direction });
      const isHinted = hint?.box === box && hint.direction === direction;
      return button(gameButtonId("push", ref, box, direction), {
        emoji: ARROWS[direction],
        colour: isHinted ? "green" : isLegal ? "blue" : "grey",
        disabled: !isLegal,
      });
    });
    const pick = button(gameButtonId("places", ref, box, 0), {
      emoji: "🎯",
      label: boxName(theme, box),
      disabled: pushes.every(({ disabled }) => disabled),
    });
    return row(pick, ...pushes);
  }

  const tools = [...toolsOpen && moreTools ? [moreTools] : [], lastRow(view, toolsOpen)];
  return {
    rows: [...focus.slice(0, MOST_ROWS - tools.length).map(boxRow), ...tools],
    marks: { boxes: focus, places: [] },
  };
}
