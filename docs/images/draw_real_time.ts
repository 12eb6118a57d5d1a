/** Redraws real_time.png, with Chromium: `deno run -A docs/images/draw_real_time.ts` */
import { libraryOf, loadLibrary } from "../../levels/library.ts";
import { sitDown } from "../../tests/support/player.ts";
import { startSite } from "../../tests/support/web.ts";

const KEYS: Record<string, string> = { l: "a", u: "w", r: "d", d: "s" };
const [PACK, NUMBER] = ["harbour", 1];

const packs = (await loadLibrary()).shipped.filter(({ id }) => id === PACK);
const { solution = "" } = packs[0].levels[NUMBER - 1];
const keys = [...solution.toLowerCase()].map((letter) => KEYS[letter]);
const library = libraryOf([{ ...packs[0], needs: 0 }]);
await using site = await startSite({ bot: { library } });

async function picture(who: "Alice" | "Bob", width: number, presses: string[]): Promise<string> {
  const viewport = { width, height: 620 };
  const player = await sitDown(site, who, { level: `${PACK}/${NUMBER}`, viewport, scale: 2 });
  await player.keys(presses.join(" "));
  await player.sees("Saved");
  await player.page.waitForTimeout(1100);
  const png = await player.page.screenshot();
  return `<img width="${width}" src="data:image/png;base64,${png.toString("base64")}">`;
}

const desktop = await picture("Alice", 840, [...keys.slice(0, 32), "b"]);
const phone = await picture("Bob", 350, keys);
const page = await site.newPage({ viewport: { width: 1206, height: 620 } });
await page.setContent(
  `<style>body { margin: 0; display: flex; gap: 16px } img { border-radius: 20px }</style>
  ${desktop}${phone}`,
);
await Deno.writeFile(
  new URL("real_time.png", import.meta.url),
  await page.screenshot({ omitBackground: true }),
);
