/** Push controls: a row of four pushes for each box, four boxes at a time. */
import { button, row } from "../../bot/discord/components.ts";
import type { Row } from "../../bot/discord/reply.ts";
import { markOf, MARKS_PER_PAGE, type Theme } from "../../bot/render/themes.ts";
import { canPush, type Push, reachOf } from "../../engine/paths.ts";
import { DIRECTIONS } from "../../engine/rules.ts";
import type { GameView } from "../../game/mod.ts";
import { gameButtonId } from "../game_id.ts";
import { ARROWS, controlsOf } from "./controls.ts";

export function pageOf(box: number): number {
  return Math.floor(box / MARKS_PER_PAGE);
}

export interface PushPage {
  number: number;
  /** The boxes on it. */
  boxes: number[];
  /** The following page that has a legal push, if another one has. */
  next?: number;
  isLegal(push: Push): boolean;
}

/** The page that the player chose or, if no push is legal there, the next on which one is. */
export function pushPageOf({ board, state, focus = 0 }: GameView): PushPage {
  const reach = reachOf(board, state);
  const isLegal = (push: Push): boolean => canPush(board, state, reach, push);
  const all = [...state.boxes.keys()];
  const movable = all.filter((box) => DIRECTIONS.some((direction) => isLegal({ box, direction })));
  const pages = [...new Set(movable.map(pageOf))];
  const number = pages.find((page) => page >= pageOf(focus)) ?? pages[0] ?? 0;
  const next = pages.find((page) => page > number) ?? pages.find((page) => page < number);
  return { number, boxes: all.filter((box) => pageOf(box) === number), next, isLegal };
}

function controlRow(view: GameView, page: PushPage, toolsOpen: boolean): Row {
  const { ref, state } = view;
  const { undo, redo, reset, type, quit, hint, switchTo, rewind } = controlsOf(view);
  if (toolsOpen) {
    const close = button(gameButtonId("close", ref), { emoji: "🧰", colour: "blue" });
    return row(redo, reset, type, close, quit);
  }
  const tools = button(gameButtonId("tools", ref), { emoji: "🧰" });
  if (state.boxes.length <= MARKS_PER_PAGE) {
    return row(undo, hint, switchTo("arrows"), tools, rewind);
  }
  const turnPage = button(gameButtonId("page", ref, page.next ?? page.number), {
    emoji: "📖",
    disabled: page.next === undefined,
  });
  return row(undo, rewind ?? hint, switchTo("arrows"), tools, turnPage);
}

export function pushPad(view: GameView, page: PushPage, theme: Theme, toolsOpen: boolean): Row[] {
  const { ref, board, state, hint } = view;
  const pushRow = (box: number): Row =>
    row(...(["l", "u", "d", "r"] as const).map((direction) => {
      const legal = page.isLegal({ box, direction });
      const hinted = hint?.box === box && hint.direction === direction;
      // The id names the box itself, so an outdated button still means the box that it showed.
      return button(gameButtonId("push", ref, box, direction), {
        emoji: ARROWS[direction],
        label: markOf(theme, board, state, box),
        colour: hinted ? "green" : legal ? "blue" : "grey",
        disabled: !legal,
      });
    }));
  return [...page.boxes.map(pushRow), controlRow(view, page, toolsOpen)];
}
