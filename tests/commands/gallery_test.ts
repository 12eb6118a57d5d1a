import assert from "node:assert/strict";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { Person, type Shown } from "../support/chat.ts";
import { create, gallery, openGalleryWorld, solve, titlesOn } from "../support/gallery.ts";
import { countingStore, fillGallery } from "../support/large_gallery.ts";
import { forget } from "../support/small_world.ts";
import { messagesOf, restoredStore } from "../support/stored_fixtures.ts";

const shows = async (answer: Promise<Shown>, words: RegExp) =>
  assert.match((await answer).text, words);

const ELSEWHERE = { guild_id: "501", channel_id: "601" };

async function rename(player: Person, page: Shown, title: string) {
  return player.submit(await player.press(page, "✏️"), [title], page);
}

Deno.test("the gallery lists a server's levels, newest or best liked first, and your own", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, cy } = chat;
  await shows(gallery(ann), /No levels here yet/);
  const first = await create(ann, "First", 1);
  await create(bob, "Second", 2);
  ann.extra = ELSEWHERE;
  await create(ann, "Abroad", 3);
  ann.extra = {};
  await solve(cy, first);
  await cy.press(first, "❤️");

  assert.deepEqual(titlesOn(await gallery(cy)), ["Second", "First"]);
  assert.deepEqual(titlesOn(await gallery(ann, "mine")), ["Abroad", "First"]);
  const liked = await gallery(bob, "liked");
  assert.deepEqual(titlesOn(liked), ["First", "Second"]);
  assert.ok(liked.private);
  assert.match(liked.text, /A level by Ann\nFirst[^]*#@\$ \.[^]*Par 2\n❤️ 1 · 1 tried · 1 solved/);
  await bob.press(liked, "Choose a level", [liked.find("Choose a level").options[1].value]);
  await shows(bob.press(liked, "Play"), /Second[^]*Moves 0/);

  ann.extra = { guild_id: undefined };
  assert.deepEqual(titlesOn(await gallery(ann)), ["Abroad", "First"]);
});

Deno.test("pages reach every level once, and lead back", async () => {
  await using chat = await openGalleryWorld();
  await fillGallery(chat.store, 25);
  for (const list of ["new", "liked"]) {
    const page = await gallery(chat.bob, list);
    const seen = titlesOn(page);
    while (!page.find("Next").disabled) seen.push(...titlesOn(await chat.bob.press(page, "Next")));
    assert.equal(seen.length, 25);
    assert.equal(new Set(seen).size, 25);
    const last = page.copy();
    assert.deepEqual(titlesOn(await chat.bob.press(page, "Previous")), seen.slice(10, 20));
    assert.deepEqual(titlesOn(await chat.bob.press(page, "Previous")), seen.slice(0, 10));
    assert.ok(page.find("Previous").disabled);
    assert.deepEqual(titlesOn(await chat.bob.press(last, "First page")), seen.slice(0, 10));
  }
});

Deno.test("withdrawing a page's only level shows the page before it", async () => {
  await using chat = await openGalleryWorld();
  const { ann } = chat;
  for (let number = 0; number < 11; number++) await create(ann, `Level ${number}`, number);
  const page = await ann.pressAll(await gallery(ann), "Next", "Withdraw…", "Withdraw it");
  assert.match(page.text, /^Withdrawn[^]*Level 10/);
  assert.equal(titlesOn(page).length, 10);
});

Deno.test("a player counts once, and only a solver who is not the maker can like", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, cy } = chat;
  const post = await create(ann, "Mine");
  await shows(cy.press(await cy.press(post, "❤️"), "Play this"), /Mine[^]*Moves 0/);
  await shows(cy.press(post, "❤️"), /Solve that level in this server first/);
  await solve(ann, post);
  await shows(ann.press(post, "❤️"), /your own level/);
  for (let times = 0; times < 2; times++) {
    await solve(bob, post);
    await shows(bob.press(post, "❤️"), /❤️ 1 · 3 tried · 2 solved/);
  }
  assert.match(post.text, /It can be solved/, "the post stays as it was");
  await shows(bob.press(await gallery(bob), "Liked"), /❤️ 0 · 3 tried/);

  await bob.press(post, "❤️");
  await forget(bob);
  await shows(gallery(cy), /❤️ 0 · 2 tried · 1 solved/);
  await solve(bob, post);
  await shows(bob.press(post, "❤️"), /❤️ 1 · 3 tried · 2 solved/);
});

Deno.test("a win offers ❤️ to whoever can like the level", async () => {
  await using chat = await openGalleryWorld();
  const post = await create(chat.ann, "Mine");
  assert.equal((await solve(chat.ann, post)).find("❤️"), undefined);
  assert.equal((await chat.bob.play("test/1", "rr")).find("❤️"), undefined);
  await shows(chat.bob.press(await solve(chat.bob, post), "❤️"), /❤️ 1/);
});

Deno.test("❤️ under a private win leaves the win in place", async () => {
  await using chat = await openGalleryWorld();
  await chat.makePrivate(true);
  const won = await solve(chat.bob, await create(chat.ann, "Mine"));
  assert.ok(won.private);
  await shows(chat.bob.press(won, "❤️"), /❤️ 1/);
  assert.match(won.text, /Bob solved it/);
});

Deno.test("a second tap on Like does not take the like back", async () => {
  await using chat = await openGalleryWorld();
  await solve(chat.bob, await create(chat.ann, "Mine"));
  const page = await gallery(chat.bob);
  chat.pace.ms = 300;
  await shows(chat.bob.pressAll(page, "❤️", "❤️"), /double tap[^]*❤️ 1/);
});

Deno.test("a crowd that plays and likes at once is counted exactly", async () => {
  await using chat = await openGalleryWorld({ limits: { answerByMs: 60_000 } });
  const post = await create(chat.ann, "Hit");
  const crowd = Array.from({ length: 30 }, (_, n) => new Person(chat, `${200 + n}`, `P${n}`));
  await Promise.all(crowd.map(async (player) => {
    await solve(player, post);
    await player.press(post, "❤️");
  }));
  await shows(gallery(chat.ann), /❤️ 30 · 30 tried · 30 solved/);
});

Deno.test("a maker renames a level, which keeps its counts and is found by its new name", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob } = chat;
  const post = await create(ann, "Old Name");
  await solve(bob, post);
  const page = await gallery(ann);
  await shows(rename(bob, page.copy(), "Stolen"), /not among your own/);
  await shows(rename(ann, page, "Crème Brûlée"), /Crème Brûlée[^]*1 solved/);
  await shows(bob.command("start", { level: "old name" }), /There is no level/);
  await shows(bob.command("start", { level: "creme brulee" }), /Crème Brûlée/);
  await shows(bob.press(post, "▶️"), /Crème Brûlée/);
  await shows(rename(ann, page, "Easy 12345"), /Easy \\#12345/);
});

Deno.test("`level` suggests levels from any word, tells namesakes apart, and stays in its server", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, cy } = chat;
  await create(ann, "Twin Peaks", 1);
  await create(bob, "Twin Peaks", 2);
  await create(bob, "Test 9", 3);
  const choices = await cy.complete("race", "level", "pea");
  assert.deepEqual(choices.map(({ name }) => name).sort(), [
    "Twin Peaks · A level by Ann",
    "Twin Peaks · A level by Bob",
  ]);
  const boards = new Set();
  for (const { value } of choices) boards.add((await cy.command("start", { level: value })).board);
  assert.equal(boards.size, 2);
  for (const name of ["start", "together", "race", "leaderboard"]) {
    await shows(cy.command(name, { level: choices[0].name }), /Twin Peaks/);
  }
  await shows(cy.command("start", { level: "test 9" }), /Test 9[^]*Moves 0/);

  cy.extra = ann.extra = ELSEWHERE;
  assert.deepEqual(await cy.complete("start", "level", "twin"), []);
  await shows(cy.command("start", { level: choices[0].value }), /deleted/);
  await shows(ann.command("start", { level: "twin peaks" }), /Twin Peaks/);
});

const TAKE_DOWNS = {
  withdrawn: async ({ ann }) => ann.pressAll(await gallery(ann), "Withdraw…", "Withdraw it"),
  removed: (chat) => chat.removeNewest(),
};

for (const [how, takeDown] of Object.entries(TAKE_DOWNS)) {
  Deno.test(`a ${how} level starts by no road, and its games live on`, async () => {
    await using chat = await openGalleryWorld();
    const { ann, bob, cy, admin } = chat;
    const post = await create(ann, "Gone");
    const page = await gallery(cy);
    const [{ value: address }] = await cy.complete("start", "level", "gone");
    const shared = await admin.press(await solve(admin, post), "📤");
    const own = await bob.press(post, "▶️");
    const together = await bob.command("together", { level: "gone" });
    const race = await bob.command("race", { level: "gone" });
    await bob.press(race, "Join");
    await takeDown(chat);

    const refused = /deleted it|removed that level|There is no level/;
    await shows(cy.press(post, "▶️"), refused);
    await shows(cy.press(page, "▶️"), refused);
    await shows(cy.press(shared, "Try this level"), refused);
    await shows(cy.press(race, "Join"), refused);
    for (const player of [ann, cy]) {
      for (const name of ["start", "together", "race"]) {
        for (const level of ["gone", address]) {
          await shows(player.command(name, { level }), refused);
        }
      }
      assert.deepEqual(await player.complete("start", "level", "gone"), []);
    }
    assert.deepEqual(titlesOn(await gallery(cy)), []);

    await shows(bob.press(await bob.press(own, "➡️"), "➡️"), /solved it/);
    await shows(bob.pressAll(await bob.press(race, "Join"), "➡️", "➡️"), /solved it/);
    await shows(cy.pressAll(together, "➡️", "➡️"), /solved it/);
  });
}

Deno.test("withdrawing asks first, reaches every server, and a new posting counts afresh", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob } = chat;
  await solve(bob, await create(ann, "Wide"));
  ann.extra = bob.extra = ELSEWHERE;
  const own = await gallery(ann, "mine");
  const post = await ann.press(own, "Post it here");
  assert.ok(!post.private && post.text.includes("Wide"));
  await shows(ann.press(own, "Post it here"), /just been posted/);
  await shows(ann.pressAll(own, "Withdraw…", "Go back"), /Wide/);
  assert.deepEqual(titlesOn(await gallery(bob)), ["Wide"]);

  const question = (await ann.press(own, "Withdraw…")).copy();
  await shows(bob.press(question, "Withdraw it"), /not among your own/);
  await ann.press(own, "Withdraw it");
  await shows(ann.press(question, "Withdraw it"), /not among your own/);
  assert.ok(!JSON.stringify(await chat.dump()).includes('"gallery"'), "no index entry is left");

  ann.extra = bob.extra = {};
  await bob.press(await create(ann, "Again"), "▶️");
  await shows(gallery(bob), /1 tried · 0 solved/);
});

Deno.test("a level from format 1 is its maker's own, who can post it here or withdraw it", async () => {
  await using chat = await openGalleryWorld({ store: await restoredStore("format_1") });
  const { ann, bob, cy } = chat;
  const { created } = await messagesOf("format_1");
  const playing = await bob.press(created, "Play this");
  assert.deepEqual(titlesOn(await gallery(bob)), []);
  const own = await gallery(ann, "mine");
  await ann.press(own, "Post it here");
  await cy.press(created, "Play this");
  await shows(gallery(bob), /Left[^]*1 tried/);
  await ann.pressAll(own, "Withdraw…", "Withdraw it");
  await shows(cy.press(created, "Play this"), /deleted it/);
  await shows(cy.press(await bob.pressAll(playing, "⬅️", "⬅️"), "Try it"), /deleted it/);
});

Deno.test("another's post of a board is playable, and the gallery keeps the first", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, cy, admin } = chat;
  await create(ann, "Original");
  const copy = await create(bob, "Copy");
  assert.ok(!copy.private);
  assert.match(copy.text, /already has this board[^]*A level by Bob\nCopy/);
  await shows(solve(cy, copy), /solved it!\nCopy/);
  await shows(cy.press(copy, "❤️"), /Ann\nOriginal[^]*❤️ 1 · 1 tried · 1 solved/);
  await cy.press(await cy.press(copy, "🚩"), "Report it");
  assert.deepEqual(titlesOn(await gallery(admin, "review")), ["Original"]);

  await shows(rename(bob, await gallery(bob, "mine"), "Mine now"), /Mine now/);
  await forget(bob);
  assert.deepEqual(titlesOn(await gallery(cy)), ["Original"]);
  await shows(gallery(cy), /❤️ 1/);
});

Deno.test("another's post of a board meets the server's rules", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, cy, admin } = chat;
  await create(ann, "Original");
  const copy = await create(bob, "Copy");
  const page = await chat.bar(bob);
  await shows(cy.press(copy, "▶️"), /removed that level/);
  await admin.press(page, "Let them post");

  await chat.needApproval();
  await shows(create(bob, "Unseen"), /already posted that board/);
  await shows(rename(bob, await gallery(bob, "mine"), "Unseen"), /Unseen/);
  await shows(admin.press(copy, "▶️"), /Original/);
  await chat.removeNewest();
  await shows(create(admin, "Unseen"), /removed that level/);
  await shows(cy.press(copy, "▶️"), /removed that level/);
  await create(ann, "Waiting", 1);
  await shows(create(admin, "Unseen", 1), /already posted that board/);
  assert.ok(!chat.channelShows(/Unseen/));
});

Deno.test("a page and a search read as much of 10,000 levels as of 30", async () => {
  const costs = [];
  for (const size of [30, 10_000]) {
    const { store, counts } = countingStore(await openKvStore(":memory:"));
    await using chat = await openGalleryWorld({ store });
    await fillGallery(store, size);
    counts.records = counts.lists = 0;
    for (const list of ["new", "liked", "mine"]) {
      assert.equal(titlesOn(await gallery(chat.ann, list)).length, 10);
    }
    for (const list of ["new", "liked"]) {
      await chat.ann.pressAll(await gallery(chat.ann, list), "Next", "Previous");
    }
    assert.equal((await chat.ann.complete("start", "level", "cave")).length, 10);
    costs.push({ ...counts });
  }
  assert.ok(costs[0].records > 100);
  assert.deepEqual(costs[1], costs[0]);
});
