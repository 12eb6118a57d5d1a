/** The page and its files, compressed once and held in memory. */
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { posix, sep } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { closureOf, loadModules, ROOT } from "./modules.ts";

const CLIENT = "web/client/";

const ACTIVITY = `${CLIENT}activity.ts`;

const TYPES: Record<string, string> = { ".css": "text/css", ".svg": "image/svg+xml" };

/** The pictures' typeface (SIL Open Font License), which `base.css` finds beside itself. */
const FONT = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2";

/** A file that the page names: a relative address in `src` or `href`. */
const REFERENCE = /\b(src|href)="([\w./-]+)"/g;

export interface Asset {
  type: string;
  gzipped: Uint8Array<ArrayBuffer>;
}

export interface Assets {
  page: Asset;
  /** The same page, which also fetches at once what only an Activity needs. */
  activityPage: Asset;
  /** By address: `/static/HASH/PATH`. The hash is of them all, so relative imports keep it. */
  files: Map<string, Asset>;
}

function assetOf(type: string, text: string | Uint8Array): Asset {
  return { type, gzipped: new Uint8Array(gzipSync(text, { level: 9 })) };
}

export async function loadAssets(root = ROOT): Promise<Assets> {
  const read = (name: string): Promise<string> => Deno.readTextFile(new URL(CLIENT + name, root));
  const html = await read("index.html");
  const entries = [...html.matchAll(REFERENCE)].map(([, , name]) => posix.join(CLIENT, name))
    .filter((path) => path.endsWith(".ts"));
  const modules = await loadModules(entries, root);

  const files = new Map<string, Asset>();
  for (const [path, { code }] of modules) files.set(path, assetOf("text/javascript", code));
  const names = readdirSync(new URL(CLIENT, root), { recursive: true, encoding: "utf8" });
  for (const name of names.map((name) => name.replaceAll(sep, "/")).sort()) {
    const type = TYPES[posix.extname(name)];
    if (type) files.set(CLIENT + name, assetOf(type, await read(name)));
  }
  const font = await Deno.readFile(new URL(import.meta.resolve(FONT)));
  files.set(`${CLIENT}nunito.woff2`, assetOf("font/woff2", font));

  const hash = createHash("sha256");
  for (const [path, { gzipped }] of files) hash.update(path).update(gzipped);
  const folder = `static/${hash.digest("hex").slice(0, 12)}/`;

  function pageWith(preloaded: string[]): Asset {
    const links = [...closureOf(modules, preloaded)]
      .map((path) => `<link rel="modulepreload" href="${folder}${path}">\n`).join("");
    const page = html
      .replace(REFERENCE, (_, key, name) => `${key}="${posix.join(folder, CLIENT, name)}"`)
      .replace("</head>", `${links}</head>`);
    return assetOf("text/html", page);
  }
  return {
    page: pageWith(entries),
    activityPage: pageWith([...entries, ACTIVITY]),
    files: new Map([...files].map(([path, asset]) => [`/${folder}${path}`, asset])),
  };
}

export function serveAsset(request: Request, { type, gzipped }: Asset, caching: string): Response {
  const headers = new Headers({
    "content-type": type.startsWith("font/") ? type : `${type}; charset=utf-8`,
    "cache-control": caching,
    vary: "accept-encoding",
    "x-content-type-options": "nosniff",
  });
  if (!request.headers.get("accept-encoding")?.includes("gzip")) {
    return new Response(new Uint8Array(gunzipSync(gzipped)), { headers });
  }
  headers.set("content-encoding", "gzip");
  return new Response(gzipped, { headers });
}
