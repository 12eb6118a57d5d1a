/** Everything on the playing screen around the board. */
import { html, nothing, type TemplateResult } from "lit-html";
import { DIRECTIONS } from "../../../engine/rules.ts";
import type { Runner } from "../../protocol.ts";
import { icon, type IconName } from "../icons.ts";
import { act, type Action } from "./actions.ts";
import { control } from "./controls.ts";
import { coachingOf, headingOf } from "./labels.ts";
import { isOn } from "./settings.ts";
import type { Table } from "./table.ts";
import { drawTimeline } from "./timeline_panel.ts";
import { drawWin } from "./win_card.ts";

type Labelled = Action & (keyof Table["words"]["actions"] | "levels");

function button(
  table: Table,
  action: Labelled,
  picture: IconName,
  look: string,
  isOff = false,
): TemplateResult {
  const label = action === "levels" ? table.app.shell.levels : table.words.actions[action];
  const press = (): void => act(table, action);
  return control({ label, picture, look: `${look} ${action}`, isOff, press });
}

function drawHeader(table: Table): TemplateResult {
  const { title, origin } = headingOf(table.app.t, table.game.snapshot);
  return html`
    <header>
      ${button(table, "levels", "map", "square")}
      <div class="heading"><h1>${title}</h1><p class="muted">${origin}</p></div>
      ${button(table, "mute", isOn("sounds") || isOn("music") ? "sound" : "silence", "square")}
      ${button(table, "menu", "menu", "square")}
    </header>
  `;
}

const STATUS_ICONS = {
  saved: "check",
  saving: "saving",
  offline: "warning",
  signed_out: "warning",
} as const;

/** The counts are those of the position on show, which may be the timeline's. */
function drawScore({ game: { snapshot: { par }, status }, stage, words }: Table): TemplateResult {
  const { pushes, moves, placed, boxes } = stage.motion.state;
  const count = (name: keyof typeof words.score, value: unknown): TemplateResult =>
    html`
      <div class=${name}>
        <dt>${words.score[name]}</dt>
        <dd>${value}</dd>
      </div>
    `;
  return html`
    <div class="score">
      <dl>
        ${count("pushes", pushes)} ${par
          ? count(par.proved ? "par" : "bestKnown", par.pushes)
          : nothing}
        ${count("moves", moves)} ${count("boxes", `${placed}/${boxes.length}`)}
      </dl>
      <p class="status ${status}">${icon(STATUS_ICONS[status])}<span>${words
        .status[status]}</span></p>
    </div>
  `;
}

function drawRunner({ app: { t }, game, words }: Table, runner: Runner): TemplateResult {
  const { name, isYou, result } = runner;
  const { placed, pushes } = isYou ? game.state : runner;
  const boxes = game.state.boxes.length;
  return html`
    <li class="${isYou ? "you" : ""} ${result ? "finished" : ""}">
      <b>${isYou ? words.you : name}</b>
      <span>${result ? `${result.hinted ? "💡" : ""}🏁 ` : ""}${t.leaderboard.pushes(
        result?.pushes ?? pushes,
      )}</span>
      <progress
        max=${boxes}
        value=${result ? boxes : placed}
        aria-label=${t.game.boxes(result ? boxes : placed, boxes)}
      ></progress>
    </li>
  `;
}

function drawRunners(table: Table): unknown {
  const runners = table.game.runners?.map((runner) => drawRunner(table, runner));
  const label = table.app.t.race.standings;
  return runners
    ? html`<ol class="runners" tabindex="0" aria-label=${label}>${runners}</ol>`
    : nothing;
}

function drawZoom(table: Table): unknown {
  const { needsZoom, showsAll } = table.stage.camera;
  if (!needsZoom) return nothing;
  return html`
    <div class="zoom">
      ${button(table, "zoomIn", "plus", "square")}
      ${button(table, "zoomOut", "minus", "square", showsAll)}
      ${button(table, "whole", "fit", "square")}
    </div>
  `;
}

function drawArrows(table: Table): TemplateResult {
  const arrows = DIRECTIONS.map((direction) =>
    control({
      label: table.app.t.game.directions[direction],
      picture: "back",
      look: `square ${direction}`,
      press: () => table.step(direction),
    })
  );
  return html`<div class="arrows">${arrows}</div>`;
}

function drawTools(table: Table): TemplateResult {
  const { game, awaited } = table;
  const { text, tone, offersRewind } = coachingOf(table);
  return html`
    <div class="coach ${tone}">
      ${tone === "plain" ? nothing : icon(tone)}<p>${text}</p>
      ${offersRewind
        ? button(table, "rewind", "rewind", "danger", awaited === "rewind")
        : drawZoom(table)}
    </div>
    ${isOn("arrows") ? drawArrows(table) : nothing}
    <div class="tools">
      ${button(table, "undo", "undo", "", !game.canUndo)}
      ${button(table, "redo", "redo", "", !game.canRedo)}
      ${button(table, "reset", "reset", "", game.state.moves === 0)}
      ${button(table, "hint", "hint", "", awaited === "hint")}
      ${button(table, "timeline", "timeline", "")}
    </div>
  `;
}

export function drawLayout(table: Table): TemplateResult {
  const { timeline } = table.viewer;
  const panel = timeline
    ? drawTimeline(table, timeline)
    : table.hasCheered
    ? drawWin(table)
    : drawTools(table);
  return html`
    ${drawHeader(table)} ${drawScore(table)} ${drawRunners(table)}
    <div class="stage">${table.stage.element}</div>
    <p id="board-help" hidden>${table.words.heard.keys}</p>
    <div class="panel">${panel}</div>
  `;
}
