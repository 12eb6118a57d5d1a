/** Into the real-time client: by link, and by the real SDK with the playground as Discord's client. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { en } from "../../bot/messages/en.ts";
import { words } from "../../bot/messages/web/shell/en.ts";
import { PLAYERS } from "../../bot/playground/world.ts";
import { browserTest, type Tab } from "../support/browser.ts";
import { webTest } from "../support/web.ts";

/** The game that the client opens because of `act`. */
async function openedBy(page: Page, act: () => Promise<unknown>) {
  const [response] = await Promise.all([page.waitForResponse("**/api/open"), act()]);
  return (await response.json()).game;
}

const notice = (page: Page, text: string) => page.getByRole("alert").getByText(text).waitFor();

webTest("a link logs one browser in, which stays in, and tells another why not", async (site) => {
  const [own, other] = [await site.newPage(), await site.newPage()];
  const link = await site.link("Alice", { level: "classics/1" });
  assert.equal((await openedBy(own, () => own.goto(link))).place.pack, "classics");
  assert.equal(own.url(), `${site.url}/play`);
  assert.equal((await openedBy(own, () => own.reload())).place.pack, "classics");
  assert.equal((await openedBy(own, () => own.goto(link))).name.owner, "1");

  await other.goto(`${site.url}/play`);
  await notice(other, words.logIn.no_link);
  const bobs = await site.link("Bob");
  assert.equal((await openedBy(other, () => other.goto(bobs))).name.owner, "2");
  await other.goto(link);
  await notice(other, words.logIn.link_used);
});

const activityOf = ({ page }: Tab) => page.frameLocator("iframe");

async function launch(tab: Tab) {
  await tab.run("/sokoban play level:classics/1");
  await tab.press(en.realTime.inDiscord);
}

browserTest(
  "the playground opens the Activity on the level, and posts what it shares",
  async (tab) => {
    const { page } = tab;
    await tab.playAs("Bob");
    const game = await openedBy(page, () => launch(tab));
    assert.deepEqual([game.name.owner, game.place.pack], [PLAYERS[1].id, "classics"]);

    await activityOf(tab).locator("canvas").first().waitFor();
    await page.keyboard.press("ArrowUp");
    await activityOf(tab).getByRole("button", { name: en.share.share }).click();
    await page.locator(".message img[src$='.png'][src^='/files/']").waitFor();
    await page.getByRole("button", { name: "Leave" }).click();
    await tab.run("/sokoban levels");
    assert.equal(await page.locator("iframe").count(), 0);
  },
  { realTime: true },
);

browserTest("an Activity says so if the player refuses, or is not in the instance", async (tab) => {
  const { page } = tab;
  await page.route("**/discord/authorize", (route) => route.fulfill({ status: 403 }), { times: 1 });
  await launch(tab);
  await activityOf(tab).getByText(words.logIn.refused).waitFor();
  await page.getByRole("button", { name: "Leave" }).click();

  const postData = JSON.stringify({ player: PLAYERS[1].id, locale: "en-US" });
  await page.route("**/discord/authorize", (route) => route.continue({ postData }));
  await launch(tab);
  await activityOf(tab).getByText(words.logIn.not_in_instance).waitFor();
}, { realTime: true });

browserTest(
  "the playground's own address needs no link, but a used link stays used",
  async ({ page }) => {
    const { origin } = new URL(page.url());
    await page.goto(`${origin}/play#${PLAYERS[0].id}.${"a".repeat(43)}`);
    await notice(page, words.logIn.link_used);
    assert.equal((await openedBy(page, () => page.reload())).name.owner, PLAYERS[0].id);
  },
  { realTime: true },
);
