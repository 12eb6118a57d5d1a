/** Retakes the README's picture. */
import { fileURLToPath } from "node:url";
import { withTab } from "../support/browser.ts";

await withTab(async (tab) => {
  await tab.run("/sokoban start level:classics/3");
  await tab.keys("a", "d", "w", "s");
  await tab.screenshot(fileURLToPath(new URL("../../docs/images/game.png", import.meta.url)));
}, { viewport: { width: 720, height: 670 } });
