/** The real-time client in Chromium, with two players, a cut network, a reload and a restart. */
import assert from "node:assert/strict";
import { libraryOf } from "../../levels/library.ts";
import { levels } from "../support/small_world.ts";
import { actorOf, freshRequest, webTest } from "../support/web.ts";

const bot = { library: libraryOf([{ id: "test", title: "Test", needs: 0, levels }]) };
const alice = actorOf("Alice");

const shows = (page, moves: number, status: string) =>
  page.locator(`.score:has(.moves dd:text-is("${moves}")):has(.status.${status})`).waitFor();

async function press(page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
}

webTest("no move is lost to a cut network, a reload or a restart", async (site) => {
  const page = await site.open("Alice", { level: "test/1", reducedMotion: true });
  await shows(page, 0, "saved");
  await press(page, "Right", "Right");
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("heading", { name: "Room 2" }).waitFor();

  await page.context().setOffline(true);
  await press(page, "Up", "Right");
  await shows(page, 2, "offline");
  await page.context().setOffline(false);
  await shows(page, 2, "saved");

  await site.stop();
  await press(page, "Right");
  await shows(page, 3, "offline");
  await page.route("**/api/save", (route) => route.abort());
  await site.start();
  await page.reload();
  await shows(page, 3, "offline");
  await page.unroute("**/api/save");
  await shows(page, 3, "saved");
  const { view } = await site.game.look(alice, "current", freshRequest());
  assert.deepEqual([view.level.title, view.state.moves], ["Room 2", 3]);

  await site.game.act(alice, "current", { kind: "reset" }, freshRequest());
  await shows(page, 0, "saved");
  await page.getByText("played somewhere else").first().waitFor();
}, { bot });

webTest("two players move one board, and both see their crew win", async (site) => {
  const { view } = await site.game.open(
    alice,
    { mode: "together", level: "test/1" },
    freshRequest(),
  );
  const game = { scope: view.ref.scope, owner: alice.id, level: view.ref.level };
  const pages = [];
  for (const who of ["Alice", "Bob"] as const) {
    pages.push(await site.open(who, { game, reducedMotion: true }));
    await shows(pages.at(-1), 0, "saved");
  }
  await press(pages[0], "Right");
  await shows(pages[1], 1, "saved");
  await pages[1].getByText("Alice moved last").first().waitFor();
  await press(pages[1], "Right");
  for (const page of pages) await page.getByText("Alice, Bob").first().waitFor();
}, { bot });
