/** The menu, the help, and the board in words. */
import { html, type TemplateResult } from "lit-html";
import { showDialog } from "../dialog.ts";
import { icon, type IconName } from "../icons.ts";
import { isOn, type Setting, switchTo } from "./settings.ts";
import { tuneIn } from "./sound.ts";
import type { Table } from "./table.ts";

function closeButton({ app }: Table): TemplateResult {
  return html`
    <button class="button square quiet corner" aria-label=${app.shell.close}>${icon(
      "close",
    )}</button>
  `;
}

function settingRow(table: Table, setting: Setting, picture: IconName): TemplateResult {
  const change = (): void => {
    switchTo(setting, !isOn(setting));
    tuneIn();
    table.draw();
  };
  return html`
    <label class="setting">
      ${icon(picture)}<span>${table.words.settings[setting]}</span>
      <input type="checkbox" role="switch" .checked=${isOn(setting)} @change=${change}>
    </label>
  `;
}

/** `spare` ones have buttons of their own in any but the smallest window. */
const MENU = [
  { action: "redo", picture: "redo", spare: true },
  { action: "reset", picture: "reset", spare: true },
  { action: "hint", picture: "hint", spare: true },
  { action: "timeline", picture: "timeline", spare: true },
  { action: "levels", picture: "map", spare: false },
  { action: "editor", picture: "edit", spare: false },
  { action: "help", picture: "help", spare: false },
  { action: "describe", picture: "menu", spare: false },
] as const;

/** Resolves with what was chosen in it. */
export async function showMenu(table: Table): Promise<typeof MENU[number]["action"] | undefined> {
  const labels = { ...table.words.actions, ...table.app.shell };
  const entries = MENU.map(({ action, picture, spare }) =>
    html`
      <button class="button ${spare ? "spare" : ""}" value=${action}>
        ${icon(picture)}${labels[action]}
      </button>
    `
  );
  const chosen = await showDialog(
    labels.menu,
    html`
      ${closeButton(table)}
      <div class="menu">${entries}</div>
      <div>
        ${settingRow(table, "sounds", "sound")} ${settingRow(table, "music", "music")}
        ${settingRow(table, "arrows", "arrows")}
      </div>
    `,
  );
  table.focus(".board");
  return MENU.find(({ action }) => action === chosen)?.action;
}

export function showHelp(table: Table): void {
  const { help, actions } = table.words;
  const keys: [string[], string][] = [
    [["←↑↓→", "WASD"], help.move],
    [["Z", "Y"], `${actions.undo}, ${actions.redo}`],
    [["R"], actions.reset],
    [["H"], actions.hint],
    [["X"], actions.rewind],
    [["B", "G", "Enter"], help.send],
    [["Enter"], help.cursor],
    [["T"], actions.timeline],
    [["+", "−", "0"], help.zoom],
    [["I"], actions.describe],
    [["M"], `${table.words.settings.sounds}, ${table.words.settings.music}`],
    [["L"], table.app.shell.levels],
  ];
  const rows = keys.map(([names, does]) =>
    html`
      <dt>${names.map((name) => html`<kbd>${name}</kbd>`)}</dt>
      <dd>${does}</dd>
    `
  );
  showDialog(
    actions.help,
    html`
      ${closeButton(table)}
      <p>${table.app.t.help.rules}</p>
      <ul class="muted">${help.touch.map((line) => html`<li>${line}</li>`)}</ul>
      <dl class="keys">${rows}</dl>
    `,
  );
}

export function showRows(table: Table): void {
  const { narrator, game: { board }, words } = table;
  const rows = Array.from(
    { length: board.height },
    (_, row) => html`<li>${narrator.row(row)}</li>`,
  );
  showDialog(
    words.actions.describe,
    html`
      ${closeButton(table)}
      <p>${narrator.summary}</p>
      <ol class="muted">${rows}</ol>
    `,
  );
}
