/** The page around a message, whatever the game puts in it: emoji, and room on a phone. */
import assert from "node:assert/strict";
import { post, type Row } from "../../bot/discord/reply.ts";
import { TILE_IDS } from "../../bot/playground/tiles.ts";
import { browserTest, type Tab } from "../support/browser.ts";
import { botThat } from "./sample_bot.ts";

const TILES = [...TILE_IDS];
const written = ([name, id]: [string, string]) => `<:${name}:${id}>`;

function grid(columns: number, rows: number) {
  const cell = (at: number) => at === 1 ? "🇦\u200b" : at === 2 ? "1️⃣" : written(TILES[at % 8]);
  const row = (y: number) => Array.from({ length: columns }, (_, x) => cell(x + y)).join("");
  return Array.from({ length: rows }, (_, y) => row(y)).join("\n");
}

const PAD: Row[] = [0, 1, 2, 3, 4].map((y) => ({
  type: 1,
  components: [0, 1, 2, 3, 4].map((x) => ({
    type: 2,
    style: 2,
    custom_id: `${x},${y}`,
    label: y < 2 ? String(10 + x) : undefined,
    emoji: { name: "⬆️" },
  })),
}));

function boardOf(columns: number) {
  const embed = { title: "Level 1", description: grid(columns, 10), footer: { text: "Moves 0" } };
  return botThat(() => post({ embeds: [embed], components: PAD }));
}

/** In how many columns and rows these things lie. */
async function spread(tab: Tab, selector: string) {
  const all = await tab.latest.locator(selector).all();
  const boxes = await Promise.all(all.map((one) => one.boundingBox()));
  return (["x", "y"] as const).map((axis) => new Set(boxes.map((box) => box![axis])).size);
}

browserTest(
  "at 360 by 640, a board of 10 by 10 and five rows of buttons are all in view",
  async (tab) => {
    await tab.run("/admin");
    const box = async (selector: string) =>
      (await tab.page.locator(selector).first().boundingBox())!;
    const [channel, message] = [await box("main"), await box(".message")];
    assert.ok(message.height <= channel.height, `${message.height} in ${channel.height}`);
    assert.equal((await box(".description .emoji")).width, 22);
    assert.equal((await box(".row .button")).height, 32);
    assert.deepEqual(await spread(tab, ".description .emoji"), [10, 10]);
  },
  { viewport: { width: 360, height: 640 }, bot: boardOf(10) },
);

browserTest("at 344 wide, 13 columns and five buttons neither wrap nor scroll", async (tab) => {
  await tab.run("/admin");
  assert.deepEqual(await spread(tab, ".description .emoji"), [13, 10]);
  assert.deepEqual(await spread(tab, ".row .button"), [5, 5]);
  for (const selector of ["html", ".top", "main", ".description"]) {
    const hidden = await tab.page.locator(selector).evaluate((el) =>
      el.scrollWidth - el.clientWidth
    );
    assert.equal(hidden, 0, selector);
  }
}, { viewport: { width: 344, height: 640 }, bot: boardOf(13) });

browserTest("tiles, keycaps and letters are drawn in text and on controls", async (tab) => {
  await tab.run("/admin");
  await tab.imagesLoaded();
  for (const place of [".description", ".value", ".button", ".choices"]) {
    const width = await tab.latest.locator(`${place} img`).evaluate((image) => image.naturalWidth);
    assert.equal(width, 128, place);
  }
  assert.equal(await tab.page.getByAltText(":lost:").evaluate((image) => image.naturalWidth), 0);
  const emoji = await tab.latest.locator(".content span.emoji").evaluateAll((all) =>
    all.map((one) => one.dataset.letter ?? one.textContent)
  );
  assert.deepEqual(emoji, ["3️⃣", "🔟", "C", "A", "🇨🇦"]);
}, {
  bot: botThat(() => {
    const [name, id] = TILES[1];
    const tile = written(TILES[1]);
    return post({
      content: "Box 3️⃣ **or 🔟** to 🇨\u200b🇦\u200b, not 🇨🇦 `4️⃣` <:lost:1000000000000000000>",
      embeds: [{ description: tile, fields: [{ name: "Legend", value: `${tile} wall` }] }],
      components: [
        { type: 1, components: [{ type: 2, style: 2, custom_id: "a", emoji: { id, name } }] },
        {
          type: 1,
          components: [{
            type: 3,
            custom_id: "b",
            options: [{ label: "Wall", value: "w", emoji: { id, name } }],
          }],
        },
      ],
    });
  }),
});
