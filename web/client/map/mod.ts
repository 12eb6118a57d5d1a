/** The level map. */
import { render } from "lit-html";
import type { MapCalls, MapPage } from "../../map_protocol.ts";
import type { Screen } from "../app.ts";
import { addStylesheet } from "../styles.ts";
import { inLanguage } from "../words.ts";
import { drawMap, type MapView } from "./layout.ts";

const [{ words }] = await Promise.all([
  inLanguage(document.documentElement.lang, {
    en: () => import("../../../bot/messages/web/map/en.ts"),
    ko: () => import("../../../bot/messages/web/map/ko.ts"),
    "zh-CN": () => import("../../../bot/messages/web/map/zh-CN.ts"),
    "zh-TW": () => import("../../../bot/messages/web/map/zh-TW.ts"),
  }),
  addStylesheet(new URL("./map.css", import.meta.url)),
]);

/** The arrow keys go from level to level, as they lie on the screen. */
function moveFocus(root: HTMLElement, event: KeyboardEvent): void {
  const cards = [...root.querySelectorAll<HTMLElement>(".level")];
  const at = cards.findIndex((card) => card === event.target);
  const topOf = (card: HTMLElement): number => card.getBoundingClientRect().top;
  const perRow = cards.filter((card) => topOf(card) === topOf(cards[0])).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow, ArrowDown: perRow }[event.key];
  if (at < 0 || !by || event.altKey) return;
  event.preventDefault();
  cards[at + by]?.focus();
}

export const mapScreen: Screen = (app, root) => {
  const call = app.platform.api.of<MapCalls>();
  const view: MapView = { app, words, turnTo };
  const draw = (): void => void render(drawMap(view), root);
  let latest: Promise<unknown> | undefined;

  function show(page: MapPage): void {
    const isFirst = !view.page;
    view.page = page;
    draw();
    root.querySelector(".pack[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
    if (isFirst) {
      const next = root.querySelector<HTMLElement>(".level.next");
      next?.focus({ preventScroll: true });
      return next?.scrollIntoView({ block: "nearest" });
    }
    root.querySelector(".shelf header")?.scrollIntoView({ block: "nearest" });
    const [first, last] = [page.levels[0].number, page.levels[page.levels.length - 1].number];
    app.announce(`${root.querySelector(".shelf h2")?.textContent}. ${words.range(first, last)}`);
  }

  async function turnTo(pack?: string, page?: number): Promise<void> {
    const asked = latest = call("map", { pack, page });
    root.ariaBusy = "true";
    const answer = await asked;
    if (latest !== asked) return;
    root.ariaBusy = "false";
    if (answer.ok) return show(answer);
    view.problem = app.wordsFor(answer.problem);
    draw();
    if (view.page) app.say(view.problem);
    if (pack && answer.problem.code === "pack_gone") await turnTo();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") app.backToGame();
    else moveFocus(root, event);
  }

  root.className = "map";
  document.title = `${app.shell.levels} · Sokoban`;
  draw();
  root.querySelector("button")?.focus();
  app.announce(app.shell.levels);
  turnTo();
  document.addEventListener("keydown", onKeyDown);
  return () => {
    latest = undefined;
    document.removeEventListener("keydown", onKeyDown);
  };
};
