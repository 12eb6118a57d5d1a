import assert from "node:assert/strict";
import iconv from "iconv-lite";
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

Deno.test("the public address is one that a path can be added to", () => {
  const urlOf = (value) => read("", { SOKOBAN_PUBLIC_URL: value }).SOKOBAN_PUBLIC_URL;
  assert.equal(urlOf("HTTPS://Games.example/sokoban/"), "https://games.example/sokoban");
  const long = `https://a.example/${"a".repeat(400)}`;
  for (const bad of ["a.example", "https://a.example/?b", "https://u:p@a.example", long]) {
    assert.throws(() => urlOf(bad), /SOKOBAN_PUBLIC_URL .* Use an /, bad);
  }
});

Deno.test("a path in .env may start with ~", () => {
  assert.equal(read("SOKOBAN_STORE=~/games.db").SOKOBAN_STORE, `${homedir()}/games.db`);
});

Deno.test("a .env file works in UTF-16, as PowerShell and Notepad save it", () => {
  for (const encoding of ["utf-8", "utf-16le", "utf-16be"]) {
    for (const addBOM of [true, false]) {
      const config = (text: string) => parseConfig({}, iconv.encode(text, encoding, { addBOM }));
      assert.equal(config("PORT=81").PORT, 81);
      assert.equal(config("# 設定\r\nSOKOBAN_STORE=/zoë/箱.db\r\n").SOKOBAN_STORE, "/zoë/箱.db");
    }
  }
});

Deno.test("quotes that Docker keeps are not part of a value", () => {
  const config = read("PORT=81", {
    DISCORD_TOKEN: '"Bot a.b.c"',
    SOKOBAN_THEME: "'ascii'",
    PORT: '""',
  });
  assert.deepEqual([config.DISCORD_TOKEN, config.SOKOBAN_THEME, config.PORT], [
    "a.b.c",
    "ascii",
    81,
  ]);
});

Deno.test("a secret under the wrong name is not printed", () => {
  for (
    const file of [
      "DISCORD_GUILD_ID=MTIzNDU2.Gabcde.secret-part-of-a-token",
      "SOKOBAN_PRIVACY_URL=postgres://me:secret@db/games",
      "DISCORD_API_URL=me:secret@proxy",
      'PORT="80\nDISCORD_TOKEN=secret\nSOKOBAN_THEME="ascii"',
    ]
  ) {
    assert.throws(() => read(file), ({ message }) => {
      assert.match(message, /^[A-Z_]+ is not valid\. Use /);
      return !message.includes("secret");
    });
  }
});
