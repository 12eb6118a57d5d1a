/** Starts the page. */
import { startApp } from "./app.ts";
import { showNotice } from "./notice.ts";
import { logIn } from "./platform.ts";
import { loadCatalogues } from "./words.ts";

const entry = await logIn();
const catalogues = await loadCatalogues("problem" in entry ? navigator.language : entry.locale);
document.documentElement.lang = catalogues.shell.language;
if ("problem" in entry) showNotice(catalogues.shell.logIn[entry.problem]);
else startApp(entry, catalogues);
