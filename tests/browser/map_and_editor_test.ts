/// <reference lib="dom" />
// deno-lint-ignore-file no-explicit-any
/** The level map and the editor, in Chromium. */
import assert from "node:assert/strict";
import { libraryOf } from "../../levels/library.ts";
import { assertAccessible } from "../support/axe.ts";
import { PHONE } from "../support/browser.ts";
import { type Player, sitDown } from "../support/player.ts";
import { levels } from "../support/small_world.ts";
import { actorOf, type Site, webTest } from "../support/web.ts";

const many = Array.from(
  { length: 30 },
  (_, at) => ({ ...levels[2], id: `id-${at}`, title: "<i>" }),
);
const library = libraryOf([
  { id: "first", title: "First", needs: 0, levels: levels.slice(0, 2) },
  { id: "second", title: "Second", needs: 2, levels: many },
]);

async function enterEditor(player: Player) {
  await player.button("Levels").click();
  await player.button("Editor").click();
  await player.page.locator(".editor:not([inert])").waitFor();
}

async function storedDrafts(site: Site) {
  const listed = await site.game.listSketches(actorOf("Alice"));
  assert.ok(listed.ok);
  return listed.sketches.map(({ board }) => board.split("\n"));
}

webTest(
  "the map leads by keyboard to a level, shows its stars, and says what opens a lock",
  async (site) => {
    const alice = await sitDown(site, "Alice", { reducedMotion: true });
    const { page } = alice;
    await alice.keys("l");
    await page.locator(".level:focus", { hasText: "Room 1" }).waitFor();
    await alice.keys("ArrowRight Enter");
    await page.locator(".play h1", { hasText: "Room 2" }).waitFor();
    await alice.keys("d d");
    await alice.hears("3 of 3 stars");
    await alice.keys("l");
    await page.getByRole("button", { name: "2 Room 2 3 of 3 stars" }).waitFor();
    await assertAccessible(page, "the map");

    await page.getByRole("button", { name: "Second Solve 1 more" }).click();
    await alice.hears("Second. Levels 1–24");
    await alice.button("Next").click();
    await page.getByRole("button", { name: "30 <i> Locked" }).click();
    await alice.hears("Solve 1 more level to open this pack.");
    await assertAccessible(page, "a locked pack");
    await alice.keys("Escape");
    await page.locator(".play h1", { hasText: "Room 2" }).waitFor();

    await alice.keys("l");
    await alice.button("easy").click();
    await page.locator(".play h1", { hasText: "Random, easy" }).waitFor();
  },
  { bot: { library } },
);

const posts: any[] = [];
const postToChannel = (_: string, { data }: any) =>
  Promise.resolve(posts.push(data) > 1 ? "sent" as const : "forbidden" as const);

webTest("a level is drawn, tried and published by keyboard", async (site) => {
  const alice = await sitDown(site, "Alice", { reducedMotion: true });
  const { page } = alice;
  const activate = (name: string) => alice.button(name).last().press("Enter");
  await enterEditor(alice);
  await alice.keys("t");
  await alice.hears("Place the player.");
  await alice.keys("4 Space d 2 Space");
  await alice.hears("box. Column 3, row 2.");
  await alice.sees("Boxes: 1, goals: 0.");
  await alice.keys("d 3 Space w Delete");
  await alice.hears("Close the wall");
  await assertAccessible(page, "a board with a fault");
  await alice.keys("z s s s 1 Shift+ArrowLeft m");
  await activate("Solver");
  await alice.sees("It can be solved. Par 1");

  await alice.keys("t a");
  await alice.sees("You solved it: 1 push, 1 move.");
  await assertAccessible(page, "a trial");
  await alice.keys("Escape");
  await page.getByRole("textbox", { name: "Name" }).fill("Try me");
  await alice.sees("Draft saved");
  const [rows] = await storedDrafts(site);
  assert.deepEqual(rows.slice(0, 4), ["########", "#   .$@#", "#      #", "#   ## #"]);

  for (const title of ["Saved, but not posted", "Published"]) {
    await alice.keys("Escape");
    await activate("Publish");
    await page.getByRole("dialog").getByRole("button", { name: "Publish" }).press("Enter");
    await page.getByRole("dialog", { name: title }).waitFor();
  }
  await assertAccessible(page, "a published level");
  assert.equal(posts[1].embeds[0].title, "Try me");
  await activate("Play this");
  await page.locator(".play h1", { hasText: "Try me" }).waitFor();
}, { bot: { library, postToChannel } });

webTest(
  "a finger's drawing outlasts a cut network, a reload and a change elsewhere",
  async (site) => {
    const alice = await sitDown(site, "Alice", {
      viewport: PHONE,
      touch: true,
      reducedMotion: true,
    });
    const { page } = alice;
    await enterEditor(alice);
    await alice.button("Text").tap();
    await page.getByRole("textbox", { name: "Board" }).fill("hello");
    await alice.button("Use this text").tap();
    await alice.sees("There is no level in that.");
    await assertAccessible(page, "the board as text");
    await page.getByRole("textbox", { name: "Board" }).fill("6#|#@$.-#|#4-#|#4-#|#4-#|6#");
    await alice.button("Use this text").tap();
    await alice.sees("6×6 · Draft saved");

    const { x, y, width, height } = (await page.locator(".paper").boundingBox())!;
    const tile = Math.min(width, height) / 6;
    const at = (column: number, row: number) => (
      { x: x + width / 2 + (column - 2.5) * tile, y: y + height / 2 + (row - 2.5) * tile }
    );
    await page.route("**/api/save_draft", (route) => route.abort());
    await alice.stroke(100, [at(1, 3), at(4, 3)]);
    await alice.stroke(100, [at(2, 3), at(2, 3)]);
    // A pinch paints nothing.
    await alice.stroke(100, [at(2, 2), at(1, 2)], [at(3, 2), at(4, 2)]);
    await alice.button("Size").tap();
    await alice.button("Add a column on the right").tap();
    await alice.sees("7×6 · Offline");
    await assertAccessible(page, "the editor on a phone");

    const other = await site.session("Alice");
    const [stored] = (await site.call(other, "drafts")).sketches;
    await site.call(other, "save_draft", { ...stored, title: "From the laptop" });
    await page.reload();
    await page.unrouteAll();
    await enterEditor(alice);
    await alice.sees("7×6 · Draft saved");
    const drafts = await storedDrafts(site);
    assert.deepEqual(drafts, [
      ["#######", "#@$.  #", "#     #", "## ## #", "#     #", "#######"],
      stored.board.split("\n"),
    ]);

    await alice.button("Drafts").tap();
    await alice.sees("2 of 20");
    await assertAccessible(page, "the drafts");
    await alice.button("Delete From the laptop").tap();
    await alice.button("Delete").tap();
    await alice.sees("1 of 20");
    assert.deepEqual(await storedDrafts(site), [drafts[0]]);
  },
  { bot: { library } },
);
