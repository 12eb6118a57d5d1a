import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { en } from "../../bot/messages/en.ts";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { boardFrom } from "../../engine/board.ts";
import { toLevel } from "../../levels/level.ts";
import type { Shown } from "../support/chat.ts";
import {
  boardNumber,
  create,
  gallery,
  openGalleryWorld,
  solve,
  titlesOn,
} from "../support/gallery.ts";
import { DAY, forget, ROOMS } from "../support/small_world.ts";
import { messagesOf, restoredStore } from "../support/stored_fixtures.ts";

const shows = async (answer: Promise<Shown>, words: RegExp) =>
  assert.match((await answer).text, words);

const IN_DM = { guild_id: undefined, channel_id: "700" };

Deno.test("everybody, one role or nobody may post, and an open form is checked again", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob } = chat;
  const form = await bob.command("create");
  await shows(chat.allowRole("77"), /Who may post levels: <@&77>/);
  ann.roles = ["76", "77"];
  await shows(create(ann, "Allowed", 1), /A level by Ann/);
  await shows(bob.command("create"), /Only members with the role <@&77>/);
  const refused = await bob.submit(form, [boardNumber(2), "Late"]);
  assert.ok(refused.private && refused.find("Edit"));
  await chat.allow("nobody");
  await shows(create(ann, "No", 3), /lets nobody post/);
  await chat.allow("everybody");
  await create(bob, "Open", 2);
  assert.deepEqual(titlesOn(await gallery(bob)), ["Open", "Allowed"]);
});

Deno.test("a bar that comes while the solver runs stops the post", async () => {
  await using chat = await openGalleryWorld();
  const gate = Promise.withResolvers();
  chat.world.gate = gate.promise;
  const pending = create(chat.ann, "Slow");
  while (!(await chat.dump()).some(({ key }) => key[2] === "profile")) await sleep(1);
  await chat.bar(chat.ann);
  gate.resolve();
  await shows(pending, /barred you/);
  assert.deepEqual(titlesOn(await gallery(chat.bob)), []);
});

Deno.test("a browser session keeps the player's roles, and meets the same rules", async () => {
  await using chat = await openGalleryWorld();
  const { game } = chat.bot;
  await chat.allowRole("77");
  let requests = 0;
  async function post(roleIds: string[]) {
    const actor = { id: "101", name: "Ann", guildId: "500", moderator: false, roleIds };
    const { link } = await game.makeLink({ actor, locale: "en-US" }, { id: `${++requests}` });
    const { session } = await game.useLink(link, { id: `${++requests}` });
    const guest = await game.findSession(session);
    const level = toLevel({ board: boardFrom(boardNumber(0)), recordings: [] }, false);
    const begun = await game.createLevel(guest.actor, level, { id: `${++requests}` });
    return ("finish" in begun ? await begun.finish() : begun).problem?.code;
  }
  assert.equal(await post([]), "needs_role");
  assert.equal(await post(["77"]), undefined);
});

Deno.test("a level waits unseen for approval, and is then posted once", async () => {
  const sent = [];
  const postToChannel = (
    channel,
    { data },
  ) => (sent.push([channel, data]), Promise.resolve("sent"));
  await using chat = await openGalleryWorld({ postToChannel });
  const { ann, bob, admin } = chat;
  await chat.needApproval();
  await shows(create(ann, "Patient"), /once a moderator approves/);
  assert.deepEqual(titlesOn(await gallery(bob)), []);
  await shows(bob.command("start", { level: "patient" }), /There is no level/);
  const own = await gallery(ann, "mine");
  await shows(bob.press(own.copy(), "▶️"), /waiting for a moderator/);
  await solve(ann, own);
  await shows(ann.command("share"), /out of the channel/);
  await shows(ann.command("together", { level: "patient" }), /out of the channel/);
  assert.ok(!chat.channelShows(/Patient/));

  await shows(admin.admin(), /Waiting or reported: 1/);
  const queue = await admin.press(await chat.page("Levels"), "Review");
  const stale = queue.copy();
  await admin.press(queue, "Approve");
  await shows(admin.press(stale, "Approve"), /has changed/);
  assert.deepEqual(sent.map(([channel, { embeds }]) => [channel, embeds[0].title]), [
    ["600", "Patient"],
  ]);
  assert.ok(!(await bob.press(await gallery(bob), "▶️")).private);
  await shows(create(admin, "A manager's", 1), /A level by Mod/);
});

Deno.test("a slow verdict, which may quote the paste, is private where levels wait", async () => {
  await using chat = await openGalleryWorld();
  await chat.needApproval();
  const form = await chat.ann.command("create");
  const gate = Promise.withResolvers();
  chat.world.gate = gate.promise;
  const { callback, later } = await chat.router(chat.ann.payload(5, {
    custom_id: form.data.custom_id,
    components: [{ component: { custom_id: "board", value: boardNumber(0) } }],
  }));
  assert.deepEqual(callback, { type: 5, data: { flags: 64 } });
  gate.resolve();
  await later({ editOriginal: ({ data }) => assert.match(data.content, /moderator approves/) });
});

Deno.test("a new name waits too, and an approval holds only for the name that was seen", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, admin } = chat;
  const post = await create(ann, "Kind");
  await chat.needApproval();
  const own = await gallery(ann, "mine");
  const rename = async (title) => ann.submit(await ann.press(own, "✏️"), [title], own);
  await rename("Kinder");
  await shows(bob.press(post, "▶️"), /waiting for a moderator/);
  const queue = await gallery(admin, "review");
  await rename("Rude");
  await shows(admin.press(queue, "Approve"), /has changed[^]*Rude/);
  assert.deepEqual(titlesOn(await gallery(bob)), []);
  await admin.press(queue, "Approve");

  ann.extra = IN_DM;
  await rename("Ruder");
  await shows(bob.press(post, "▶️"), /\nRude\n/);
});

Deno.test("a report counts once, reaches only moderators, and can be dismissed", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, cy, admin } = chat;
  const post = await create(ann, "Doubtful");
  const report = async (player) => player.press(await player.press(post, "🚩"), "Report it");
  await bob.press(await bob.press(post, "🚩"), "Go back");
  assert.deepEqual(titlesOn(await gallery(admin, "review")), []);
  for (const player of [bob, bob, cy]) await shows(report(player), /Reported/);
  assert.doesNotMatch((await gallery(ann)).text, /report/);
  const queue = await gallery(admin, "review");
  assert.match(queue.text, /2 reports/);
  await forget(cy);
  await shows(gallery(admin, "review"), /1 report\b/);
  await admin.press(queue, "Dismiss reports");
  await forget(bob);
  await shows(gallery(admin, "review"), /No level is waiting/);
  await report(cy);
  await shows(gallery(admin, "review"), /1 report\b/);
});

Deno.test("a removed board stays out until it is restored, whatever its maker does", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, admin } = chat;
  const post = await create(ann, "Bad");
  await solve(bob, post);
  await chat.removeNewest();
  await shows(bob.command("share"), /out of the channel/);
  await shows(gallery(ann, "mine"), /Removed by a moderator/);
  await admin.press(await gallery(admin, "removed"), "Restore");
  await shows(gallery(bob), /Bad[^]*1 solved/);

  await chat.removeNewest();
  await forget(ann);
  assert.ok(!await chat.mentions(ann));
  for (const player of [ann, bob]) await shows(create(player, "Back"), /removed that level/);
  await bob.import(boardNumber(0), { filename: "smuggled.xsb" });
  assert.ok((await bob.command("start", { level: "smuggled/1" })).private);
});

Deno.test("removing a copy of a shipped level leaves the shipped level alone", async () => {
  await using chat = await openGalleryWorld();
  await chat.ann.submit(await chat.ann.command("create"), [ROOMS[0], "Rude"]);
  await chat.removeNewest();
  const won = await chat.bob.play("test/1", "rr");
  assert.ok(!won.private);
  await shows(chat.cy.press(won, "Try it"), /Room 1/);
});

const RESTRICTIONS = {
  "a barred player's": (chat) => chat.bar(chat.ann),
  "a waiting player's": (chat) => chat.needApproval(),
  "a roleless player's": (chat) => chat.allowRole("77"),
};

for (const [whose, restrict] of Object.entries(RESTRICTIONS)) {
  Deno.test(`${whose} words reach the channel by no other road`, async () => {
    await using chat = await openGalleryWorld();
    const { ann, bob, admin } = chat;
    const listed = await create(ann, "Fine", 1);
    const earlier = await ann.press(listed, "▶️");
    const shipped = await ann.command("start", { level: "test/1" });
    await admin.import(`${boardNumber(5)}\nTitle: Ours`, { filename: "club.sok", server: true });
    await restrict(chat);

    ann.extra = IN_DM;
    await create(ann, "Insult", 2);
    await solve(ann, await create(ann, "Insult on a listed board", 1));
    await ann.import(`${ROOMS[0]}\nTitle: Insult too`, { filename: "Insults.sok" });
    await ann.command("start", { level: "insults/1" });
    ann.extra = {};
    await ann.press(earlier, earlier.rows.flat().find(({ disabled }) => !disabled));
    await ann.press(shipped, "▶️");
    for (const level of ["insult", "insults/1"]) {
      await shows(ann.command("start", { level, private: false }), /Insult/);
      // Off the known solution, a hint takes a search and is answered later.
      await ann.command("move", { moves: "rdrrull" });
      assert.equal((await ann.command("hint")).type, 5);
      for (const name of ["reset", "hint", "quit", "start"]) await ann.command(name);
      await shows(ann.command("move", { moves: "rr" }), /solved it/);
      await shows(ann.command("share"), /out of the channel/);
      assert.ok((await ann.command("share", { replay: true })).private);
      for (const name of ["together", "race"]) {
        await shows(ann.command(name, { level }), /out of the channel/);
      }
      await ann.command("leaderboard", { level });
    }
    assert.ok(!chat.channelShows(/insult/i));

    for (const level of ["test/2", "server-club/1", "fine"]) {
      assert.ok(!(await ann.play(level, "rr")).private, level);
      await shows(ann.command("share"), /solved it/);
    }
    await shows(bob.press(listed, "▶️"), /Fine/);
  });
}

Deno.test("a post from format 1 stops working while its maker is barred", async () => {
  await using chat = await openGalleryWorld({ store: await restoredStore("format_1") });
  const { created } = await messagesOf("format_1");
  const page = await chat.bar(chat.ann);
  await shows(chat.bob.press(created, "Play this"), /removed that level/);
  await chat.admin.press(page, "Let them post");
  await shows(chat.bob.press(created, "Play this"), /Left/);
});

Deno.test("Next on a shared board leaves the pack of a starter who has been barred", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob } = chat;
  await ann.import(`${boardNumber(1)}\nTitle: Mild\n\n${boardNumber(2)}\nTitle: Insult`);
  const won = await bob.pressAll(await ann.command("together", { level: "mild" }), "➡️", "➡️");
  await chat.bar(ann);
  await shows(bob.press(won, "Next"), /Random/);
});

Deno.test("a bar holds in one server, outlasts forget without naming the player, and can be undone", async () => {
  await using chat = await openGalleryWorld();
  const { ann, admin } = chat;
  await create(ann, "Before");
  await shows(chat.bar(ann), /Barred from posting levels\n<@101>/);
  const own = await gallery(ann);
  await shows(ann.submit(await ann.press(own, "✏️"), ["After"], own), /barred you/);
  ann.extra = { guild_id: "501" };
  await shows(create(ann, "Abroad", 1), /A level by Ann/);
  ann.extra = {};

  const stays = /stay, under a hash of your id: any bar or removal from the standings/;
  const question = await ann.command("forget");
  assert.match(question.text, stays);
  await shows(ann.press(question.copy(), "Delete everything"), stays);
  await shows(ann.press(question, "Keep it"), stays);
  assert.ok(!await chat.mentions(ann));
  await shows(create(ann, "Again"), /barred you/);
  const page = await chat.about(ann);
  assert.match(page.text, /1 not shown/);
  await admin.press(page, "Let them post");
  await shows(create(ann, "Again"), /A level by Ann/);
});

Deno.test("a player who is off the standings is on none, for later wins too, until it is undone", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, admin } = chat;
  await ann.play("test/1", "rr");
  await chat.unrank(ann);
  const ranks = [];
  for (const player of [ann, bob]) {
    await player.play("test/1", "rr");
    await player.play("test/2", "rr");
    ranks.push(
      (await player.pressAll(await player.command("daily"), "➡️", "➡️")).text.includes(
        en.contest.rank(1),
      ),
    );
  }
  assert.deepEqual(ranks, [false, true]);
  const boards = [{}, { level: "test/1" }, { level: "test/2" }, { board: "daily" }, {
    board: "week",
  }];
  for (const which of boards) {
    assert.match((await bob.command("leaderboard", which)).board, /^🥇 Bob[^\n]*$/);
  }
  await admin.press(await chat.about(ann), "Put back on the standings");
  for (const which of boards) {
    assert.match((await bob.command("leaderboard", which)).board, /^🥇 Ann.*\n🥈 Bob/);
  }
});

Deno.test("a second tap neither imposes a sanction nor lifts it", async () => {
  await using chat = await openGalleryWorld();
  const { ann, admin, pace } = chat;
  for (
    const [ask, confirm] of [["Bar from posting…", "Bar them"], [
      "Take off the standings…",
      "Take them off",
    ]]
  ) {
    const page = await chat.about(ann);
    const tapTwice = async (label: string) => {
      const below = page.rows.length - page.rows.findIndex(([first]) => first.label === label);
      pace.ms = 2000;
      await admin.press(page, label);
      pace.ms = 300;
      await admin.press(page, page.rows.at(-below)[0]);
    };
    await tapTwice(ask);
    assert.ok(page.find(ask), "the question was cancelled");
    await admin.press(page, ask);
    await tapTwice(confirm);
  }
  await shows(chat.about(ann), /posting levels\n<@101>\nOff the standings\n<@101>/);
});

Deno.test("every control is refused once its presser has lost Manage Server", async () => {
  await using chat = await openGalleryWorld();
  const { ann, admin } = chat;
  await chat.needApproval();
  await create(ann, "Waiting");
  await chat.unrank(ann);
  const screens = [
    await admin.admin(),
    await chat.page("Channels"),
    await chat.page("Levels"),
    await chat.about(ann),
    await admin.press(await chat.about(ann), "Bar from posting…"),
    await gallery(admin, "review"),
    await admin.press(await gallery(admin, "review"), "Remove…"),
  ];
  const data = async () => (await chat.dump()).filter(({ key }) => key[0] !== "receipt");
  const before = await data();
  admin.permissions = "8192";
  let pressed = 0;
  for (const screen of screens) {
    for (const control of screen.rows.flat()) {
      if (/^1:(play:|gallery(~|:new))/.test(control.custom_id)) continue;
      const values = control.type === 2 ? [] : [control.options?.[0].value ?? "101"];
      await shows(admin.press(screen.copy(), control, values), /needs the Manage Server/);
      pressed++;
    }
  }
  assert.ok(pressed > 20);
  assert.deepEqual(await data(), before);
});

Deno.test("every menu of the panel still says what it sets once that is set", async () => {
  await using chat = await openGalleryWorld();
  const { admin } = chat;
  await chat.keepPublicTo(["600"]);
  const panel = await admin.press(await admin.admin(), "Channel for the daily post", ["600"]);
  const pages = [
    panel,
    await chat.allowRole("77"),
    await chat.needApproval(),
    await chat.about(admin),
  ];
  for (const menu of pages.flatMap(({ rows }) => rows.flat()).filter(({ type }) => type !== 2)) {
    assert.ok(!menu.default_values?.length, menu.placeholder);
    assert.match(menu.options?.find((each) => each.default).label ?? "levels", /levels|post/i);
  }
  assert.match((await chat.page("Channels")).text, /^Channels for public games.*\n<#600>$/);
});

Deno.test("the panel counts this week's players and wins, from Monday", async () => {
  await using chat = await openGalleryWorld();
  const { ann, bob, cy, admin, world } = chat;
  await ann.play("test/1", "rr");
  await ann.pressAll(await ann.command("daily"), "➡️", "➡️");
  await bob.command("start");
  cy.extra = { guild_id: "501" };
  await cy.play("test/1", "rr");
  world.now += 6 * DAY;
  await shows(admin.admin(), /This week: 2 players · 2 wins/);
  await forget(bob);
  await shows(admin.admin(), /This week: 1 player · 2 wins/);
  world.now += DAY;
  await ann.play("test/2", "rr");
  await shows(admin.admin(), /This week: 1 player · 1 win\b/);
  await forget(ann);
  assert.ok(!await chat.mentions(ann) && !await chat.mentions(bob));
});

Deno.test("no commit of the gallery checks more than KV Connect's ten keys", async () => {
  const inner = await openKvStore(":memory:");
  let most = 0;
  const commit = (changes) => (most = Math.max(most, changes.checks.length), inner.commit(changes));
  await using chat = await openGalleryWorld({ store: { ...inner, commit } });
  const { ann, bob } = chat;
  for (let server = 0; server < 12; server++) {
    ann.extra = { guild_id: `${511 - server}` };
    await create(ann, "Everywhere");
  }
  await bob.press(await solve(bob, await gallery(bob)), "❤️");
  const race = await bob.command("race", { level: "everywhere" });
  await ann.pressAll(await ann.press(race, "Join"), "➡️", "➡️");
  const won = await ann.pressAll(
    await bob.command("together", { level: "everywhere" }),
    "➡️",
    "➡️",
  );
  await ann.press(won, "Next");
  await ann.pressAll(await ann.command("daily"), "➡️", "➡️");
  await shows(ann.pressAll(await gallery(ann), "Withdraw…", "Withdraw it"), /Withdrawn/);
  assert.ok(!(await chat.dump()).some(({ key }) => key[2] === "exhibit"));
  assert.ok(most >= 6 && most <= 10, `${most} checks`);
});
