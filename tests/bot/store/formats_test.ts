/** Stores that earlier releases wrote, opened by this one. */
import assert from "node:assert/strict";
import { readBackup } from "../../../bot/store/backup_format.ts";
import { replaceData } from "../../../bot/store/contents.ts";
import { claim } from "../../../bot/store/format_marker.ts";
import { openKvStore } from "../../../bot/store/kv_store.ts";
import { FORMAT_VERSION } from "../../../bot/store/records.ts";
import type { Entry, Store } from "../../../bot/store/store.ts";
import { library, MONDAY } from "../../fixtures/stores/world.ts";
import { openChat, Shown } from "../../support/chat.ts";

const fixture = (name: string) => new URL(`../../fixtures/stores/${name}`, import.meta.url);

async function messagesOf(format: number): Promise<Record<string, Shown>> {
  const lines = (await Deno.readTextFile(fixture(`format_${format}_messages.jsonl`))).trim();
  return Object.fromEntries(
    lines.split("\n").map((line) => {
      const { name, flags, components } = JSON.parse(line);
      return [name, Object.assign(new Shown(), { flags, data: { components } })];
    }),
  );
}

/** Takes each key that is read out of `unread`. Listing a player to delete them is not reading. */
function watch(store: Store, unread: Set<string>): Store {
  const note = <T extends (Entry | undefined)[]>(entries: T) => {
    for (const entry of entries) if (entry) unread.delete(entry.key.join());
    return entries;
  };
  return {
    ...store,
    recall: undefined,
    get: (keys) => store.get(keys).then(note),
    list: (prefix, page) =>
      prefix[0] === "player" && prefix.length === 2
        ? store.list(prefix, page)
        : store.list(prefix, page).then(note),
  };
}

for (let format = 1; format <= FORMAT_VERSION; format++) {
  Deno.test(`every record and button of format ${format} still works`, async () => {
    const store = await openKvStore(":memory:");
    const file = await Deno.open(fixture(`format_${format}.jsonl`));
    await replaceData(store, readBackup(file.readable));
    await claim(store);
    const unread = new Set((await store.list([], { limit: 500 })).map(({ key }) => key.join()));
    unread.delete("format");
    await using chat = await openChat({
      store: watch(store, unread),
      library: library(),
      now: () => MONDAY + 3_600_000,
    });
    const { ann, bob } = chat;
    ann.permissions = "32";
    const old = await messagesOf(format);
    const shows = async (answer: Promise<Shown>, words: RegExp) =>
      assert.match((await answer).text, words);

    await shows(ann.press(old.long, "↩️"), /♀[^]*Moves 4000 /);
    await shows(ann.press(old.hinted, "💡"), /Push a right/);
    await shows(ann.press(old.won, "⏭️"), /Room 2/);
    await shows(ann.press(old.imported, "Retry"), /Moves 0.*Par 1/);
    await shows(ann.press(old.daily, "📤"), /Daily 2027-01-04/);
    await shows(ann.press(old.racing, "Retry"), /Moves 0/);
    await shows(ann.press(old.race, "Refresh"), /🥇 Ann · 1 push/);
    await shows(ann.press(old.together, "➡️"), /Ann moved last[^]*Moves 2/);
    await shows(bob.press(old.created, "Play this"), /Left/);
    await shows(bob.press(old.race, "Join"), /Room 1/);
    await shows(bob.command("daily"), /Daily 2027-01-04/);
    await shows(bob.play("server-ours/1", "l"), /solved it/);
    await shows(ann.command("start", { level: "mine/1" }), /Moves 0/);
    for (const which of [{}, { board: "daily" }, { level: "test/1" }, { level: "mine/1" }]) {
      await shows(ann.command("leaderboard", which), /🥇 Ann/);
    }
    const [{ bytes }] = (await ann.command("export")).files;
    assert.equal(new TextDecoder().decode(bytes).match(/Solution 1\/1/g)?.length, 2);
    await shows(ann.command("stats"), /levels solved/);
    await shows(ann.admin(), /<#600>/);

    await chat.bot.doChores();
    for (const player of [ann, bob]) {
      await player.press(await player.command("forget"), "Delete everything");
    }
    assert.deepEqual([...unread], []);
  });
}
