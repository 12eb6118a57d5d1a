/** Help, the picker, packs and forget on a small phone: what fits, and what a second tap meets. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Locator } from "playwright-core";
import { en } from "../../bot/messages/en.ts";
import { TRANSLATIONS } from "../../bot/messages/mod.ts";
import { browserTest, type Tab } from "../support/browser.ts";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };
const CATALOGUES = [["en-US", en], ...TRANSLATIONS] as const;

async function choose(tab: Tab, menu: number, option: number) {
  await tab.latest.locator("summary").nth(menu).click();
  await tab.latest.locator("details[open] [role=option]").nth(option).click();
  await tab.settle();
}

/** Presses a button, and returns the faces of the live buttons that then overlap where it was. */
async function underThumb(tab: Tab, button: Locator): Promise<string[]> {
  await button.scrollIntoViewIfNeeded();
  const was = (await button.boundingBox())!;
  await button.click();
  await tab.settle();
  return tab.page.locator("main button.button:enabled").evaluateAll(
    (buttons, was) =>
      buttons.filter((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        return left < was.x + was.width && was.x < right && top < was.y + was.height &&
          was.y < bottom;
      }).map((each) => each.textContent.trim()),
    was,
  );
}

const faced = (tab: Tab, face: string) =>
  tab.latest.getByRole("button", { name: face, exact: true });

async function importPack(tab: Tab, name: string) {
  await tab.page.getByLabel("All commands").click();
  await tab.pick("/sokoban import");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.pick("Choose a file");
  const buffer = Buffer.from("#####\n#@$.#\n#####");
  await (await chooser).setFiles({ name: `${name}.sok`, mimeType: "text/plain", buffer });
  await tab.pick("Send");
  await tab.latest.locator(".embed").waitFor();
}

browserTest("every page of help fits a small phone, in every language", async (tab) => {
  const screen = (await tab.page.locator("main").boundingBox())!;
  for (const [locale, t] of CATALOGUES) {
    await tab.page.getByLabel("Language").selectOption(locale);
    await tab.run("/sokoban help");
    for (const [index, title] of Object.values(t.help.topics).entries()) {
      await choose(tab, 0, index);
      assert.equal(await tab.latest.locator(".title").innerText(), title);
      const { height } = (await tab.latest.boundingBox())!;
      assert.ok(height <= screen.height, `${title} is ${height} high, of ${screen.height}`);
    }
  }
}, SMALL_PHONE);

browserTest("a second tap neither confirms a removal nor reaches an older board", async (tab) => {
  for (const _ of CATALOGUES) await importPack(tab, "W".repeat(60));
  for (const [locale, t] of CATALOGUES) {
    await tab.page.getByLabel("Language").selectOption(locale);
    await tab.run("/sokoban start");
    await tab.run("/sokoban packs");
    for (const answer of [t.packs.cancel, t.packs.confirm]) {
      await choose(tab, 0, 0);
      assert.equal(await tab.latest.locator(".danger").count(), 0);
      assert.deepEqual(await underThumb(tab, faced(tab, t.packs.ask)), [t.packs.cancel]);
      assert.deepEqual(await underThumb(tab, faced(tab, answer)), []);
    }
    await tab.page.getByLabel("All commands").click();
    await tab.pick("/sokoban forget");
    const send = tab.page.getByRole("option", { name: "Send" });
    assert.deepEqual(await underThumb(tab, send), [t.forget.cancel]);
    assert.deepEqual(await underThumb(tab, faced(tab, t.forget.cancel)), []);
  }
  await tab.run("/sokoban start");
  await tab.run("/sokoban forget");
  assert.deepEqual(
    await underThumb(tab, faced(tab, TRANSLATIONS.get("zh-TW")!.forget.confirm)),
    [],
  );
}, SMALL_PHONE);

browserTest("a second tap in the picker steps on, and one on Play costs nothing", async (tab) => {
  for (const controls of ["arrows", "push"]) {
    await tab.run(`/sokoban settings controls:${controls}`);
    await tab.run("/sokoban levels");
    await choose(tab, 0, 0);
    for (let level = 1; level < 9; level++) {
      assert.deepEqual(await underThumb(tab, faced(tab, "▶️")), ["▶️"], `level ${level}`);
    }
    await choose(tab, 0, 2);
    const met = await underThumb(tab, faced(tab, "Play"));
    await tab.run("/sokoban help");
    met.push(...await underThumb(tab, faced(tab, "Play")));
    assert.deepEqual(met.filter((face) => /💡|🔄|⏹️|🎮/u.test(face)), [], controls);
  }
}, SMALL_PHONE);

browserTest("a refused form is filled in again", async (tab) => {
  const board = " ####\n#@$ #\n#####";
  await tab.run("/sokoban create");
  await tab.submit(board, "Mine");
  await tab.press("Edit");
  const inputs = await tab.page.getByRole("dialog").getByRole("textbox").all();
  assert.deepEqual(await Promise.all(inputs.map((input) => input.inputValue())), [board, "Mine"]);
}, SMALL_PHONE);
