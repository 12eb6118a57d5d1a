import assert from "node:assert/strict";
import { drawGrid, themeFor } from "../../../bot/render/grid.ts";
import { type Theme, THEMES } from "../../../bot/render/themes.ts";
import { boardFrom } from "../../../engine/board.ts";
import { stateAt } from "../../../engine/rules.ts";

const garden: Theme = {
  tiles: {
    outside: "🌳",
    wall: "🌳",
    floor: "🟫",
    box: "🌰",
    boxOnGoal: "🌻",
    goal: "🟤",
    player: "🐌",
    playerOnGoal: "🐞",
  },
  numbers: 2,
  numbered: (number) => ["🥕", "🌽"][number - 1] ?? "🥔",
  lettered: THEMES.emoji.lettered,
  monospace: false,
  fallback: THEMES.classic,
};

function room(width: number, height: number) {
  const inside = Array.from({ length: height - 2 }, (_, row) => row === 0 ? "@$." : "");
  const edge = "#".repeat(width);
  return boardFrom([edge, ...inside.map((row) => `#${row.padEnd(width - 2)}#`), edge].join("\n"));
}

Deno.test("a new emoji theme draws a board in its own emoji", () => {
  const board = room(5, 3);
  assert.equal(
    drawGrid(board, stateAt(board), themeFor(board, garden)),
    "🌳🌳🌳🌳🌳\n🌳🐌🌰🟤🌳\n🌳🌳🌳🌳🌳",
  );
});

Deno.test("a board too wide or too large for emoji is drawn in the theme's own fallback", () => {
  for (const board of [room(13, 3), room(12, 14)]) assert.equal(themeFor(board, garden), garden);
  for (const board of [room(14, 3), room(13, 13)]) {
    assert.equal(themeFor(board, garden), THEMES.classic);
    assert.equal(themeFor(board, THEMES.emoji), THEMES.ascii);
    assert.equal(themeFor(board, THEMES.classic), THEMES.classic);
  }
});

Deno.test("without its image, a picture theme falls back as far as the board needs", () => {
  const painted: Theme = { ...garden, pictured: true, fallback: garden };
  assert.equal(themeFor(room(5, 3), painted), garden);
  assert.equal(themeFor(room(17, 3), painted), THEMES.classic);
  assert.equal(themeFor(room(5, 3), THEMES.picture), THEMES.emoji);
  assert.equal(themeFor(room(17, 3), THEMES.picture), THEMES.ascii);
});
