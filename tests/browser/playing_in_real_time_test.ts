/// <reference lib="dom" />
/** The playing screen, in Chromium. */
import assert from "node:assert/strict";
import { lattice } from "../../bench/worst_boards.ts";
import { words as korean } from "../../bot/messages/web/play/ko.ts";
import { loadLibrary } from "../../levels/library.ts";
import { assertAccessible } from "../support/axe.ts";
import { testLibrary } from "../support/chat.ts";
import { sitDown } from "../support/player.ts";
import { actorOf, freshRequest, webTest } from "../support/web.ts";

/** It is 7 squares wide: `#. @$ #` is the middle one of three rows. Par is 3. */
const OTHER_SIDE = "lessons/2";
const PHONE = { viewport: { width: 360, height: 640 }, touch: true };
const SMALL = { viewport: { width: 640, height: 360 } };
const alice = actorOf("Alice");

const saved = async (site) => (await site.game.look(alice, "current", freshRequest())).view;

webTest(
  "a level is lost, rewound and won by keyboard alone, and every step is heard",
  async (site) => {
    const player = await sitDown(site, "Alice", { level: OTHER_SIDE, ...SMALL });
    await player.hears("The Other Side. 7 columns and 5 rows. You are at column 4, row 3.");
    await player.keys("ArrowUp");
    await player.hears("Moved up. You are at column 4, row 2.");
    await player.keys("w");
    await player.hears("Cannot go up: a wall is in the way.");
    await player.keys("z");
    await player.hears("Undone. You are at column 4, row 3.");
    await player.keys("Control+y s d");
    await player.hears("A box can no longer reach any goal. X rewinds.");
    await player.keys("x");
    await player.hears("Rewound.");
    await player.counts(0, 2);

    await player.keys("i");
    await player.sees("wall, goal, floor, you, box, floor, wall");
    await player.keys("ArrowLeft Escape");
    await player.page.locator("dialog").waitFor({ state: "detached" });
    await player.keys("Enter a a");
    await player.hears("goal. Column 2, row 3.");
    await player.counts(0, 2);
    await player.keys("Enter");
    await player.hears("You are at column 2, row 3.");

    await player.keys("r h");
    await player.hears("box. Column 5, row 3. Push the marked box left.");
    await player.keys("b g");
    await player.hears("goal. Column 2, row 3. Enter sends the box here.");
    await player.keys("Enter");
    await player.hears(/Solved!\s+3 of 3 stars\s+3 pushes, 7 moves\s+.*💡/s);
    assert.equal((await saved(site)).win.pushes, 3);
    await player.page.locator(".win:focus").waitFor();
    await player.keys("Enter");
    await player.sees("Round the Bend");
  },
);

webTest(
  "a finger swipes, taps to walk, taps or drags a box, and saves the picture",
  async (site) => {
    const player = await sitDown(site, "Alice", { level: OTHER_SIDE, ...PHONE });
    const { page } = player;
    const at = (column, row) => player.spot(7, column + 0.5, row + 0.5);
    const tap = ({ x, y }) => page.touchscreen.tap(x, y);
    await player.shows("woodEdge", await at(4, 2));

    await player.stroke(100, [await at(2, 3), await at(2, 0)]);
    await player.counts(0, 1);
    await tap(await at(5, 3));
    await player.counts(0, 5);
    await tap(await at(4, 2));
    await player.sees("Choose a dot");
    await player.shows("teal", await at(2, 2));
    // A box would be lost there, so it has no dot.
    await player.shows("floorDark", await at(5, 2));
    await tap(await at(3, 2));
    await player.counts(1, 7);
    await player.button("Undo").tap();
    await player.counts(0, 5);

    await player.stroke(600, [await at(4, 2), await at(4, 0)]);
    await player.counts(0, 5);
    await player.stroke(600, [await at(4, 2), await at(1, 2)]);
    await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
    await player.sees("First win, and your personal best");
    const download = page.waitForEvent("download");
    await player.button("Share").tap();
    const png = await Deno.readFile(await (await download).path());
    assert.equal(new TextDecoder().decode(png.slice(1, 4)), "PNG");
  },
);

webTest(
  "the timeline plays on from any push, and par counts as help only once agreed to",
  async (site) => {
    const player = await sitDown(site, "Alice", { level: OTHER_SIDE, ...SMALL });
    const slider = player.page.getByRole("slider");
    await player.keys("w d d s a a t");
    await slider.fill("1");
    await player.counts(1, 5);
    assert.equal(await player.button("Par").count(), 0, "not before a win");
    await player.keys("Escape");
    await player.counts(2, 6);
    await player.keys("t ArrowLeft Enter");
    await player.counts(1, 5);
    await player.sees("Saved");
    assert.equal((await saved(site)).state.moves, 5);

    await player.keys("a a");
    await player.sees("First win");
    await player.button("Replay").click();
    await player.button("Par").click();
    await player.sees("That counts as help.");
    await player.button("Cancel").click();
    await player.button("Your best").click();
    await player.page.getByRole("button", { name: "Your best", pressed: true }).waitFor();
    await slider.fill("2");
    await player.button("Play from here").click();
    await player.keys("a");
    await player.hears(/Personal best: 3 pushes, 7 moves$/);

    await player.keys("t");
    await player.button("Par").click();
    await player.button("Watch anyway").click();
    await player.page.getByRole("button", { name: "Par", pressed: true }).waitFor();
    await player.counts(3, 7);
    await player.keys("ArrowLeft");
    await player.button("Play from here").click();
    await player.keys("a");
    await player.sees(/marked 💡/);
  },
);

webTest("a win above par asks how much shorter, and watching that is help", async (site) => {
  const player = await sitDown(site, "Alice", { level: OTHER_SIDE, ...PHONE });
  await player.keys("w s w d d s a a a");
  await player.button("Shorter?").click();
  await player.sees("3 pushes, 7 moves (±0, −2)");
  await assertAccessible(player.page);
  await player.button("Show 3 pushes, 7 moves").click();
  await player.page.getByRole("button", { name: "Shorter", pressed: true }).waitFor();
  await player.counts(3, 7);
  await player.keys("ArrowLeft");
  await player.button("Play from here").click();
  await player.keys("a");
  await player.sees(/marked 💡/);
  assert.equal(await player.button("Shorter?").count(), 0);
});

webTest("playing on from an imported solution, or from that win, earns nothing", async (site) => {
  const level = (await loadLibrary()).shipped[0].levels[1];
  const pack = { title: "Mine", levels: [level], plays: [{ solutions: [level.solution] }] };
  const begun = await site.game.importPack(alice, "player", () => pack, freshRequest());
  const { uid } = (await begun.finish()).pack;
  await (await site.game.acceptOffer(alice, uid, freshRequest())).finish();

  const player = await sitDown(site, "Alice", { level: OTHER_SIDE, ...PHONE });
  async function finishFromTimeline() {
    await player.counts(3, 7);
    await player.keys("ArrowLeft");
    await player.button("Play from here").click();
    await player.sees(/Resumed from your file/);
    await player.keys("a");
    await player.sees(/kept as an imported solution/);
  }
  await player.keys("t");
  await player.button("Imported").click();
  await player.button("Watch anyway").click();
  await finishFromTimeline();
  await player.keys("t");
  await finishFromTimeline();
  await player.keys("r w d d s a a a");
  await player.sees(/First win/);
});

webTest("the screen says what is saved, and when the game has moved elsewhere", async (site) => {
  const player = await sitDown(site, "Alice", { level: OTHER_SIDE, ...SMALL });
  let isCut = true;
  await player.page.route("**/api/save", (route) => isCut ? route.abort() : route.continue());
  await player.keys("w d");
  await player.counts(0, 2);
  await player.page.locator(".status", { hasText: "Offline: not saved yet" }).waitFor();
  const { ref } = await saved(site);
  await site.game.act(alice, ref, { kind: "step", direction: "l" }, freshRequest());
  isCut = false;
  await player.sees("played somewhere else, so here it is as saved. Your last 2 presses");
  await player.counts(0, 1);
  await player.page.locator(".status", { hasText: /^\s*Saved\s*$/ }).waitFor();
});

webTest("a shared board names who moved, and a race shows the others' progress", async (site) => {
  const { game } = site;
  const { view } = await game.open(alice, { mode: "together", level: OTHER_SIDE }, freshRequest());
  const { seen: _, ...shared } = view.ref;
  const bob = await sitDown(site, "Bob", { game: shared, ...SMALL });
  const carol = { ...actorOf("Carol"), name: "<i>Carol</i>" };
  const tagged = bob.page.locator(".board b", { hasText: "<i>Carol</i>" }).waitFor();
  await game.act(carol, shared, { kind: "step", direction: "u" }, freshRequest());
  await tagged;
  await bob.hears("<i>Carol</i> moved last. You are at column 4, row 2.");
  await bob.keys("r");
  await bob.sees("Only whoever started this board");
  await bob.counts(0, 1);

  const { scope } = await game.startRace(alice, OTHER_SIDE, freshRequest());
  const join = async (actor) =>
    (await game.open(actor, { mode: "race", scope }, freshRequest())).view.ref;
  const [hers, his] = [await join(alice), await join(actorOf("Bob"))];
  await bob.page.goto(await site.link("Bob", { game: his }));
  await game.act(alice, hers, { kind: "type", text: "urrdll" }, freshRequest());
  await bob.page.locator(".runners li", { hasText: /Alice\s*2 pushes/ }).waitFor();
  await bob.counts(0, 0);
  await assertAccessible(bob.page, "a race");
  await bob.page.reload();
  await bob.sees("Race · Lessons 2/10");
  await bob.sees(/Ends at .+, in (60|59) minutes/);
});

webTest("a large level starts close up, pans, pinches and follows the player", async (site) => {
  const player = await sitDown(site, "Alice", { level: "test/1", ...PHONE, reducedMotion: true });
  const start = await player.corner();
  const beside = (dx) => ({ x: start.middle.x + dx, y: start.middle.y + 20 });
  await player.stroke(800, [beside(100), beside(-20)]);
  assert.equal(Math.round((await player.corner()).x - start.x), -120);
  await player.counts(0, 0);
  await player.stroke(100, [beside(0), beside(60)]);
  await player.counts(0, 1);
  assert.equal((await player.corner()).x, start.x, "back at the player");

  await player.stroke(400, [beside(-160), beside(-10)], [beside(160), beside(10)]);
  await player.page.locator("[aria-label='Zoom out'][aria-disabled]").waitFor();
  await player.shows("floor", await player.spot(50, 48.5, 48.5));
  await player.button("Zoom in").tap();
  await player.page.locator(".board.cropped").waitFor();
}, { bot: { library: testLibrary(lattice(50, 10)) } });

webTest(
  "nothing sounds until it is switched on, and reduced motion has no confetti",
  async (site) => {
    function countNotesAndScraps() {
      const counts = globalThis.counts = { notes: 0, scraps: 0 };
      const [{ start }, { animate }] = [OscillatorNode.prototype, Element.prototype];
      OscillatorNode.prototype.start = function (when) {
        counts.notes++;
        start.call(this, when);
      };
      Element.prototype.animate = function (...args) {
        counts.scraps++;
        return animate.apply(this, args);
      };
    }
    const prepare = (page) => page.addInitScript(countNotesAndScraps);
    const options = { level: "lessons/1", ...SMALL, reducedMotion: true, prepare };
    const player = await sitDown(site, "Alice", options);
    const { page } = player;
    await player.keys("d d d");
    await player.sees("First win");
    assert.deepEqual(await page.evaluate(() => counts), { notes: 0, scraps: 0 });

    await page.emulateMedia({ reducedMotion: "no-preference" });
    await player.button("Menu").click();
    await page.getByRole("switch", { name: "Sounds" }).check();
    await page.getByRole("switch", { name: "Arrow buttons" }).check();
    await page.reload();
    await player.button("Again").click();
    for (let step = 0; step < 3; step++) await player.button("right").click();
    await page.waitForFunction(() => counts.notes > 5 && counts.scraps > 20);
    const before = await page.evaluate(() => counts.notes);
    assert.ok(before < 20, "the music has its own switch");
    await player.keys("m m");
    assert.ok(await page.evaluate(() => counts.notes) > before + 50);
  },
);

webTest("axe finds nothing in play, in a dialog, in a win or in the timeline", async (site) => {
  const player = await sitDown(site, "Alice", { level: OTHER_SIDE, ...PHONE, locale: "ko" });
  const { page } = player;
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
  await player.keys("d");
  await player.sees(korean.deadEnds.dead_square);
  await assertAccessible(page, "a lost position");
  await player.button(korean.actions.menu).click();
  await assertAccessible(page, "the menu");
  await player.button(korean.actions.help).click();
  await player.sees(korean.help.send);
  await assertAccessible(page, "the help");
  await player.keys("Escape z b g Enter");
  await page.getByRole("img", { name: korean.win.stars(3) }).waitFor();
  await assertAccessible(page, "a win");
  await player.keys("t");
  await player.button(korean.timeline.sources.par).waitFor();
  await assertAccessible(page, "the timeline");
});

webTest(
  "every button is whole, and clear of the board and the safe areas, at every size",
  async (site) => {
    const player = await sitDown(site, "Alice", { level: OTHER_SIDE, reducedMotion: true });
    const { page } = player;
    function misplaced(inset) {
      document.documentElement.style.setProperty("--discord-safe-area-inset-top", `${inset}px`);
      const board = document.querySelector(".board").getBoundingClientRect();
      return [...document.querySelectorAll("main button")].filter((button) => {
        const { left, top, right, bottom, width } = button.getBoundingClientRect();
        const isOver = left < board.right && right > board.left && top < board.bottom &&
          bottom > board.top;
        const isOut = left < 0 || top < inset || right > innerWidth || bottom > innerHeight;
        const isShown = button.checkVisibility({ visibilityProperty: true });
        return isShown &&
          (isOver || isOut || width < 24 || button.scrollWidth > button.clientWidth);
      }).map((button) => button.ariaLabel ?? button.textContent);
    }
    const states = [["d", "Rewind"], ["z b g Enter", "Share"], ["t", "Par"]];
    for (const [keys, button] of states) {
      await player.keys(keys);
      await player.button(button).waitFor();
      for (
        const [width, height, inset] of [[360, 640, 40], [640, 360, 20], [320, 180, 0], [
          1280,
          800,
          0,
        ]]
      ) {
        await page.setViewportSize({ width, height });
        assert.deepEqual(
          await page.evaluate(misplaced, inset),
          [],
          `${button} at ${width}x${height}`,
        );
      }
    }
  },
);
