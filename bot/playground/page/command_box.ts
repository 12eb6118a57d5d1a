/** The box for slash commands. The typed line is its only state: suggestions just rewrite it. */
import { html, nothing } from "lit-html";
import { parseLine } from "./command_line.ts";
import type { Session } from "./session.ts";
import { suggest, type Suggestion } from "./suggestions.ts";

export class CommandBox {
  readonly #session: Session;
  readonly #input = document.createElement("input");
  readonly #files = new Map<string, File>();
  #suggestions: Suggestion[] = [];
  #selected = -1;

  constructor(session: Session) {
    this.#session = session;
    Object.assign(this.#input, {
      ariaLabel: "Command",
      placeholder: "Type / for commands",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
      enterKeyHint: "send",
    });
    this.#input.oninput = this.#input.onfocus = () => this.#refresh();
    this.#input.onblur = () => this.#offer([]);
    this.#input.onkeydown = (event) => this.#onKey(event);
  }

  write(line: string): void {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#refresh();
  }

  draw(): unknown {
    const items = this.#suggestions.map((suggestion, index) =>
      html`
        <button role="option" tabindex="-1" aria-selected=${index === this.#selected} @click=${() =>
          this.#take(suggestion)}>
          <span>${suggestion.label}<small>${suggestion.detail}</small></span>
        </button>
      `
    );
    const keepFocus = (event: Event): void => {
      if (event.target !== this.#input) event.preventDefault();
    };
    return html`
      <div class="box" @mousedown=${keepFocus}>
        ${items.length > 0 ? html`<div class="choices" role="listbox">${items}</div>` : nothing}
        <button class="round" aria-label="All commands" @click=${() => this.write("/")}>/</button>
        ${this.#input}
        <button class="round" aria-label="Send" @click=${() => this.#send()}>➤</button>
      </div>
    `;
  }

  async #refresh(): Promise<void> {
    const line = this.#input.value;
    this.#selected = -1;
    const suggestions = await suggest(line, this.#session);
    if (line === this.#input.value && document.activeElement === this.#input) {
      this.#offer(suggestions);
    }
  }

  #offer(suggestions: Suggestion[]): void {
    this.#suggestions = suggestions;
    this.#selected = -1;
    this.#session.changed();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const count = this.#suggestions.length;
    const line = this.#input.value;
    const likely = this.#suggestions[Math.max(this.#selected, 0)];
    if (event.key === "Escape") {
      this.#input.blur();
    } else if (event.key === "Enter") {
      const unfinished = !parseLine(this.#session.setup.commands, line);
      if (likely && (this.#selected >= 0 || unfinished)) this.#take(likely);
      else this.#send();
    } else if (event.key === "Tab" && !event.shiftKey && line && likely) {
      this.#take({ ...likely, runs: false });
    } else if (count > 0 && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      const next = event.key === "ArrowDown" ? this.#selected + 1 : Math.max(this.#selected, 0) - 1;
      this.#selected = (next + count) % count;
      this.#session.changed();
      document.querySelector(".box [aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    } else {
      return;
    }
    event.preventDefault();
  }

  #take({ line, runs, fileFor }: Suggestion): void {
    this.write(line);
    if (runs) this.#send();
    if (!fileFor) return;
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.onchange = () => {
      const file = picker.files?.[0];
      if (!file) return;
      this.#files.set(fileFor, file);
      this.write(`${line}${file.name} `);
    };
    picker.click();
  }

  async #send(): Promise<void> {
    const line = this.#input.value;
    if (!line.trim()) return;
    // Leaving the box hands the arrow keys to the board.
    this.#input.value = "";
    this.#input.blur();
    const sent = await this.#session.act(async () => {
      const uploads: Record<string, string> = {};
      for (const [name, file] of this.#files) {
        if (line.includes(file.name)) uploads[name] = await this.#session.upload(file);
      }
      return { kind: "command", line, uploads };
    });
    if (sent) this.#files.clear();
    else this.#input.value ||= line;
  }
}
