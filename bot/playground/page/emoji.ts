/** Draws an emoji, in text or on a control. One with an id is the application's own. */
import { html, nothing } from "lit-html";

/** From the regional indicator 🇦 to the letter A. */
const LETTER_OFFSET = 0x1f1e6 - 0x41;

export function drawEmoji(emoji?: { id?: string; name?: string }): unknown {
  if (!emoji) return nothing;
  const { id, name = "" } = emoji;
  if (id) return html`<img class="emoji" src="/emoji/${id}" alt=":${name}:" draggable="false">`;
  // Alone, a regional indicator is a blue key in Discord and something else in every font.
  const indicator = name.match(/^\p{Regional_Indicator}$/u)?.[0].codePointAt(0);
  const letter = indicator ? String.fromCodePoint(indicator - LETTER_OFFSET) : nothing;
  return html`<span class="emoji" data-letter=${letter}>${name}</span>`;
}
