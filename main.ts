import { run } from "./cli/mod.ts";

// discordeno leaves timers running, so the process would not end by itself.
Deno.exit(await run(Deno.args));
