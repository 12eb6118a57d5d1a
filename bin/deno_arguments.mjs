import { fileURLToPath } from "node:url";

/** @param {string} path */
export function inPackage(path) {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** Runs this package's code from any folder, with the locked versions of its libraries. */
export const RUN = [
  "run",
  "--no-prompt",
  "--frozen",
  "--node-modules-dir=none",
  `--config=${inPackage("deno.json")}`,
];

/**
 * Deno's arguments for plan.ts, which reads the configuration and changes nothing.
 * @param {string[]} args
 */
export function planArguments(args) {
  const permissions = ["--allow-read", "--allow-env", "--allow-sys=homedir"];
  return [...RUN, ...permissions, inPackage("bin/plan.ts"), ...args];
}

/** Collecting garbage sooner, and one compiler fewer, keep a busy bot small: see docs/performance.md. */
export const V8_FLAGS = "--v8-flags=--max-semi-space-size=4,--heap-growing-percent=50,--no-maglev";
