import assert from "node:assert/strict";
import { browserTest, PHONE } from "../support/browser.ts";

browserTest("two players win a shared board, and post its picture", async (tab) => {
  await tab.run("/sokoban together level:classics/1");
  await tab.press("⬅️");
  await tab.playAs("Bob");
  assert.match(await tab.text(), /Alice moved last/);
  await tab.press("➡️");
  await tab.press("⬆️");
  assert.match(await tab.text(), /crew of 2[^]*Alice, Bob/);
  await tab.press("📤");
  await tab.page.getByAltText(/solved Classics 1/).waitFor();
}, { viewport: PHONE });
