/**
 * The page's files, ready to serve. Types are stripped in process and lit-html is read from the
 * package cache, so there is no build step, no subprocess and nothing written.
 */
import { findPackageJSON, stripTypeScriptTypes } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

export interface Asset {
  type: string;
  text: string;
}

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".svg": "image/svg+xml",
  ".ts": "text/javascript",
};

/** Those that the page imports, and their own imports. */
const LIT_MODULES = ["lit-html.js", "directive.js", "directive-helpers.js", "directives/repeat.js"];

export async function loadAssets(): Promise<{ assets: Map<string, Asset>; importMap: string }> {
  const importMap = JSON.stringify({
    imports: { "lit-html": "/lit/lit-html.js", "lit-html/": "/lit/" },
  });
  const assets = await loadLit();
  const folder = new URL("page/", import.meta.url);
  for await (const { name } of Deno.readDir(folder)) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    const text = await Deno.readTextFile(new URL(name, folder));
    if (name === "index.html") {
      const script = `<script type="importmap">${importMap}</script>`;
      assets.set("/", { type, text: text.replace("<!-- import map -->", script) });
    } else {
      assets.set(`/${name}`, {
        type,
        text: name.endsWith(".ts") ? stripTypeScriptTypes(text) : text,
      });
    }
  }
  return { assets, importMap };
}

async function loadLit(): Promise<Map<string, Asset>> {
  // The import makes Deno fetch the package. It resolves to the server build, beside the browser's.
  await import("lit-html");
  const manifest = findPackageJSON(import.meta.resolve("lit-html"));
  if (!manifest) throw new Error("lit-html is not in Deno's cache: run `deno install`");
  const assets = new Map<string, Asset>();
  for (const name of LIT_MODULES) {
    const text = await Deno.readTextFile(new URL(name, pathToFileURL(manifest)));
    assets.set(`/lit/${name}`, { type: "text/javascript", text });
  }
  return assets;
}
