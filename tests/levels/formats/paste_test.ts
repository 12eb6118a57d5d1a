import assert from "node:assert/strict";
import { drawGrid } from "../../../bot/render/grid.ts";
import { THEMES } from "../../../bot/render/themes.ts";
import { TILE_SET, tileName } from "../../../bot/render/tile_set.ts";
import { pastedGlyphs } from "../../../bot/render/pasted_glyphs.ts";
import { boardFrom, GOAL } from "../../../engine/board.ts";
import { stateAt } from "../../../engine/rules.ts";
import { readPaste } from "../../../levels/formats/paste.ts";
import { ROOM } from "./reading.ts";

function pasted(paste: string) {
  const result = readPaste(paste, pastedGlyphs());
  assert.ok(result.ok, paste);
  return result.collection;
}

const boardOf = (paste: string) => pasted(paste).levels[0]?.board.text;
const STEPPED = "  #####\n###  .#\n#+$$* #\n# $*. #\n#######";

const TILES = THEMES.tiles.withArt!(
  new Map(TILE_SET.map((tile) => [tileName(tile), "123"])),
  "cat",
);

Deno.test("the bot's own boards can be pasted, in every text theme and with numbered boxes", () => {
  for (const text of [ROOM, STEPPED]) {
    const board = boardFrom(text);
    const all = [...board.start.boxes.keys()];
    const unplaced = all.filter((box) => !(board.squares[board.start.boxes[box]] & GOAL));
    const numbered = new Map([
      [TILES, all],
      [THEMES.classic, all],
      [THEMES.emoji, unplaced],
      [THEMES.ascii, []],
    ]);
    for (const [theme, boxes] of numbered) {
      // Emoji draw the outside as wall.
      const walled = text.split("\n").map((row) =>
        row.padEnd(board.width, "#").replace(/^ +/, (outside) => "#".repeat(outside.length))
      );
      const expected = theme === THEMES.emoji ? walled.join("\n") : text;
      for (const marks of [undefined, { boxes, places: [] }]) {
        const drawn = drawGrid(board, stateAt(board), theme, marks);
        const pastes = [
          drawn,
          drawn.replaceAll("\ufe0f", ""),
          drawn.replace(/```\n|\n```/g, ""),
          drawn.replace(/<(:\w+:)\d+>/g, "$1"),
        ];
        for (const blank of ["\u2800", "\u00a0"]) pastes.push(drawn.replace("\u200b ", blank));
        for (const paste of pastes) assert.equal(boardOf(paste), expected, paste);
      }
    }
  }
});

Deno.test("a board from an older message, with fruit or letters for boxes, can be pasted", () => {
  const expected = "######\n#@$*.#\n######";
  assert.equal(boardOf("🟦🟦🟦🟦🟦🟦\n🟦♀️🍌❤️⭕🟦\n🟦🟦🟦🟦🟦🟦"), expected);
  assert.equal(boardOf("■■■■■■\n■♀bA○■\n■■■■■■"), expected);
});

Deno.test("full-width characters and a phone's punctuation are squares, but not in a title", () => {
  const wide = ROOM.replace(
    /./g,
    (c) => c === " " ? "\u3000" : String.fromCharCode(c.charCodeAt(0) + 0xfee0),
  );
  assert.equal(boardOf(wide), ROOM);
  assert.equal(boardOf("＃＃＃＃＃\n＃＠￥。＃\n＃＃＃＃＃"), "#####\n#@$.#\n#####");
  const [level] = pasted("Wait… #2 — hard ★\n###########\n#@—$$$…#\n###########").levels;
  assert.equal(level.board.text, "###########\n#@  $$$...#\n###########");
  assert.equal(level.title, "Wait… #2 — hard ★");
});

Deno.test("a slip is named, on the line of the paste where it is", () => {
  const cases: [string, number, string][] = [
    ["#######\n#@ $1.#\n#######", 2, "1"],
    ["\n```\n#######\n#     #\n#@ $2.#\n#######\n```", 5, "2"],
    ["#######\n#@ $0.#\n#######", 2, "0"],
    ["Mine\n\n###x###\n#@ $ .#\n#######", 3, "x"],
    ["#######\n#@ $ .#\n###x###", 3, "x"],
    ["🟦🟦🟦🟦🟦🟦\n🟦♀️⭐x⭕🟦\n🟦🟦🟦🟦🟦🟦", 2, "x"],
    ["####\n#@ #\n#$\n#. #\n#  ########\n###########", 3, "open_wall"],
  ];
  for (const [paste, line, cause] of cases) {
    const found = pasted(paste).badLevels
      .map(({ line, problem }) => [line, "square" in problem ? problem.square : problem.code]);
    assert.deepEqual(found, [[line, cause]], paste);
  }
  assert.equal(boardOf("########\n#@3-$.#\n########"), "########\n#@   $.#\n########");
});

Deno.test("a short paste cannot be made to expand far", () => {
  const { levels } = pasted(`${ROOM}\nSolution: 2000(1000(rl))rRR`);
  assert.deepEqual(levels[0].recordings, []);
  const largest = "200#|#@$.195-#|197(#198-#|)200#\n\n";
  assert.equal(pasted(largest).levels[0].board.width, 200);
  for (const paste of [largest.repeat(2), `${ROOM}\n${"Solution: 50000r\n".repeat(2)}`]) {
    assert.deepEqual(readPaste(paste, {}), { ok: false, problem: { code: "expands_too_far" } });
  }
});
