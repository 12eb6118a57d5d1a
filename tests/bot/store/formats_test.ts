/** Stores that earlier releases wrote, opened by this one. */
import assert from "node:assert/strict";
import { parseButtonId } from "../../../bot/discord/button_id.ts";
import { gameArgs } from "../../../commands/game_id.ts";
import type { Entry, Store } from "../../../bot/store/store.ts";
import { FORMAT_VERSION } from "../../../game/records/format.ts";
import { library, MONDAY } from "../../fixtures/stores/world.ts";
import { openChat, type Shown } from "../../support/chat.ts";
import { messagesOf, restoredStore } from "../../support/stored_fixtures.ts";

/** Takes each key that is read out of `unread`. A listing to migrate or forget is not reading. */
function watch(store: Store, unread: Set<string>): Store {
  const note = <T extends (Entry | undefined)[]>(entries: T) => {
    for (const entry of entries) if (entry) unread.delete(entry.key.join());
    return entries;
  };
  return {
    ...store,
    get: (keys) => store.get(keys).then(note),
    list: (prefix, page) =>
      /^(race|together|guild|player(,\d+)?)$/.test(prefix.join())
        ? store.list(prefix, page)
        : store.list(prefix, page).then(note),
  };
}

for (let format = 1; format <= FORMAT_VERSION; format++) {
  Deno.test(`every record and button of format ${format} still works`, async () => {
    const store = await restoredStore(`format_${format}`);
    const unread = new Set((await store.list([], { limit: 500 })).map(({ key }) => key.join()));
    // A group game's members are read only when it ends, by which time these have been forgotten.
    for (const key of unread) if (/^(format|member,)/.test(key)) unread.delete(key);
    await using chat = await openChat({
      store: watch(store, unread),
      library: library(),
      now: () => MONDAY + 1_800_000,
    });
    const { ann, bob } = chat;
    ann.permissions = "32";
    const old = await messagesOf(`format_${format}`);
    const shows = async (answer: Promise<Shown>, words: RegExp) =>
      assert.match((await answer).text, words);

    await shows(ann.command("share"), /Race/);
    for (const won of [old.won, old.imported]) await shows(ann.press(won, "📤"), /solved it/);
    await shows(ann.press(old.long, "↩️"), /♀[^]*Moves 4000 /);
    await shows(ann.press(old.hinted, "💡"), /Push box 1 right/);
    await shows(ann.press(old.won, "⏭️"), /Room 2/);
    await shows(ann.press(old.imported, "🔄"), /Moves 0.*Par 1/);
    await shows(ann.press(old.daily, "📤"), /Daily 2027-01-04/);
    await shows(ann.press(old.racing, "🔄"), /Moves 0/);
    await shows(ann.press(old.racing, "➡️"), /Personal best: 1 push/);
    for (const contest of [old.daily, old.racing]) {
      const [ref] = gameArgs.parse(parseButtonId(contest.find("🔄").custom_id).args);
      const actor = { id: ann.id, name: ann.name, moderator: false };
      assert.ok((await chat.bot.game.showSolution(actor, ref, "best", { id: "1" })).ok);
    }
    await shows(ann.press(old.race, "Refresh"), /🥇 Ann · 1 push/);
    await shows(ann.press(old.together, "➡️"), /Ann moved last[^]*Moves 2/);
    if (format > 1) {
      await shows(ann.press(old.shorter, "💡"), /2 pushes, 2 moves/);
      await shows(ann.play("room/1", "udrr"), /New best by moves/);
      await shows(ann.command("leaderboard", { level: "room/1" }), /20 moves/);
      await shows(ann.press(old.offer, "Count them as mine"), /solutions to 1 level/);
      await shows(ann.command("start", { level: "moved/2" }), /Moves 1 /);
      await shows(bob.command("share"), /Left/);
      await shows(bob.command("export"), /your current level/);
      await shows(bob.command("leaderboard", { level: "left" }), /Nobody is here yet/);
    }
    await shows(bob.press(old.created, "Play this"), /Left/);
    await shows(bob.press(old.race, "Join"), /Room 1/);
    await shows(bob.command("daily"), /Daily 2027-01-04/);
    await shows(bob.play("server-ours/1", "l"), /solved it/);
    await shows(ann.command("start", { level: "mine/1" }), /Moves 0/);
    for (const which of [{}, { board: "daily" }, { level: "test/1" }, { level: "mine/1" }]) {
      await shows(ann.command("leaderboard", which), /🥇 Ann/);
    }
    await shows(ann.command("leaderboard", { board: "week" }), /🥇 Ann/);
    const [{ bytes }] = (await ann.command("export")).files;
    assert.equal(new TextDecoder().decode(bytes).match(/Solution 1\/1/g)?.length, 2);
    await shows(ann.command("stats"), /levels solved/);
    await shows(ann.admin(), /<#600>/);

    const gallery = await ann.command("gallery");
    await shows(ann.press(gallery, "Which levels", ["mine"]), /A level by Ann\nLeft/);
    await shows(ann.command("start", { level: "left" }), /Left/);
    assert.match(gallery.text, format === 1 ? /Not in this gallery/ : /❤️ 1 · 1 tried · 1 solved/);
    for (const list of format === 1 ? [] : ["liked", "review"]) {
      await shows(ann.press(gallery, "Which levels", [list]), /Left[^]*1 report/);
    }

    await shows(ann.play("test/3", "4r"), /with hints/);
    const daily = await ann.pressAll(await ann.command("daily"), "🔄");
    while (!daily.text.includes("solved it")) {
      await ann.pressAll(daily, "💡");
      await ann.press(daily, daily.rows.flat().find((button) => button.style === 3));
    }
    await shows(ann.command("race", { level: "test/1" }), /Nobody has joined/);

    await chat.bot.doChores();
    for (const player of [ann, bob]) {
      await player.press(await player.command("forget"), "Delete everything");
    }
    assert.deepEqual([...unread], []);
  });
}
