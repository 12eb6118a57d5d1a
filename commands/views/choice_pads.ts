/** The two questions of push controls: which box, on a large level, and where to send it. */
import { type Button, button, menu, row } from "../../bot/discord/components.ts";
import type { Row } from "../../bot/discord/reply.ts";
import type { Spot } from "../../bot/discord/button_id.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { PLACE_LETTERS } from "../../bot/render/marks.ts";
import { boxName, type Theme } from "../../bot/render/themes.ts";
import { GOAL } from "../../engine/board.ts";
import { movableBoxes } from "../../engine/paths.ts";
import { placesFor } from "../../engine/trips.ts";
import type { GameView } from "../../game/mod.ts";
import { gameButtonId } from "../game_id.ts";
import { inGroupsOf, MOST_ROWS, type Pad, ROW_LENGTH, spacer } from "./pad.ts";

const CHOICE_ROWS = MOST_ROWS - 1;
const MENU_LENGTH = 25;

interface Page<T> {
  items: T[];
  /** ✖️, and the buttons that turn the page. */
  lastRow: Row;
  label?: string;
}

/** Pages go round in a ring. `idOf` gives the id of the button that opens one. */
function pageOf<T>(
  t: Messages,
  { ref }: GameView,
  pages: T[][],
  wanted: number,
  idOf: (page: number) => string,
): Page<T> {
  const close = button(gameButtonId("close", ref), { emoji: "✖️" });
  if (pages.length <= 1) return { items: pages[0] ?? [], lastRow: row(close) };
  const page = wanted % pages.length;
  return {
    items: pages[page],
    // Neither number is reduced, because with two pages the ids would then be the same.
    lastRow: row(
      close,
      button(idOf(page + pages.length - 1), { emoji: "◀️" }),
      button(idOf(page + 2 * pages.length + 1), { emoji: "▶️" }),
    ),
    label: t.push.page(page + 1, pages.length),
  };
}

/** Every box that can move: as buttons if they fit, and otherwise in menus. */
export function boxesPad(t: Messages, view: GameView, theme: Theme, wanted: number): Pad {
  const { ref, board, state } = view;
  const pages = inGroupsOf(CHOICE_ROWS * MENU_LENGTH, movableBoxes(board, state));
  const page = pageOf(t, view, pages, wanted, (number) => gameButtonId("boxes", ref, number));
  const boxes = page.items;

  const boxButton = (box: number): Button =>
    button(gameButtonId("places", ref, box, 0), {
      label: boxName(theme, box),
      colour: board.squares[state.boxes[box]] & GOAL ? "grey" : "blue",
    });
  const boxMenu = (group: number[], index: number): Row =>
    menu(
      gameButtonId("box", ref, index),
      t.push.someBoxes(boxName(theme, group[0]), boxName(theme, group[group.length - 1])),
      group.map((box) => ({
        value: String(box),
        label: boxName(theme, box),
        description: t.push.square(
          state.boxes[box] % board.width + 1,
          Math.floor(state.boxes[box] / board.width) + 1,
        ),
      })),
    );

  const rows = boxes.length <= CHOICE_ROWS * ROW_LENGTH
    ? inGroupsOf(ROW_LENGTH, boxes.map(boxButton)).map((buttons) => row(...buttons))
    : inGroupsOf(MENU_LENGTH, boxes).map(boxMenu);
  return {
    rows: [...rows, page.lastRow],
    marks: { boxes, places: [] },
    prompt: t.push.whichBox,
    page: page.label,
  };
}

/**
 * Lays buttons out in as few rows as will do, around the spot that was just pressed, so that a
 * second tap sends the box nowhere. The message may have kept its top or its bottom in place.
 */
function around(spot: Spot | undefined, buttons: Button[]): Row[] {
  for (let count = 1;; count++) {
    const rows = spot ? new Set([spot.above, count - spot.below]) : [];
    const taken = [...rows].filter((index) => index >= 0).sort()
      .map((index) => index * ROW_LENGTH + (spot?.column ?? 0));
    const cells = [...buttons];
    for (const cell of taken) if (cell < cells.length) cells.splice(cell, 0, spacer(cell, "🎯"));
    const laidOut = inGroupsOf(ROW_LENGTH, cells).map((group) => row(...group));
    if (laidOut.length > count) continue;
    const spare = Array.from(
      { length: count - laidOut.length },
      (_, n) => row(spacer(-1 - n, "🎯")),
    );
    return [...laidOut, ...spare];
  }
}

/** The squares to which a box can be sent, each under a letter. Goals are green. */
export function placesPad(
  t: Messages,
  view: GameView,
  theme: Theme,
  { box, page: wanted }: { box: number; page: number },
  pressed?: Spot,
): Pad | undefined {
  const { ref, board, state } = view;
  const pages = inGroupsOf(PLACE_LETTERS.length, placesFor(board, state, box));
  if (pages.length === 0) return undefined;
  const page = pageOf(t, view, pages, wanted, (number) => gameButtonId("places", ref, box, number));
  const name = boxName(theme, box);
  const letters = page.items.map((square, index) =>
    button(gameButtonId("send", ref, box, square), {
      label: PLACE_LETTERS[index],
      colour: board.squares[square] & GOAL ? "green" : "blue",
    })
  );
  return {
    rows: [...around(pressed, letters), page.lastRow],
    marks: { boxes: [box], places: page.items },
    prompt: t.push.whereTo(name),
    page: page.label,
  };
}
