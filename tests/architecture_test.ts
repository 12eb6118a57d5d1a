import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const ROOT = join(import.meta.dirname!, "..");

/** Imports point down this list. */
const LAYERS = ["cli", "commands", "web", "bot", "game", "levels", "engine"];

/** Every import of the source, as paths from the root or as a package's name. */
const imports = LAYERS.flatMap((layer) =>
  readdirSync(join(ROOT, layer), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) => {
      const path = join(ROOT, layer, name);
      const code = readFileSync(path, "utf8").replace(/\/\*\*[^]*?\*\//g, "");
      const named = (full: string) => relative(ROOT, full).replaceAll(sep, "/");
      return [...code.matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"/gm)].map(([, target]) => ({
        from: named(path),
        to: target.startsWith(".") ? named(join(dirname(path), target)) : target,
      }));
    })
);

const depth = (path: string) => LAYERS.indexOf(path.split("/")[0]);

function assertNone(isWrong: (from: string, to: string) => boolean) {
  assert.ok(imports.length > 500, "the imports were found");
  assert.deepEqual(imports.filter(({ from, to }) => isWrong(from, to)), []);
}

Deno.test("imports point down the layers, never up", () => {
  assertNone((from, to) => depth(to) >= 0 && depth(to) < depth(from));
});

Deno.test("front ends reach the game only by its front door, and the store not at all", () => {
  assertNone((from, to) =>
    /^(commands|web)\//.test(from) && /^(game\/(?!mod\.ts)|bot\/store\/)/.test(to)
  );
});

Deno.test("the game knows no Discord, database or I/O library, and the engine no library at all", () => {
  assertNone((from, to) =>
    from.startsWith("game/") && depth(to) < 0 && !/^(zod|lru-cache|node:crypto)$/.test(to)
  );
  assertNone((from, to) => from.startsWith("engine/") && depth(to) < 0);
});

Deno.test("the two front ends know nothing of each other", () => {
  assertNone((from, to) => from.startsWith("commands/") && to.startsWith("web/"));
});

Deno.test("a bot that offers no real-time play loads none of it", async () => {
  for (const entry of ["cli/start.ts", "cli/serve.ts"]) {
    const loaded = new Set([entry]);
    for (const path of loaded) {
      const code = await Deno.readTextFile(join(ROOT, path));
      for (
        const [, target] of code.matchAll(/^(?:import|export) (?!type )[^"]*?from "(\.[^"]+)"/gm)
      ) {
        loaded.add(join(dirname(path), target));
      }
    }
    assert.ok(loaded.has(join("commands", "play.ts")));
    assert.deepEqual([...loaded].filter((path) => path.startsWith(`web${sep}`)), []);
  }
});
