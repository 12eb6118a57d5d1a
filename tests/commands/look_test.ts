/** How a board is drawn: tiles, pictures where text will not do, and the legend. */
import assert from "node:assert/strict";
import { TILE_SET, tileName } from "../../bot/render/tile_set.ts";
import { openChat, testLibrary } from "../support/chat.ts";

const IDS = new Map(TILE_SET.map((tile, n) => [tileName(tile), `${10n ** 18n + BigInt(n)}`]));
const NO_FILES = { app_permissions: "19456" };
const STEPPED = "  ####\n###@ #\n#.$* #\n######";

function room(width: number, height: number, boxes = 1) {
  const inside = `@${"$.".repeat(boxes)}`.padEnd((width - 2) * (height - 2));
  const rows = inside.match(new RegExp(`.{${width - 2}}`, "g"))!.map((row) => `#${row}#`);
  return ["#".repeat(width), ...rows, "#".repeat(width)].join("\n");
}

const tiled = (...boards: string[]) =>
  openChat({ library: testLibrary(...boards), defaultTheme: "tiles", tileIds: () => IDS });
const namesOf = (game) => game.board.replace(/<:(\w+)\d:\d+>/g, "$1 ").split("\n");

Deno.test("boards are emoji, with the outside as wall, until the tiles are uploaded", async () => {
  await using chat = await tiled(STEPPED);
  await chat.restart({ tileIds: () => undefined });
  const game = await chat.ann.command("start");
  assert.equal(game.board.split("\n")[0], "🟦".repeat(6));
  await chat.restart({ tileIds: () => IDS });
  await chat.ann.pressAll(game, "➡️");
  assert.deepEqual(namesOf(game).slice(0, 3), [
    "o o w w w w ",
    "w w w f keeper w ",
    "w g b c f w ",
  ]);
  await chat.bob.command("settings", { theme: "emoji" });
  assert.match((await chat.bob.command("start")).board, /^🟦/);
});

Deno.test("tiles show the player's character, and numbers on and off goals", async () => {
  await using chat = await tiled(STEPPED);
  const settings = await chat.ann.command("settings", { controls: "push" });
  const menu = settings.rows.flat().find(({ options }) => options?.[1]?.value === "cat");
  await chat.ann.press(settings, menu, ["cat"]);
  const game = await chat.ann.command("start");
  assert.deepEqual(namesOf(game).slice(1, 3), ["w w w cat f w ", "w g b1_ c2_ f w "]);
  assert.doesNotMatch(game.text, /On goals/);
});

Deno.test("a board that text cannot hold is a picture, and text only where files are forbidden", async () => {
  const cases = [
    ["tiles", room(13, 12, 20), "push", false],
    ["tiles", room(14, 3), "arrows", true],
    ["tiles", room(12, 14), "arrows", true],
    ["tiles", room(13, 12, 21), "push", true],
    ["emoji", room(12, 14), "arrows", false],
    ["emoji", room(13, 13), "arrows", true],
    ["emoji", room(13, 12, 11), "arrows", false],
    ["emoji", room(13, 12, 11), "push", true],
    ["ascii", room(14, 3), "arrows", false],
  ] as const;
  await using chat = await tiled(...new Set(cases.map(([, board]) => board)));
  const levels = [...new Set(cases.map(([, board]) => board))];
  await chat.ann.import(levels.join("\n\n"));
  for (const [theme, board, controls, isPicture] of cases) {
    const level = `my-levels/${levels.indexOf(board) + 1}`;
    await chat.ann.command("settings", { theme, controls });
    chat.ann.extra = {};
    const game = await chat.ann.command("start", { level });
    assert.equal(game.files.length, Number(isPicture), `${theme} ${level} ${controls}`);
    if (!isPicture) continue;
    chat.ann.extra = NO_FILES;
    const text = await chat.ann.command("start", { level });
    assert.match(text.board, /^#+\n#@/);
    assert.match(text.text, /`@`\syou/);
  }
});

Deno.test("a posted level, and the picker's preview, are pictures too when they are wide", async () => {
  await using chat = await tiled(room(14, 3));
  const post = await chat.ann.submit(await chat.ann.command("create"), [room(14, 4)]);
  for (const { files, data } of [post, await chat.ann.command("levels")]) {
    assert.equal(data.embeds[0].image.url, `attachment://${files[0].name}`);
  }
});

Deno.test("the legend fits the theme, goes after a win, and comes back with another theme", async () => {
  await using chat = await tiled("#####\n#@$.#\n#####", "########\n#@   $.#\n########");
  const { ann } = chat;
  const game = await ann.command("start");
  assert.match(game.text, /<:keeper_g\d:\d+>\syou\son\sa\sgoal/);
  assert.doesNotMatch((await ann.pressAll(game, "➡️", "Next")).text, /you\son/);
  await ann.command("settings", { controls: "arrows" });
  assert.doesNotMatch((await ann.pressAll(game, "➡️")).text, /you\son/);
  for (const [theme, legend] of [["classic", /`♁`\syou\son/], ["picture", /Crates/]] as const) {
    await ann.command("settings", { theme });
    assert.match((await ann.pressAll(game, "➡️")).text, legend);
  }
});
