/** main.ts, tied to its launcher: SIGKILL cannot be passed on, and must not leave a bot behind. */
const launcher = Deno.ppid;
Deno.unrefTimer(setInterval(() => Deno.ppid === launcher || Deno.exit(1), 100));

await import("../main.ts");
