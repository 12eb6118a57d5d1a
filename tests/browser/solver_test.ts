import assert from "node:assert/strict";
import { browserTest, PHONE } from "../support/browser.ts";

browserTest("a level is won with push controls, by single pushes and by sending", async (tab) => {
  await tab.run("/sokoban start level:classics/2");
  await tab.press("🎮");
  async function send(box: number) {
    await tab.latest.locator(".button", { hasText: new RegExp(`🎯\\s*${box}`) }).click();
    await tab.settle();
    await tab.latest.locator(".button.success").first().click();
    await tab.settle();
  }
  await tab.latest.locator(".button:enabled", { hasText: "⬅️" }).first().click();
  await tab.settle();
  for (const box of [2, 3, 4, 5]) await send(box);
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
