/** Starts the page. */
import { startApp } from "./app.ts";
import { showNotice } from "./notice.ts";
import { logIn } from "./platform.ts";
import { loadCatalogues } from "./words.ts";

const entry = await logIn();
const catalogues = await loadCatalogues("problem" in entry ? navigator.language : entry.locale);
document.documentElement.lang = catalogues.shell.language;
if ("problem" in entry) {
  const { logIn, retry } = catalogues.shell;
  // Discord's SDK loses touch with Discord if its frame is reloaded.
  const canRetry = entry.problem === "offline" && top === self;
  showNotice(logIn[entry.problem], canRetry ? { [retry]: () => location.reload() } : {});
} else {
  startApp(entry, catalogues);
}
