/** One level on the map: its preview, and its stars or what opens it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { bestLines, moveParLabel } from "../../../bot/messages/best_lines.ts";
import { STAR } from "../../../bot/render/picture/shapes.ts";
import type { MapLevel } from "../../map_protocol.ts";
import { icon } from "../icons.ts";
import type { MapView } from "./layout.ts";

export function drawStar(isEarned: boolean): TemplateResult {
  return html`
    <svg class="star ${isEarned ? "earned" : ""}" viewBox="-48 -48 96 96" aria-hidden="true">
      <path d=${STAR}></path>
    </svg>
  `;
}

/** `isNext` marks the one to play next. A locked one says, when it is pressed, what opens it. */
export function drawLevel(
  { app, words }: MapView,
  pack: string,
  { number, title, board, par, movePar, lock, best, imported }: MapLevel,
  isNext: boolean,
): TemplateResult {
  const { t } = app;
  const howToOpen = lock && t.levels.solve[lock.where](lock.solve);
  const result = best && [words.stars(best.stars)];
  const standing = [
    ...result ?? (howToOpen ? [words.locked, howToOpen] : [words.unsolved]),
    ...bestLines(t, { best: best && { ...best, hinted: false }, imported }),
    best?.hinted && words.withHelp,
    !lock && par && (par.proved ? t.game.par : t.game.bestKnownPar)(par.pushes),
    !lock && moveParLabel(t, movePar),
  ].filter(Boolean).join(", ");
  const stars = [1, 2, 3].map((star) => drawStar(star <= (best?.stars ?? 0)));
  // Each is a record by itself, and they may be of two wins.
  const fewest = best &&
    `${t.game.pushes(best.pushes)} · ${t.game.moves((best.byMoves ?? best).moves)}`;
  const press = (): void =>
    howToOpen ? app.say(howToOpen) : app.play({ kind: "level", level: `${pack}/${number}` });
  return html`
    <li>
      <button
        class="level ${lock ? "locked" : ""} ${isNext ? "next" : ""}"
        title=${standing}
        @click=${press}
      >
        <span class="name"><b>${number}</b> <span>${title}</span></span>
        <board-preview .board=${board}></board-preview>
        <span class="unseen">${standing}</span>
        <span class="standing" aria-hidden="true">
          ${lock ? [icon("lock"), words.toOpen(lock.solve)] : stars}${best?.hinted
            ? icon("hint")
            : nothing}${imported ? "📥" : nothing}
        </span>
        <span class="fewest" aria-hidden="true">${fewest}</span>
      </button>
    </li>
  `;
}
