/** Redraws game.png and send.png, with Chromium: `deno run -A docs/images/draw_chat.ts` */
import { fileURLToPath } from "node:url";
import { libraryOf, loadLibrary } from "../../levels/library.ts";
import { withTab } from "../../tests/support/browser.ts";

const [cellar] = (await loadLibrary()).shipped.filter(({ id }) => id === "cellar");
const library = libraryOf([{ ...cellar, needs: 0 }]);

await withTab(async (tab) => {
  async function save(name: string): Promise<void> {
    await tab.page.mouse.move(0, 0);
    await tab.imagesLoaded();
    await tab.latest.screenshot({ path: fileURLToPath(new URL(name, import.meta.url)) });
  }
  await tab.run("/sokoban start level:cellar/3");
  await save("game.png");
  await tab.press("🎮");
  await tab.latest.locator(".button:enabled", { hasText: "🎯" }).first().click();
  await tab.settle();
  await save("send.png");
}, { viewport: { width: 360, height: 800 }, theme: "tiles", library });
