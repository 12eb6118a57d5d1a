/** The language menu, which stands in for the language setting of a Discord client. */
import { html } from "lit-html";
import type { Session } from "./session.ts";

const LANGUAGES = { "en-US": "English", "zh-CN": "简体中文", "zh-TW": "繁體中文", "ko": "한국어" };

type Translations = Partial<Record<string, string | null>> | null;

export function rememberedLocale(): string {
  const remembered = localStorage.getItem("locale");
  return Object.keys(LANGUAGES).find((locale) => locale === remembered) ?? "en-US";
}

export function localised(text: string, all: Translations | undefined, locale: string): string {
  return all?.[locale] ?? text;
}

export function describe(
  part: { description: string; description_localizations?: Translations },
  locale: string,
): string {
  return localised(part.description, part.description_localizations, locale);
}

export function drawLanguages(session: Session): unknown {
  const choose = ({ target }: Event): void => {
    if (!(target instanceof HTMLSelectElement)) return;
    session.locale = target.value;
    localStorage.setItem("locale", target.value);
    // Leaving the menu hands the arrow keys to the board.
    target.blur();
    session.changed();
  };
  const options = Object.entries(LANGUAGES).map(([locale, name]) =>
    html`<option value=${locale} lang=${locale} ?selected=${
      locale === session.locale
    }>${name}</option>`
  );
  return html`<select class="language" aria-label="Language" @change=${choose}>${options}</select>`;
}
