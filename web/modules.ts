/**
 * The client's modules as a browser can run them: types are stripped in process, and libraries are
 * read from the package cache, so there is no build step, no subprocess and nothing written.
 */
import { parse } from "es-module-lexer/minimal";
import { findPackageJSON, stripTypeScriptTypes } from "node:module";
import { posix } from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = new URL("..", import.meta.url);

/** What the client may import by name. Each is imported here, which makes Deno fetch it. */
const LIBRARIES = {
  "lit-html": { main: "lit-html.js", fetch: () => import("lit-html") },
  "@discord/embedded-app-sdk": {
    main: "output/index.mjs",
    fetch: () => import("@discord/embedded-app-sdk"),
  },
};

export interface Module {
  code: string;
  /** The paths of what it imports at once, and of what it imports when that is needed. */
  needs: string[];
  mayNeed: string[];
}

/** By path: from the project's root or, for a library, from `lib/NAME/`. */
export type Modules = Map<string, Module>;

async function libraryFolders(): Promise<Map<string, URL>> {
  const folders = new Map<string, URL>();
  for (const [name, { fetch }] of Object.entries(LIBRARIES)) {
    await fetch();
    const manifest = findPackageJSON(import.meta.resolve(name));
    if (!manifest) throw new Error(`${name} is not in Deno's cache: run \`deno install\``);
    folders.set(`lib/${name}/`, pathToFileURL(manifest));
  }
  return folders;
}

function withoutTypes(source: string): string {
  // @ts-expect-error Deno has this mode, which parameter properties need, and Node's types lack it.
  return stripTypeScriptTypes(source, { mode: "transform" });
}

function resolve(from: string, specifier: string | undefined): string {
  if (specifier?.startsWith(".")) return posix.join(posix.dirname(from), specifier);
  for (const [name, { main }] of Object.entries(LIBRARIES)) {
    if (specifier === name) return `lib/${name}/${main}`;
    if (specifier?.startsWith(`${name}/`)) return `lib/${specifier}`;
  }
  throw new Error(`${from} imports ${specifier ?? "a computed name"}, which a browser cannot load`);
}

function quotedPath(from: string, to: string): string {
  return JSON.stringify(`./${posix.relative(posix.dirname(from), to)}`);
}

/** Names become relative paths, because an import map would be an inline script. */
function link(path: string, source: string): Module {
  const module: Module = { code: "", needs: [], mayNeed: [] };
  let copied = 0;
  for (const { n: specifier, s: start, e: end, d: dynamicAt } of parse(source, path)[0]) {
    const isImportMeta = dynamicAt === -2;
    if (isImportMeta) continue;
    const target = resolve(path, specifier);
    const isStatic = dynamicAt === -1;
    (isStatic ? module.needs : module.mayNeed).push(target);
    // The lexer counts the quotes as part of a dynamic import's name only.
    const quote = isStatic ? 1 : 0;
    module.code += source.slice(copied, start - quote) + quotedPath(path, target);
    copied = end + quote;
  }
  module.code += source.slice(copied);
  return module;
}

/** These modules, and all that must be fetched before they can run. */
export function closureOf(modules: Modules, paths: string[]): Set<string> {
  const found = new Set(paths);
  for (const path of found) modules.get(path)?.needs.forEach((need) => found.add(need));
  return found;
}

/** A module that is loaded late names all that it needs, so that one round trip fetches the rest. */
function nameAllNeeds(modules: Modules): void {
  const late = new Set([...modules.values()].flatMap(({ mayNeed }) => mayNeed));
  for (const [path, module] of modules) {
    if (!late.has(path)) continue;
    // These come last, so every module still runs in its turn.
    for (const need of closureOf(modules, module.needs)) {
      if (!module.needs.includes(need)) module.code += `\nimport ${quotedPath(path, need)};`;
    }
  }
}

/** Only what `entries` lead to is read, so nothing else of the project can be served. */
export async function loadModules(entries: string[], root = ROOT): Promise<Modules> {
  const libraries = [...await libraryFolders()];
  const modules: Modules = new Map();
  const paths = new Set(entries);
  for (const path of paths) {
    const [prefix, folder] = libraries.find(([prefix]) => path.startsWith(prefix)) ?? ["", root];
    const text = await Deno.readTextFile(new URL(path.slice(prefix.length), folder));
    const module = link(path, path.endsWith(".ts") ? withoutTypes(text) : text);
    modules.set(path, module);
    for (const target of [...module.needs, ...module.mayNeed]) paths.add(target);
  }
  nameAllNeeds(modules);
  return modules;
}
