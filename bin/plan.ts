/** Prints, as JSON, the arguments with which Deno is to run a `sokoban` command line. */
import { inPackage, RUN, V8_FLAGS } from "./deno_arguments.mjs";
import { permissionFlags } from "./permissions.ts";

const { args } = Deno;
const flags = [...RUN, "--quiet", V8_FLAGS, ...await permissionFlags(args)];
console.log(JSON.stringify([...flags, inPackage("bin/launched.ts"), ...args]));
