import assert from "node:assert/strict";
import { browserTest, PHONE } from "../support/browser.ts";

/** The solution of classics/2. */
const FIVE_BOXES = "udddlrrrluuuuurlll";
const KEYS: Record<string, string[]> = {
  u: ["ArrowUp", "w"],
  d: ["ArrowDown", "s"],
  l: ["ArrowLeft", "a"],
  r: ["ArrowRight", "d"],
};

browserTest(
  "a newcomer on a phone wins with the buttons, and a reload keeps the win",
  async (tab) => {
    await tab.press("Play");
    assert.match(await tab.board(), /⭕/);
    const rows = (await tab.board()).split("\n").length;
    const tiles = await Promise.all(
      (await tab.latest.locator(".description .emoji").all()).map((tile) => tile.boundingBox()),
    );
    assert.equal(new Set(tiles.map((tile) => tile?.y)).size, rows);
    assert.equal(new Set(tiles.map((tile) => tile?.x)).size, tiles.length / rows);

    for (let step = 0; step < 3; step++) await tab.press("➡️");
    await tab.page.reload();
    await tab.settle();
    assert.match(await tab.board(), /✅/);
    assert.equal(await tab.page.locator(".message").count(), 1);
    await tab.press("⏭️");
    assert.match(await tab.text(), /Lessons 2/);
  },
  { viewport: PHONE },
);

browserTest("keys pressed faster than the bot answers all count, in order", async (tab) => {
  await tab.run("/sokoban start level:classics/2 theme:ascii");
  const start = await tab.board();
  await tab.keys("ArrowUp");
  assert.notEqual(await tab.board(), start);
  await tab.keys("Space");
  assert.equal(await tab.board(), start);
  await tab.keys("Escape");
  await tab.press("Resume");

  const held = Promise.withResolvers<void>();
  await tab.page.route("**/api/act", (route) => held.promise.then(() => route.continue()));
  for (const [n, step] of [...FIVE_BOXES].entries()) {
    await tab.page.keyboard.press(KEYS[step][n % 2]);
  }
  held.resolve();
  await tab.settle();
  assert.equal((await tab.board()).match(/\*/g)?.length, 5);
});

browserTest("moves typed in the modal win a level, and typing presses no button", async (tab) => {
  await tab.run("/sokoban start level:classics/2");
  const start = await tab.board();
  await tab.keys("/", "w", "ArrowUp", "Escape");
  await tab.press("⌨️");
  await tab.keys("w", "Escape");
  assert.equal(await tab.board(), start);
  await tab.press("⌨️");
  await tab.submit(FIVE_BOXES);
  assert.equal((await tab.board()).match(/✅/g)?.length, 5);
  assert.equal(await tab.page.getByRole("dialog").count(), 0);
});

browserTest("the second player's press is refused, and only they see that", async (tab) => {
  await tab.run("/sokoban start");
  const start = await tab.board();
  await tab.playAs("Bob");
  await tab.press("⬆️");
  assert.match(await tab.text(), /Only you can see this/);
  await tab.playAs("Alice");
  assert.equal(await tab.page.locator(".message").count(), 1);
  assert.equal(await tab.board(), start);
});
