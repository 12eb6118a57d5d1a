/** The panel of the timeline. */
import { html, nothing, type TemplateResult } from "lit-html";
import { control } from "./controls.ts";
import type { Table } from "./table.ts";
import type { Source, Timeline } from "./timeline.ts";

const SOLUTIONS = ["best", "byMoves", "imported", "par"] as const;

export function drawTimeline(table: Table, timeline: Timeline): TemplateResult {
  const { viewer, words: { timeline: words, actions }, app } = table;
  const { at, pushes } = timeline;
  const scrub = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) viewer.go(target.valueAsNumber);
  };
  const tab = (source: Source): TemplateResult =>
    html`
      <button aria-pressed=${source === timeline.source} @click=${() => viewer.load(source)}>
        ${words.sources[source]}
      </button>
    `;
  const offered = SOLUTIONS.filter((kind) => viewer.offered[kind]);
  const buttons = [
    control({
      label: words.earlier,
      picture: "back",
      look: "square",
      isOff: at === 0,
      press: () => viewer.go(at - 1),
    }),
    control({
      label: viewer.isPlaying ? words.pause : words.play,
      picture: viewer.isPlaying ? "pause" : "play",
      look: "square",
      isOff: pushes === 0,
      press: () => viewer.playOrPause(),
    }),
    control({
      label: words.later,
      picture: "forward",
      look: "square",
      isOff: at === pushes,
      press: () => viewer.go(at + 1),
    }),
    control({
      label: words.playOn,
      picture: "check",
      look: "primary",
      isOff: !timeline.canPlayOn,
      press: () => viewer.playOn(),
    }),
  ];
  const close = control({
    label: app.shell.close,
    picture: "close",
    look: "square quiet",
    press: () => viewer.close(),
  });
  return html`
    <section class="timeline card" aria-label=${actions.timeline}>
      <div class="sources">
        <div>${tab("game")}${offered.map(tab)}${viewer.shorter ? tab("shorter") : nothing}</div>
        ${close}
      </div>
      <div class="track">
        <input
          type="range"
          aria-label=${actions.timeline}
          aria-valuetext=${words.position(at, pushes)}
          max=${pushes}
          .value=${String(at)}
          @input=${scrub}
        >
        <span aria-hidden="true">${at}/${pushes}</span>
      </div>
      <div class="transport">${buttons}</div>
    </section>
  `;
}
