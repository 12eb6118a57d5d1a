/** Draws a message's buttons and menus. */
import type {
  APIButtonComponent,
  APISelectMenuComponent,
  APISelectMenuOption,
} from "discord-api-types/v10";
import { html, nothing } from "lit-html";
import { drawEmoji } from "./emoji.ts";
import type { Setup, ShownMessage } from "./protocol.ts";
import type { Session } from "./session.ts";

type Send = (customId: string, values?: string[]) => void;

export function drawRows(message: ShownMessage, session: Session): unknown {
  const send: Send = (customId, values) => {
    session.act(() => ({ kind: "component", messageId: message.id, customId, values }));
  };
  return message.components.map((row) =>
    html`
      <div class="row">
        ${row.components.map((part) =>
          part.type === 2
            ? drawButton(part, send)
            : "custom_id" in part
            ? drawMenu(part, session.setup, send)
            : nothing
        )}
      </div>
    `
  );
}

const STYLES = ["", "primary", "secondary", "success", "danger"];

function drawButton(button: APIButtonComponent, send: Send): unknown {
  if ("sku_id" in button) return nothing;
  const face = [
    drawEmoji(button.emoji),
    button.label
      ? html`<span class=${button.label.length > 2 ? "words" : ""}>${button.label}</span>`
      : nothing,
  ];
  if ("url" in button) {
    return html`<a class="button" href=${button.url} target="_blank" rel="noreferrer">${face} ↗</a>`;
  }
  return html`
    <button class="button ${STYLES[button.style]}" ?disabled=${button.disabled} @click=${() =>
      send(button.custom_id)}>${face}</button>
  `;
}

function optionsOf(menu: APISelectMenuComponent, setup: Setup): APISelectMenuOption[] {
  if (menu.type === 3) return menu.options;
  const { players, roles, channels } = setup;
  const named = { 5: players, 6: roles, 7: [], 8: channels }[menu.type];
  return named.map(({ id, name }) => ({
    label: `${menu.type === 8 ? "#" : "@"} ${name}`,
    value: id,
    default: menu.default_values?.some((chosen) => chosen.id === id),
  }));
}

function drawMenu(menu: APISelectMenuComponent, setup: Setup, send: Send): unknown {
  const { min_values: min = 1, max_values: max = 1 } = menu;
  const options = optionsOf(menu, setup);
  const chosen = options.filter((option) => option.default);
  const choose = (event: Event, option: APISelectMenuOption): void => {
    if (event.target instanceof Element) event.target.closest("details")?.removeAttribute("open");
    const others = max > 1 ? chosen.filter((other) => other !== option) : [];
    const next = option.default && others.length >= min ? others : [...others, option];
    send(menu.custom_id, next.slice(-max).map(({ value }) => value));
  };
  const reveal = ({ target }: Event): void => {
    if (target instanceof HTMLDetailsElement && target.open) {
      target.scrollIntoView({ block: "nearest" });
    }
  };
  const items = options.map((option) =>
    html`
      <button role="option" aria-selected=${Boolean(option.default)} @click=${(event: Event) =>
        choose(event, option)}>
        ${drawEmoji(option.emoji)}
        <span>${option.label}<small>${option.description}</small></span>
      </button>
    `
  );
  const summary = chosen.map(({ label }) => label).join(", ") || menu.placeholder;
  return html`
    <details class="menu" name="menu" ?inert=${menu.disabled} @toggle=${reveal}>
      <summary>${summary ?? "Make a selection"}</summary>
      <div class="choices" role="listbox">${items}</div>
    </details>
  `;
}
