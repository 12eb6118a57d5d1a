/** The playing screen. */
import { render } from "lit-html";
import type { PlayWords } from "../../../bot/messages/web/play/en.ts";
import type { Snapshot } from "../../protocol.ts";
import type { Screen } from "../app.ts";
import { inLanguage } from "../words.ts";
import { type GestureTarget, listenForGestures } from "./gestures.ts";
import { onKey } from "./keys.ts";
import { headingOf } from "./labels.ts";
import { drawLayout } from "./layout.ts";
import { Table } from "./table.ts";

export async function loadPlayWords(locale: string): Promise<PlayWords> {
  const { words } = await inLanguage(locale, {
    en: () => import("../../../bot/messages/web/play/en.ts"),
    ko: () => import("../../../bot/messages/web/play/ko.ts"),
    "zh-CN": () => import("../../../bot/messages/web/play/zh-CN.ts"),
    "zh-TW": () => import("../../../bot/messages/web/play/zh-TW.ts"),
  });
  return words;
}

function gesturesFor(table: Table): GestureTarget {
  const { aim, game, viewer, stage } = table;
  const isPlace = (square?: number): square is number => aim.places.includes(square ?? -1);
  return {
    tap(square) {
      aim.cursor = undefined;
      if (viewer.timeline) viewer.playOrPause();
      else if (square === undefined) table.letGo();
      else table.point(square);
    },
    swipe(direction) {
      const { timeline } = viewer;
      if (timeline) viewer.go(timeline.at + (direction === "l" || direction === "d" ? -1 : 1));
      else table.step(direction);
    },
    grab(square) {
      if (!table.isLive || !game.state.boxAt[square]) return false;
      aim.choose(square);
      table.update();
      return true;
    },
    hover(square) {
      const cursor = isPlace(square) ? square : undefined;
      if (aim.chosen === undefined || cursor === aim.cursor) return;
      aim.cursor = cursor;
      table.update();
    },
    drop(square) {
      if (!isPlace(square)) return false;
      table.point(square);
      return true;
    },
    zoomed() {
      stage.redraw();
      table.draw();
    },
  };
}

export function playScreen(snapshot: Snapshot, words: PlayWords): Screen {
  return (app, root) => {
    const table = new Table(app, words, snapshot, root, (table) => render(drawLayout(table), root));
    const { element } = table.stage;
    const { title } = headingOf(app.t, snapshot);
    root.className = "play";
    document.title = `${title} · Sokoban`;
    // This role makes a screen reader pass the arrow keys on.
    Object.assign(element, { role: "application", ariaLabel: words.board, tabIndex: 0 });
    element.setAttribute("aria-describedby", "board-help");
    table.update("jump");
    table.focus(".board");
    app.announce(`${title}. ${table.narrator.summary}`);

    listenForGestures(table.stage, gesturesFor(table));
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === "Tab") root.classList.add("tabbed");
      onKey(table, event);
    };
    document.addEventListener("keydown", onKeyDown);
    return () => {
      document.removeEventListener("keydown", onKeyDown);
      document.title = "Sokoban";
      table.close();
    };
  };
}
