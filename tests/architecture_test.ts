import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const ROOT = join(import.meta.dirname!, "..");

/** Imports point down this list. */
const LAYERS = ["cli", "commands", "bot", "game", "levels", "engine"];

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

Deno.test("commands reach the game only by its front door, and the store not at all", () => {
  assertNone((from, to) =>
    from.startsWith("commands/") && /^(game\/(?!mod\.ts)|bot\/store\/)/.test(to)
  );
});

Deno.test("the game knows no Discord, database or I/O library, and the engine no library at all", () => {
  assertNone((from, to) =>
    from.startsWith("game/") && depth(to) < 0 && !/^(zod|lru-cache|node:crypto)$/.test(to)
  );
  assertNone((from, to) => from.startsWith("engine/") && depth(to) < 0);
});
