/** Prints, as JSON, the flags with which Deno is to run a `sokoban` command line. */
import { permissionFlags } from "./permissions.ts";

/** Collecting garbage sooner keeps a busy bot and its workers small: see docs/performance.md. */
export const V8_FLAGS = "--v8-flags=--max-semi-space-size=4,--heap-growing-percent=50";

if (import.meta.main) console.log(JSON.stringify([V8_FLAGS, ...await permissionFlags(Deno.args)]));
