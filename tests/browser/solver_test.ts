import assert from "node:assert/strict";
import { browserTest, PHONE } from "../support/browser.ts";

browserTest("a level is won with push controls, one press for each push", async (tab) => {
  await tab.run("/sokoban start level:classics/2");
  await tab.press("🎮");
  const push = async (mark: string, arrow: string) => {
    await tab.latest.locator(".button", { hasText: mark }).filter({ hasText: arrow }).click();
    await tab.settle();
  };
  await push("🍇", "⬆️");
  await push("🥦", "⬅️");
  await tab.press("📖");
  await push("🍎", "➡️");
  await push("🍌", "➡️");
  await push("🍎", "⬅️");
  assert.match(await tab.text(), /solved it[^]*5 pushes/);
}, { viewport: PHONE });

browserTest("a level is won by following hints from off the stored solution", async (tab) => {
  await tab.run("/sokoban start level:classics/1");
  await tab.run("/sokoban move moves:lur");
  for (let pushes = 0; pushes < 2; pushes++) {
    await tab.press("💡");
    await tab.latest.getByText("💡 Push").waitFor();
    while ((await tab.text()).includes("💡 Push")) {
      await tab.latest.locator(".button.success").click();
      await tab.settle();
    }
  }
  assert.match(await tab.text(), /solved it[^]*with hints/);
}, { viewport: PHONE });
