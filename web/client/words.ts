/** Loads the catalogues of one language, so that a player downloads no other. */
import type { Messages } from "../../bot/messages/mod.ts";
import type { ShellWords } from "../../bot/messages/web/shell/en.ts";

type Loader<Module> = () => Promise<Module>;

/** A locale with no file of its own gets English. */
export function inLanguage<Module>(
  locale: string,
  files: { en: Loader<Module> } & Record<string, Loader<Module>>,
): Promise<Module> {
  return (Object.hasOwn(files, locale) ? files[locale] : files.en)();
}

export interface Catalogues {
  /** The chat game's words. */
  t: Messages;
  shell: ShellWords;
}

export async function loadCatalogues(locale: string): Promise<Catalogues> {
  const [{ messages }, { words }] = await Promise.all([
    inLanguage(locale, {
      en: async () => ({ messages: (await import("../../bot/messages/en.ts")).en }),
      ko: () => import("../../bot/messages/locales/ko.ts"),
      "zh-CN": () => import("../../bot/messages/locales/zh-CN.ts"),
      "zh-TW": () => import("../../bot/messages/locales/zh-TW.ts"),
    }),
    inLanguage(locale, {
      en: () => import("../../bot/messages/web/shell/en.ts"),
      ko: () => import("../../bot/messages/web/shell/ko.ts"),
      "zh-CN": () => import("../../bot/messages/web/shell/zh-CN.ts"),
      "zh-TW": () => import("../../bot/messages/web/shell/zh-TW.ts"),
    }),
  ]);
  return { t: messages, shell: words };
}

/** A sentence of the chat's without its markdown. */
export function plain(text: string): string {
  return text.replaceAll(/\*\*|`/g, "");
}
