/** The catalogues. A language is one file in `locales/`, named for its Discord locale. */
import { en } from "./en.ts";

export type Messages = typeof en;

const folder = new URL("locales/", import.meta.url);

async function load(file: string): Promise<[string, Messages]> {
  const module: { messages: Messages } = await import(new URL(file, folder).href);
  return [file.replace(/\.ts$/, ""), module.messages];
}

const files = Array.from(Deno.readDirSync(folder), ({ name }) => name)
  .filter((name) => /^[\w-]+\.ts$/.test(name)).sort();

/** Every catalogue but the English one, by locale. */
export const TRANSLATIONS: ReadonlyMap<string, Messages> = new Map(
  await Promise.all(files.map(load)),
);

export function messagesFor(locale = ""): Messages {
  return TRANSLATIONS.get(locale) ?? en;
}
