/** The game with no Discord at all, as a second front end meets it. */
import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { StoreDatabase } from "../../bot/store/database.ts";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { advise } from "../../engine/advice.ts";
import { boardFrom } from "../../engine/board.ts";
import { createGame } from "../../game/mod.ts";
import { libraryOf } from "../../levels/library.ts";
import { levels, MONDAY } from "../support/small_world.ts";

const alice = { id: "1", name: "Alice", guildId: "9", moderator: false };
const bob = { ...alice, id: "2", name: "Bob" };

let lastId = 0;
const request = () => ({ id: String(++lastId) });

async function openGame() {
  const store = await openKvStore(":memory:");
  const inTransaction = new AsyncLocalStorage();
  const db = new StoreDatabase(store);
  const transact = db.transact.bind(db);
  db.transact = (queue, work) => transact(queue, (tx) => inTransaction.run(true, () => work(tx)));

  const searched = [];
  const search = (name, run) => (...args) => {
    searched.push(inTransaction.getStore() ? `${name} in a transaction` : name);
    return Promise.resolve(run(...args));
  };
  const unsolved = { ...levels[1], par: undefined, solution: undefined };
  const game = await createGame({
    db,
    now: () => MONDAY,
    library: libraryOf([{ id: "test", title: "Test", needs: 0, levels: [levels[2]] }], [
      { id: "hosted", title: "Hosted", levels: [unsolved, { ...levels[0], par: undefined }] },
    ]),
    searches: {
      advise: search(
        "advise",
        (_who, _effort, { board, moves, routes }) => advise(boardFrom(board), moves, routes, 1000),
      ),
      quickPar: search("quickPar", (_who, level) => level),
      findPar: search("findPar", (_who, level) => level),
      generate: search("generate", () => levels[0]),
    },
  });
  return { game, searched, [Symbol.asyncDispose]: () => store.close() };
}

async function finished(answer) {
  const begun = await answer;
  const result = begun.finish ? await begun.finish() : begun;
  assert.ok(result.ok, JSON.stringify(result.problem));
  return result;
}

Deno.test("a daily is won, ranked and counted for a streak without a Discord payload", async () => {
  await using world = await openGame();
  const { game } = world;
  const { view } = await finished(game.open(alice, { mode: "daily" }, request()));
  const step = { kind: "step", direction: "r" };
  const first = request();
  await game.act(alice, view.ref, step, first);
  assert.equal((await game.act(alice, view.ref, step, first)).view.state.moves, 1);

  const won = await game.act(alice, view.ref, step, request());
  assert.deepEqual(won.events, [
    { kind: "won" },
    { kind: "best", verdict: "first", best: { pushes: 2, moves: 2, hinted: false } },
    { kind: "rank", rank: 1 },
    { kind: "streak", days: 1, serverDays: 1 },
  ]);
  const { standings } = await game.leaderboard(bob, "daily", 10);
  assert.deepEqual(standings.map(({ name, score }) => [name, score]), [["Alice", 2]]);
});

Deno.test("the guards hold for a caller that names whatever it likes", async () => {
  await using world = await openGame();
  const { game } = world;
  const codeOf = async (answer) => (await answer).problem?.code;
  const { view: { ref } } = await finished(game.open(alice, { mode: "solo" }, request()));
  assert.equal(await codeOf(game.act(bob, ref, { kind: "reset" }, request())), "not_yours");
  assert.equal(await codeOf(game.next(bob, ref, request())), "not_yours");

  const { view: { win } } = await game.act(alice, ref, { kind: "type", text: "rr" }, request());
  const unposted = { game: ref, id: win.id };
  assert.equal(await codeOf(game.share(bob, unposted, request())), "not_yours");
  assert.equal(
    await codeOf(game.replay(bob, unposted, { warned: true }, request())),
    "not_offered",
  );

  const shared = await finished(game.open(alice, { mode: "together" }, request()));
  const claimed = { ...shared.view.ref, owner: bob.id };
  assert.equal(await codeOf(game.act(bob, claimed, { kind: "reset" }, request())), "needs_starter");
  const daily = await finished(game.open(alice, { mode: "daily" }, request()));
  assert.equal(await codeOf(game.tryLevel(bob, daily.view.ref, request())), "not_offered");
  const change = game.changeServer(bob, { privateByDefault: true }, request());
  assert.equal(await codeOf(change), "needs_manager");
});

Deno.test("no search runs inside a transaction", async () => {
  await using world = await openGame();
  const { game, searched } = world;
  const { view } = await finished(game.open(alice, { mode: "solo", level: "hosted/1" }, request()));
  const { later } = await game.act(alice, view.ref, { kind: "hint" }, request());
  await Array.fromAsync(later);
  await game.act(alice, view.ref, { kind: "type", text: "rr" }, request());
  await finished(game.next(alice, view.ref, request()));
  await finished(game.tryLevel(bob, view.ref, request()));
  for (
    const choice of [{ mode: "daily" }, { mode: "together" }, { mode: "solo", random: "easy" }]
  ) {
    await finished(game.open(alice, choice, request()));
  }
  await finished(game.startRace(alice, "hosted/2", request()));
  await finished(game.createLevel(alice, levels[0], request()));
  for (const chore of game.chores()) await chore();
  assert.deepEqual([...new Set(searched)].sort(), ["advise", "findPar", "generate", "quickPar"]);
});
