/** The map's parts: today's level, a random one, the packs, and a page of levels. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { MapWords } from "../../../bot/messages/web/map/en.ts";
import { dateOf } from "../../../levels/daily.ts";
import type { MapPack, MapPage } from "../../map_protocol.ts";
import type { App } from "../app.ts";
import "../board/preview.ts";
import { icon } from "../icons.ts";
import { control } from "../play/controls.ts";
import { dotted, packName } from "../play/labels.ts";
import { drawLevel, drawStar } from "./level_card.ts";

export interface MapView {
  app: App;
  words: MapWords;
  /** Absent until the first has come. */
  page?: MapPage;
  /** Why the latest did not come. */
  problem?: string;
  turnTo(pack?: string, page?: number): void;
}

function drawDaily({ app }: MapView, { daily }: MapPage): TemplateResult {
  const { t } = app;
  const { day, difficulty, streak, board, best } = daily;
  const [title] = t.daily.name("", "").split(" · ");
  const date = new Date(dateOf(day))
    .toLocaleDateString(app.locale, { month: "short", day: "numeric", timeZone: "UTC" })
    .replaceAll(" ", "\u00a0");
  const picture = board
    ? html`<board-preview .board=${board}></board-preview>`
    : html`<span class="mystery" aria-hidden="true">?</span>`;
  const standing = best
    ? `✓ ${t.win.result(best.pushes, best.moves)}${best.hinted ? " 💡" : ""}`
    : t.daily.play;
  return html`
    <button class="daily card" @click=${() => app.play({ kind: "daily" })}>
      ${picture}
      <span class="lines">
        <b>${dotted(title.trim(), date, t.choices[difficulty])}</b>
        <span>${standing}</span>
        ${streak > 0 ? html`<span>${t.daily.streak(streak)}</span>` : nothing}
      </span>
      ${icon("forward")}
    </button>
  `;
}

function drawRandom({ app, words }: MapView): TemplateResult {
  const buttons = (["easy", "medium", "hard"] as const).map((difficulty) => {
    const deal = (): void => {
      app.say(app.t.win.dealing);
      app.play({ kind: "random", difficulty });
    };
    return html`<button class="button" @click=${deal}>${app.t.choices[difficulty]}</button>`;
  });
  return html`
    <div class="random card" role="group" aria-labelledby="random">
      <b id="random">${words.random}</b>
      <div>${buttons}</div>
    </div>
  `;
}

function drawPack({ app: { t }, words, page, turnTo }: MapView, pack: MapPack): TemplateResult {
  const { id, title, size, toSolve, tally } = pack;
  return html`
    <li>
      <button class="pack" aria-current=${id === page?.shown.id || nothing} @click=${() =>
        turnTo(id)}>
        <b>${packName(t, title) || id}</b>
        <span>${toSolve > 0
          ? [icon("lock"), words.toOpen(toSolve)]
          : `${tally.solved}/${size}`}</span>
        <progress max=${size} value=${tally.solved} aria-hidden="true"></progress>
      </button>
    </li>
  `;
}

function drawPager({ app: { t }, words, turnTo }: MapView, map: MapPage): unknown {
  const { shown, page, pages, pageSize } = map;
  if (pages === 1) return nothing;
  const step = (label: string, picture: "back" | "forward", to: number): TemplateResult =>
    control({
      label,
      picture,
      look: "square",
      isOff: to < 0 || to >= pages,
      press: () => turnTo(shown.id, to),
    });
  const options = Array.from({ length: pages }, (_, at) => {
    const range = words.range(at * pageSize + 1, Math.min(shown.size, (at + 1) * pageSize));
    return html`<option .selected=${at === page}>${range}</option>`;
  });
  const choose = ({ target }: { target: HTMLSelectElement }): void =>
    turnTo(shown.id, target.selectedIndex);
  return html`
    <nav class="pager" aria-label=${words.pages}>
      ${step(t.levels.previous, "back", page - 1)}
      <select class="field" aria-label=${words.pages} @change=${choose}>${options}</select>
      ${step(t.levels.next, "forward", page + 1)}
    </nav>
  `;
}

function drawShelf(view: MapView, page: MapPage): TemplateResult {
  const { t } = view.app;
  const { id, title, author, size, source, toSolve, tally } = page.shown;
  const next = page.levels.find(({ lock, best }) => !lock && !best);
  const about = dotted(
    t.levels.summary(tally.solved, size, tally.stars),
    source !== "shipped" && t.levels.sources[source],
    source !== "shipped" && author && t.game.by(author),
  );
  return html`
    <section class="shelf" aria-labelledby="shelf">
      <header>
        <h2 id="shelf">${packName(t, title) || id}</h2>
        ${toSolve > 0
          ? html`<p class="shut">${icon("lock")}${t.levels.solve.anywhere(toSolve)}</p>`
          : html`<p class="muted">${about}</p>`}
      </header>
      <ol>${page.levels.map((level) => drawLevel(view, id, level, level === next))}</ol>
      ${drawPager(view, page)}
    </section>
  `;
}

function drawBody(view: MapView): unknown {
  const { app, words, page, problem, turnTo } = view;
  if (!page) {
    return problem && html`
      <div class="notice">
        <p role="alert">${problem}</p>
        <button class="button" @click=${() => turnTo()}>${app.shell.retry}</button>
      </div>
    `;
  }
  return html`
    <div class="body">
      <div class="side">
        ${drawDaily(view, page)} ${drawRandom(view)}
        <nav aria-label=${words.packs}><ul>${page.packs.map((pack) =>
          drawPack(view, pack)
        )}</ul></nav>
      </div>
      ${drawShelf(view, page)}
    </div>
  `;
}

export function drawMap(view: MapView): TemplateResult {
  const { app, words, page } = view;
  const stars = page?.packs.filter(({ source }) => source === "shipped")
    .reduce((sum, { tally }) => sum + tally.stars, 0);
  return html`
    <header>
      ${control({
        label: words.backToGame,
        picture: "back",
        look: "square",
        press: app.backToGame,
      })}
      <h1>${app.shell.levels}</h1>
      ${stars === undefined ? nothing : html`
        <p class="total" role="img" aria-label=${words.allStars(stars)}>${drawStar(
          true,
        )}${stars}</p>
      `}
      ${control({ label: app.shell.editor, picture: "edit", press: app.showEditor })}
    </header>
    ${drawBody(view)}
  `;
}
