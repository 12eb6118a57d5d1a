/** Shared boards and races, as they move for everybody on them. */
import assert from "node:assert/strict";
import { openPostgresStore } from "../../bot/store/postgres_store.ts";
import { libraryOf } from "../../levels/library.ts";
import { deviceOn } from "../support/device.ts";
import { skipWithoutPostgres, startPostgres } from "../support/postgres.ts";
import { levels } from "../support/small_world.ts";
import { until } from "../support/until.ts";
import { actorOf, freshRequest, startSite } from "../support/web.ts";

const library = libraryOf([{ id: "test", title: "Test", needs: 0, levels }]);
const start = (store?) => startSite({ store, bot: { library } });
const [alice, carol] = [actorOf("Alice"), actorOf("Carol")];

async function together(site) {
  const { view } = await site.game.open(
    alice,
    { mode: "together", level: "test/1" },
    freshRequest(),
  );
  const { scope, owner, level } = view.ref;
  return { scope, owner, level };
}

async function join(site, scope, who) {
  const { view } = await site.game.open(actorOf(who), { mode: "race", scope }, freshRequest());
  return deviceOn(site, who, { game: { scope, owner: view.ref.owner, level: view.ref.level } });
}

/** What a socket is told, until the server closes it. */
async function told(site, greeting, meanwhile = () => {}) {
  const socket = new WebSocket(`${site.url.replace("http", "ws")}/api/watch`);
  const news = [];
  socket.onopen = () => socket.send(JSON.stringify(greeting));
  socket.onmessage = ({ data }) => news.push(JSON.parse(data)) === 1 && meanwhile();
  await new Promise((resolve) => socket.onclose = resolve);
  return news;
}

Deno.test("a shared board moves for everybody, chat presses included, and its crew goes on", async () => {
  await using site = await start();
  const game = await together(site);
  await using one = await deviceOn(site, "Alice", { game });
  await using two = await deviceOn(site, "Bob", { game });
  one.walk("r");
  await until("Alice's move", () => two.moves === "r");
  assert.deepEqual(two.heard("moved_elsewhere").map(({ lurd }) => lurd), ["R"]);
  await site.game.act(carol, game, { kind: "step", direction: "l" }, freshRequest());
  await until("Carol's move", () => one.moves === "rl" && two.moves === "rl");
  assert.equal(one.game.snapshot.shared?.lastMover, "Carol");
  two.walk("rr");
  await until("the win", () => one.game.win);
  assert.deepEqual(one.game.win?.crew, ["Alice", "Carol", "Bob"]);

  for (const device of [one, two]) await device.open({ kind: "next", game });
  two.walk("u");
  await until("a move on the next board", () => one.moves === "u");
});

Deno.test("a guest in the browser can take back only their own moves", async () => {
  await using site = await start();
  const game = await together(site);
  await site.game.act(alice, game, { kind: "type", text: "ur" }, freshRequest());
  // The starter's name is not taken from the browser.
  await using guest = await deviceOn(site, "Bob", { game });
  await guest.open({ kind: "game", game: { ...game, owner: "2" } });
  const presses = [
    [{ kind: "seek", moves: 1 }, "not_your_press"],
    [{ kind: "reset" }, "needs_starter"],
    [{ kind: "moves", lurd: "lr".repeat(51) }, "too_many_moves"],
    [{ kind: "seek", moves: 2 }, undefined],
  ] as const;
  for (const [press, code] of presses) {
    guest.news.length = 0;
    guest.walk("rl");
    const before = guest.moves;
    guest.game.press(press);
    await guest.game.saved();
    assert.equal(guest.heard("refused")[0]?.problem.code, code);
    assert.equal(guest.moves, code ? before : "ur");
  }
});

Deno.test("a shared board is closed to a session that did not come from it", async () => {
  await using site = await start();
  const game = await together(site);
  const session = await site.session("Bob");
  assert.equal((await site.call(session, "open", { kind: "game", game })).ok, false);
  assert.deepEqual(await told(site, { session, game }), [{ problem: { code: "not_offered" } }]);
});

Deno.test("a socket tells nothing without a session, of another's game, or after a forget", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  const game = device.game.snapshot.name;
  const codes = async (...args) => (await told(site, ...args)).map(({ problem }) => problem?.code);
  assert.deepEqual(await codes("hello"), ["bad_request"]);
  assert.deepEqual(await codes({ session: "1.wrong", game }), ["signed_out"]);
  assert.deepEqual(await codes({ session: await site.session("Bob"), game }), ["not_yours"]);

  const shared = await together(site);
  const session = await site.session("Bob", { game: shared });
  let isOpen = true;
  async function forgetAndPlayOn() {
    await site.game.forget(actorOf("Bob"), freshRequest());
    while (isOpen) {
      await site.game.act(alice, shared, { kind: "type", text: "ud" }, freshRequest());
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  }
  let playing;
  const heard = await codes({ session, game: shared }, () => playing = forgetAndPlayOn());
  isOpen = false;
  await playing;
  assert.equal(heard.at(-1), "signed_out");
});

Deno.test("a race shows the others' progress, and none of their moves", async () => {
  await using site = await start();
  const { scope } = await site.game.startRace(alice, "test/1", freshRequest());
  await using one = await join(site, scope, "Alice");
  await using two = await join(site, scope, "Bob");
  two.walk("r");
  await until("Bob's push", () => one.game.runners?.[1]?.pushes === 1);
  two.walk("r");
  await until("Bob's win", () => one.game.runners?.[1].result);
  assert.deepEqual(one.game.runners, [
    { name: "Alice", isYou: true, placed: 0, pushes: 0 },
    {
      name: "Bob",
      isYou: false,
      placed: 1,
      pushes: 2,
      result: { pushes: 2, hinted: false },
    },
  ]);
  assert.equal(one.moves, "");
});

Deno.test("replicas on one PostgreSQL need no sticky routing", {
  ignore: skipWithoutPostgres(),
}, async () => {
  await using server = await startPostgres();
  await using stack = new AsyncDisposableStack();
  const replica = async () =>
    stack.use(await start(stack.adopt(await openPostgresStore(server.url), (db) => db.close())));
  const [east, west] = [await replica(), await replica()];
  const game = await together(east);
  await using one = await deviceOn(east, "Alice", { game });
  await using two = await deviceOn(west, "Bob", { game });
  one.walk("u");
  await until("the move on the other replica", () => two.moves === "u");

  const save = { game, seen: 1, batch: "twice", presses: [{ kind: "moves", lurd: "r" }] };
  await Promise.all([east, west].map((site) => site.call(one.session, "save", save)));
  await until("the batch", () => two.moves !== "u");
  assert.equal((await west.call(one.session, "open", { kind: "game", game })).game.revision, 2);
});

Deno.test("a race shows no late win, and nobody who is off the standings", async () => {
  let now = Date.now();
  await using site = await startSite({ bot: { library, now: () => now } });
  const { scope, closesAt } = await site.game.startRace(alice, "test/1", freshRequest());
  await using one = await join(site, scope, "Alice");
  await using two = await join(site, scope, "Bob");
  now = closesAt;
  two.walk("rr");
  await until("Bob's last push", () => one.game.runners?.[1]?.pushes === 2);
  assert.equal(one.game.runners[1].result, undefined);

  const sanction = { player: "2", sanction: "unranked", isOn: true };
  await site.game.setSanction({ ...carol, manager: true }, sanction, freshRequest());
  await until("Bob to go", () => one.game.runners.length === 1);
});

Deno.test("a socket says why it closes on a race that has gone", async () => {
  await using site = await start();
  const game = { scope: "r1", owner: "1", level: "0".repeat(20) };
  const news = await told(site, { session: await site.session("Alice"), game });
  assert.deepEqual(news.map(({ problem }) => problem.code), ["ended"]);
});
