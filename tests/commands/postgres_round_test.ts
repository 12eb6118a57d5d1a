import assert from "node:assert/strict";
import { openPostgresStore } from "../../bot/store/postgres_store.ts";
import { create, gallery, openGalleryWorld, solve, titlesOn } from "../support/gallery.ts";
import { skipWithoutPostgres, startPostgres } from "../support/postgres.ts";
import { forget, HOUR } from "../support/small_world.ts";

Deno.test("a server's life on PostgreSQL", { ignore: skipWithoutPostgres() }, async (t) => {
  await using server = await startPostgres();
  const store = await openPostgresStore(server.url);
  await using chat = await openGalleryWorld({ store, limits: { answerByMs: 60_000 } });
  const { ann, bob, cy, admin, world } = chat;

  await t.step("levels are posted, liked, paged, found, reported and removed", async () => {
    const post = await create(ann, "Crème 100% 仓库");
    for (let number = 1; number <= 10; number++) await create(ann, `Level ${number}`, number);
    await Promise.all([bob, cy].map(async (each) => each.press(await solve(each, post), "❤️")));
    assert.match((await gallery(bob, "liked")).text, /Crème[^]*❤️ 2 · 2 tried · 2 solved/);
    const page = await bob.pressAll(await gallery(bob), "Next");
    assert.deepEqual(titlesOn(page), ["Crème 100% 仓库"]);
    assert.equal(titlesOn(await bob.press(page, "Previous"))[0], "Level 10");
    assert.equal((await bob.complete("start", "level", "仓")).length, 1);

    await bob.pressAll(page, "🚩", "Report it");
    await admin.pressAll(await gallery(admin, "review"), "Remove…", "Remove it");
    assert.equal(titlesOn(await gallery(bob))[0], "Level 9");
  });

  await t.step("a race's message follows it to its final result", async () => {
    const race = await ann.command("race", { level: "level 3" });
    await Promise.all([ann, cy].map((each) => each.press(race, "Join")));
    await bob.pressAll(await bob.press(race, "Join"), "➡️", "➡️");
    await chat.bot.followRaces();
    assert.match(race.board, /^🥇 Bob · 2 pushes/);
    world.now += HOUR;
    await chat.bot.followRaces();
    assert.match(race.text, /Cy · did not finish[^]*Final result/);
  });

  await t.step("forget leaves no name or id", async () => {
    for (const player of [ann, bob]) {
      await player.pressAll(await player.command("daily"), "➡️", "➡️");
      await chat.bar(player);
      await chat.unrank(player);
      assert.ok(await chat.mentions(player));
      await forget(player);
      assert.ok(!await chat.mentions(player));
    }
    assert.deepEqual(titlesOn(await gallery(cy)), []);
  });
});
