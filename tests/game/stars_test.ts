import assert from "node:assert/strict";
import { starsFor } from "../../levels/level.ts";
import { libraryOf } from "../../levels/library.ts";
import { levels, openSmallWorld, SLOPPY } from "../support/small_world.ts";

Deno.test("each win in the manual's table earns the stars that it says", async () => {
  const manual = await Deno.readTextFile(new URL("../../docs/playing.md", import.meta.url));
  const rows = [...manual.matchAll(/^\| (★+) .*\| (\d+)\D+(\d+) +\|$/gm)];
  assert.equal(rows.length, 3);
  for (const [, stars, ...examples] of rows) {
    for (const pushes of examples) {
      assert.equal(starsFor(Number(pushes), { pushes: 3, proved: true }), stars.length, pushes);
    }
  }
});

Deno.test("a new best takes no stars away after par has fallen", async () => {
  const withPar = (pushes: number) => {
    const level = { ...levels[0], par: { pushes, proved: false } };
    return { library: libraryOf([{ id: "test", title: "Test", needs: 0, levels: [level] }]) };
  };
  await using chat = await openSmallWorld(withPar(4));
  await chat.ann.play("test/1", `ud${SLOPPY}`);
  await chat.restart(withPar(2));
  assert.match((await chat.ann.play("test/1", SLOPPY)).text, /New personal best/);
  assert.match((await chat.ann.command("stats")).text, /3\/3 ★/);
  assert.match((await chat.ann.command("leaderboard")).text, /Ann · 3 ★$/);
});

Deno.test("a best is the fewest pushes, then without help, then the fewest moves", async () => {
  await using chat = await openSmallWorld();
  const { ann, world } = chat;
  const isBest = async (moves: string) =>
    /New personal best/.test((await ann.play("test/1", moves)).text);
  await ann.play("test/1", SLOPPY);
  await ann.pressAll(await ann.command("start", { level: "test/1" }), "💡");
  assert.ok(await isBest("rr"), "fewer pushes, with help");
  world.now += 8 * 24 * 3_600_000;
  assert.ok(await isBest("ududrr"), "more moves, without help");
  assert.ok(await isBest("udrr"), "fewer moves");
  assert.ok(!await isBest(SLOPPY));
});
