import assert from "node:assert/strict";
import { plannedFlags } from "../support/bot_process.ts";

/** What each --allow flag names; a flag that allows everything gives ["*"]. */
async function granted(args: string[], env: Record<string, string> = {}) {
  const cwd = await Deno.makeTempDir();
  const flags = plannedFlags(args, { cwd, env });
  await Deno.remove(cwd);
  assert(!flags.includes("-A") && flags.some((flag) => flag.startsWith("--v8-flags=")));
  return Object.fromEntries(
    flags.filter((flag) => flag.startsWith("--allow-")).map((flag) => {
      const [kind, names = "*"] = flag.slice("--allow-".length).split("=");
      return [kind, names.split(",")];
    }),
  );
}

Deno.test("the bot may write only beside its store, and nothing is allowed wholesale", async () => {
  const allowed = await granted(["start"], { SOKOBAN_STORE: "/srv/games/sokoban.db" });
  assert.deepEqual(Object.keys(allowed).sort(), ["env", "net", "read", "sys", "write"]);
  assert.deepEqual(allowed.write, ["/srv/games"]);
  assert(!Object.values(allowed).flat().includes("*"));
});

Deno.test("with PostgreSQL, the bot may reach that server and write no file", async () => {
  const allowed = await granted(["serve"], { SOKOBAN_STORE: "postgres://me:pw@db.test:5433/g" });
  assert(allowed.net.includes("db.test"));
  assert.equal(allowed.write, undefined);
});

Deno.test("a level command may read its file, and has no network", async () => {
  const allowed = await granted(["check", "/srv/levels.sok"]);
  assert.deepEqual(Object.keys(allowed).sort(), ["env", "read", "sys"]);
  assert(allowed.read.includes("/srv/levels.sok"));
});
