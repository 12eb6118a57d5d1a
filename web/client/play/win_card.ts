/** The panel of a won game. Its stars and news come from the server, a moment after the win. */
import { html, nothing, type TemplateResult } from "lit-html";
import { moveParLabel } from "../../../bot/messages/best_lines.ts";
import { STAR } from "../../../bot/render/picture/shapes.ts";
import { act, type Action } from "./actions.ts";
import { control } from "./controls.ts";
import { dotted, winLines } from "./labels.ts";
import type { Table } from "./table.ts";

function drawStar(isEarned: boolean): TemplateResult {
  return html`
    <svg class=${isEarned ? "earned" : ""} viewBox="-48 -48 96 96">
      <path d=${STAR}></path>
      <path class="gold" d=${STAR}></path>
    </svg>
  `;
}

export function drawWin(table: Table): TemplateResult {
  const { app: { t, shell }, game: { win, state, snapshot, status }, words } = table;
  const { par, movePar, hasNext } = snapshot;
  const does = (action: Action) => () => act(table, action);
  const stars = win?.stars ?? 0;
  const waiting = status === "saving" || status === "saved" ? "" : words.win.unsaved;
  const lines = win ? winLines(table, win) : [waiting];
  const parLabel = par && (par.proved ? t.game.par : t.game.bestKnownPar)(par.pushes);
  const shorter = control({
    label: words.win.shorter,
    picture: table.awaited === "shorter" ? "saving" : "scissors",
    look: "shorter",
    isOff: table.awaited === "shorter",
    press: does("shorter"),
  });
  return html`
    <section class="win card" tabindex="-1" aria-label=${words.win.title}>
      <div class="stars" role="img" aria-label=${win
        ? words.win.stars(stars)
        : words.status.saving}>
        ${[1, 2, 3].map((count) => drawStar(count <= stars))}
      </div>
      <div class="story">
        <h2>${words.win.title}</h2>
        <p>${dotted(
          t.win.result(state.pushes, state.moves),
          parLabel,
          moveParLabel(t, movePar),
        )}</p>
        ${lines.map((line) => line ? html`<p class="news">${line}</p>` : nothing)}
      </div>
      <div class="choices">
        ${control({
          label: hasNext ? t.win.next : shell.levels,
          picture: hasNext ? "next" : "map",
          look: "primary",
          isOff: !win,
          press: does("next"),
        })} ${control({
          label: t.share.share,
          picture: "share",
          isOff: !win || table.awaited === "share",
          press: does("share"),
        })} ${control({ label: t.share.replay, picture: "play", press: does("replay") })}
        ${control({
          label: words.win.again,
          picture: "reset",
          press: does("reset"),
        })} ${win?.isAbovePar ? shorter : nothing}
      </div>
    </section>
  `;
}
