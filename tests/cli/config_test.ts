import assert from "node:assert/strict";
import { homedir } from "node:os";
import { isAbsolute } from "node:path";
import { parseConfig } from "../../cli/config.ts";

const read = (file: string, environment = {}) =>
  parseConfig(environment, new TextEncoder().encode(file));

Deno.test("a .env file works as editors save it and people paste into it", () => {
  for (
    const line of [
      "\ufeffDISCORD_TOKEN=a.b.c",
      'DISCORD_TOKEN="a.b.c"',
      "DISCORD_TOKEN = ' a.b.c '",
      "export DISCORD_TOKEN=a.b.c # mine",
      "DISCORD_TOKEN=Bot a.b.c",
    ]
  ) {
    const config = read(`${line}\r\nDISCORD_GUILD_ID=\r\nPORT=81\r\n`);
    assert.deepEqual(
      [config.DISCORD_TOKEN, config.DISCORD_GUILD_ID, config.PORT],
      ["a.b.c", undefined, 81],
      line,
    );
  }
});

Deno.test("the environment wins over .env, unless it is empty", () => {
  assert.equal(read("PORT=81", { PORT: "82" }).PORT, 82);
  assert.equal(read("PORT=81", { PORT: " " }).PORT, 81);
});

Deno.test("the example file, copied as it is, gives the defaults", () => {
  const config = read(Deno.readTextFileSync(new URL("../../.env.example", import.meta.url)));
  assert.deepEqual(config, read(""));
  assert(isAbsolute(config.SOKOBAN_STORE));
});

Deno.test("a bad value is quoted, with what would work", () => {
  assert.throws(() => read("PORT=70000"), /PORT cannot be "70000".*65535/);
  assert.throws(() => read("SOKOBAN_THEME=neon"), /"neon".*emoji, classic, ascii/);
});

Deno.test("a path in .env may start with ~", () => {
  assert.equal(read("SOKOBAN_STORE=~/games.db").SOKOBAN_STORE, `${homedir()}/games.db`);
});
