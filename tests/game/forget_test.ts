import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { Chat, Person } from "../support/chat.ts";
import { forget, openSmallWorld, ROOMS } from "../support/small_world.ts";

const ONE = { level: "test/1" };

/** Leaves Ann's name in every kind of record. */
async function playEverything({ ann, bob }) {
  await ann.pressAll(await ann.command("start", ONE), "💡", "➡️", "➡️");
  await ann.import(ROOMS[1], { filename: "mine.xsb" });
  await ann.submit(await ann.command("create"), [ROOMS[2]]);
  await ann.pressAll(await ann.command("daily"), "➡️", "➡️");
  await ann.pressAll(await ann.press(await bob.command("race", ONE), "Join"), "➡️", "➡️");
  const board = await ann.pressAll(await ann.command("together", ONE), "➡️");
  await bob.pressAll(board, "➡️");
  await bob.press(board, "Next");
  await ann.pressAll(board, "🔄", "⬆️", "🔄");
  return board;
}

Deno.test("forget takes a player out of old crews and tries, and the others play on", async () => {
  await using chat = await openSmallWorld();
  const board = await playEverything(chat);
  assert.match((await forget(chat.ann)).text, /Done/);
  assert.ok(!await chat.mentions(chat.ann));
  assert.match((await chat.bob.command("share")).text, /crew of 1 solved it[^]*\nBob$/);
  assert.match((await chat.bob.press(board, "⬆️")).text, /Moves 1/);
  assert.ok(!await chat.mentions(chat.ann));
});

const SLOW_WORK = {
  random: (ann) => ann.command("random"),
  create: async (ann) => ann.submit(await ann.command("create"), [ROOMS[0]]),
  daily: (ann) => ann.command("daily"),
  together: (ann) => ann.command("together"),
  import: (ann) => ann.import(ROOMS[0]),
};

for (const [name, ask] of Object.entries(SLOW_WORK)) {
  Deno.test(`a pending ${name} does not write a forgotten player back`, async () => {
    await using chat = await openSmallWorld();
    const gate = Promise.withResolvers();
    chat.world.gate = gate.promise;
    const pending = ask(chat.ann);
    // The profile is written once the slow work has been accepted.
    while (!(await chat.dump()).some(({ key }) => key[2] === "profile")) await sleep(1);
    await forget(chat.ann);
    gate.resolve();
    assert.match((await pending).text, /asked to be forgotten/);
    assert.ok(!await chat.mentions(chat.ann));
  });
}

Deno.test("a win on another replica, at any point of a forget, leaves nothing behind", async () => {
  for (let commits = 0, isLast = false; !isLast; commits++) {
    const store = await openKvStore(":memory:");
    await using chat = await openSmallWorld({ store });
    await chat.ann.play("test/2", "rr");
    const board = await chat.ann.play("test/1", "r");

    // The replica reads the game before the forget, and commits its win in the middle of it.
    const [hasRead, mayCommit] = [Promise.withResolvers(), Promise.withResolvers()];
    const held = (
      commit,
    ) => (hasRead.resolve(), mayCommit.promise.then(() => store.commit(commit)));
    const replica = new Chat({ ...store, commit: held }, chat.options);
    await replica.restart({ store: replica.store });
    const win = new Person(replica, "101", "Ann").press(board, "➡️");
    await hasRead.promise;

    let left = commits;
    const commit = async (changes) => {
      if (left-- === 0) mayCommit.resolve(), await win;
      return store.commit(changes);
    };
    await chat.restart({ store: { ...store, commit } });
    await forget(chat.ann);
    isLast = left >= 0;
    mayCommit.resolve();
    await win;
    assert.ok(!await chat.mentions(chat.ann), `after ${commits} commits`);
  }
});

Deno.test("a forget that is cut short says so, blocks new play, and is finished by the chores", async () => {
  for (let commits = 1, isLast = false; !isLast; commits++) {
    const store = await openKvStore(":memory:");
    await using chat = await openSmallWorld({ store });
    const { ann } = chat;
    const board = await playEverything(chat);
    let left = commits;
    const commit = (changes) =>
      left-- > 0 ? store.commit(changes) : Promise.reject(new Error("Down"));
    await chat.restart({ store: { ...store, commit } });
    const answer = await forget(ann);
    await chat.restart({ store });

    isLast = left >= 0;
    assert.match(answer.text, isLast ? /Done/ : /not finished/);
    if (!isLast) {
      const tries = [ann.command("start"), ann.command("packs"), ann.press(board, "⬆️")];
      for (const each of await Promise.all(tries)) assert.match(each.text, /still being deleted/);
      await chat.bot.doChores();
    }
    assert.ok(!await chat.mentions(ann), `after ${commits} commits`);
    await ann.play("test/1", "rr");
    assert.equal((await ann.command("leaderboard")).board, "🥇 Ann · 3 ★");
  }
});

Deno.test("a slow replica's part in a forget deletes nothing of a player who has come back", async () => {
  const store = await openKvStore(":memory:");
  await using chat = await openSmallWorld({ store });
  await chat.ann.play("test/1", "rr");
  const [hasStalled, resume] = [Promise.withResolvers(), Promise.withResolvers()];
  let commits = 0;
  async function commit(changes) {
    if (++commits === 2) hasStalled.resolve(), await resume.promise;
    return store.commit(changes);
  }
  const replica = new Chat(store, { ...chat.options, store: { ...store, commit } });
  await replica.restart();
  const slow = forget(new Person(replica, "101", "Ann"));
  await hasStalled.promise;
  await chat.bot.doChores();
  await chat.ann.play("test/1", "rr");
  resume.resolve();
  await slow;
  assert.equal((await chat.ann.command("leaderboard")).board, "🥇 Ann · 3 ★");
  assert.match((await chat.ann.command("stats")).text, /1 level solved/);
});

Deno.test("a guest's Next, at any point of the starter's forget, does not carry them along", async () => {
  for (let commits = 0, isLast = false; !isLast; commits++) {
    const store = await openKvStore(":memory:");
    await using chat = await openSmallWorld({ store });
    const won = await chat.bob.pressAll(await chat.ann.command("together", ONE), "➡️", "➡️");
    let left = commits;
    const commit = async (changes) => {
      if (left-- === 0) await chat.bob.press(won, "Next");
      return store.commit(changes);
    };
    const replica = new Chat(store, { ...chat.options, store: { ...store, commit } });
    await replica.restart();
    await forget(new Person(replica, "101", "Ann"));
    isLast = left >= 0;
    assert.ok(!await chat.mentions(chat.ann), `after ${commits} commits`);
  }
});
