/** The client's game against the real server: every press is saved once, whatever the network does. */
import assert from "node:assert/strict";
import { setImmediate } from "node:timers";
import { currentMoves } from "../../engine/history.ts";
import { placesFor } from "../../engine/trips.ts";
import { seededRandom } from "../../levels/generator/random.ts";
import { importFile } from "../../levels/imported.ts";
import { libraryOf } from "../../levels/library.ts";
import { Api } from "../../web/client/api.ts";
import { deviceOn } from "../support/device.ts";
import { levels, SLOPPY, WANDERING } from "../support/small_world.ts";
import { until } from "../support/until.ts";
import { actorOf, freshRequest, startSite } from "../support/web.ts";

const library = libraryOf([{ id: "test", title: "Test", needs: 0, levels }]);
const start = (bot = {}) => startSite({ bot: { library, ...bot } });
const alice = actorOf("Alice");

async function savedMoves(site, ref = "current") {
  const { view } = await site.game.look(alice, ref, freshRequest());
  return currentMoves(view.history).toLowerCase();
}

const inChat = (site, text: string) =>
  site.game.act(alice, "current", { kind: "type", text }, freshRequest());

Deno.test("a game begun in chat goes on in the browser, and back, and its win counts", async () => {
  await using site = await start();
  await site.game.open(alice, { mode: "solo", level: "test/2" }, freshRequest());
  await inChat(site, "u");
  await using device = await deviceOn(site, "Alice");
  assert.equal(device.moves, "u");
  device.walk("dr");
  assert.equal(device.game.status, "saving");
  await device.game.saved();
  assert.deepEqual([device.game.status, await savedMoves(site)], ["saved", "udr"]);

  await inChat(site, "l");
  await until("the chat's move", () => device.moves === "udrl");
  assert.deepEqual(device.heard("moved_elsewhere").map(({ lurd }) => lurd), ["l"]);
  device.walk("rr");
  await device.game.saved();
  assert.equal(device.game.win?.stars, 3);
  const { standings } = await site.game.leaderboard(alice, "stars", 10);
  assert.deepEqual(standings.map(({ name, score }) => [name, score]), [["Alice", 3]]);
});

Deno.test("whatever is pressed, the browser and the server end with the same history", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  const random = seededRandom("presses");
  let wins = 0;
  for (let index = 0; index < 600; index++) {
    const pick = random(10_000);
    const { board, state } = device.game;
    const places = placesFor(board, state, 0);
    const press = [
      ...[..."lurd"].map((lurd) => ({ kind: "moves", lurd })),
      ...["undo", "undo", "redo", "reset"].map((kind) => ({ kind })),
      { kind: "seek", moves: pick % 7 },
      { kind: "send", box: 0, to: places[(pick >> 4) % places.length] ?? 0 },
    ][pick % 10];
    if (device.game.press(press) && device.game.state.placed === 1) wins++;
    if (index % 37 > 0) continue;
    const { history } = device.game;
    await device.game.saved();
    assert.deepEqual(device.game.snapshot.history, history);
  }
  assert.ok(wins > 3);
  assert.deepEqual([...device.heard("moved_elsewhere"), ...device.heard("refused")], []);
});

Deno.test("presses made without a network, or across a restart, are sent afterwards", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  await site.stop();
  device.walk("urrdr");
  await until("the notice", () => device.game.status === "offline");
  await site.start();
  await device.game.saved();
  assert.deepEqual([device.game.status, await savedMoves(site)], ["saved", "urrdr"]);
});

Deno.test("a batch whose answer was lost is applied once, even after its receipt has gone", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  device.network = "deaf";
  device.walk("ur");
  await until("the notice", () => device.game.status === "offline");
  device.network = "down";
  const receipts = await site.store.list(["receipt"], { limit: 100 });
  assert.ok(receipts.length > 0);
  await site.store.commit({
    checks: [],
    writes: receipts.map(({ key }) => ({ key, value: null })),
  });

  await device.open();
  assert.equal(device.moves, "ur");
  device.network = "up";
  await device.game.saved();
  assert.equal(await savedMoves(site), "ur");
  assert.deepEqual([device.heard("moved_elsewhere"), device.storage.size], [[], 0]);
});

Deno.test("presses left unsent on one level are sent from another", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  const first = device.game.snapshot.name;
  device.network = "down";
  device.walk("ur");
  await using later = await deviceOn(site, "Alice", { level: "test/3" });
  for (const entry of device.storage) later.storage.set(...entry);
  await later.open({ kind: "level", level: "test/2" });
  await until("an empty outbox", () => later.storage.size === 0);
  assert.equal(await savedMoves(site, first), "ur");
});

Deno.test("if the game moved elsewhere meanwhile, the saved one is shown, and says so", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  device.network = "down";
  device.walk("urr");
  await inChat(site, "d");
  device.network = "up";
  await device.game.saved();
  assert.deepEqual([device.moves, await savedMoves(site)], ["d", "d"]);
  assert.deepEqual(device.heard("moved_elsewhere").map(({ lostPresses }) => lostPresses), [3]);
});

Deno.test("a hint in the browser marks the win, and ⏪ leaves a dead end", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  device.walk("urd");
  assert.equal(await device.game.rewind(), undefined);
  assert.equal(device.moves, "ur");
  await device.game.askHint();
  device.walk("ld");
  assert.deepEqual(device.game.hint, { box: 0, direction: "r" });
  device.walk("r");
  assert.equal(device.game.hint, undefined);
  device.walk("r");
  await device.game.saved();
  assert.ok(device.game.win?.events.some(({ kind }) => kind === "helped"));
});

Deno.test("solutions are given only after a win, and only par counts as help", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  const game = device.game.snapshot.name;
  const ask = (which) => site.call(device.session, "solution", { game, which });
  async function isHelped(moves) {
    device.game.press({ kind: "reset" });
    device.walk(moves);
    await device.game.saved();
    return device.game.win!.events.some(({ kind }) => kind === "helped");
  }
  assert.doesNotMatch(JSON.stringify(device.game.snapshot), /"rr"/i);
  assert.equal((await ask("par")).problem.code, "not_offered");
  await isHelped(SLOPPY);
  assert.equal((await ask("best")).lurd.toLowerCase(), SLOPPY.toLowerCase());
  assert.equal(await isHelped(SLOPPY), false);
  assert.equal((await ask("par")).lurd.toLowerCase(), "rr");
  assert.equal(await isHelped("rr"), true);
  const { png } = await site.call(device.session, "picture", { game, win: device.game.win!.id });
  assert.match(atob(png), /^.PNG/);
});

Deno.test("a win in the browser can take the record by moves, and an imported solution is help", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  const { name: game, board } = device.game.snapshot;
  const ask = async (which) => (await site.call(device.session, "solution", { game, which })).lurd;
  async function eventsOf(moves) {
    device.game.press({ kind: "reset" });
    device.walk(moves);
    await device.game.saved();
    return device.game.win!.events.map(({ kind }) => kind);
  }
  const file = importFile("mine.sok", new TextEncoder().encode(`${board}\n\nSolution\nudrr`));
  const importing = await site.game.importPack(alice, "player", () => file, freshRequest());
  const { pack } = await importing.finish();
  await (await site.game.acceptOffer(alice, pack.uid, freshRequest())).finish();

  await eventsOf(WANDERING);
  assert.deepEqual([await ask("best"), await ask("byMoves")], [WANDERING, undefined]);
  assert.deepEqual(await eventsOf(SLOPPY), ["best", "best_by_moves", "imported"]);
  assert.deepEqual([await ask("best"), await ask("byMoves")], [WANDERING, SLOPPY]);
  assert.ok(!(await eventsOf(SLOPPY)).includes("helped"));
  assert.equal(await ask("imported"), "udRR");
  assert.ok((await eventsOf(SLOPPY)).includes("helped"));
});

Deno.test("nobody reads or moves another's game, and a lock keeps its solution", async () => {
  await using site = await startSite();
  await using device = await deviceOn(site, "Alice");
  const game = device.game.snapshot.name;
  const bob = await site.session("Bob");
  const calls = {
    open: { kind: "game", game },
    save: { game, seen: 0, batch: "1", presses: [{ kind: "moves", lurd: "r" }] },
    hint: { game },
    rewind: { game },
    solutions: { game },
    solution: { game, which: "best" },
    picture: { game, win: "0" },
    shorten: { game, win: "0" },
    shorter: { game, win: "0", index: 0 },
  };
  for (const [name, input] of Object.entries(calls)) {
    assert.deepEqual(await site.call(bob, name, input), {
      ok: false,
      problem: { code: "not_yours" },
    });
  }
  const locked = await site.call(bob, "open", { kind: "level", level: "lessons/10" });
  assert.deepEqual(locked.problem, { code: "locked" });
});

Deno.test("other work gets its turn between the presses of a batch", async () => {
  await using site = await start();
  const { view } = await site.game.open(alice, { mode: "solo" }, freshRequest());
  const order: string[] = [];
  const presses = [..."ud"].map((lurd) => ({
    kind: "moves",
    get lurd() {
      if (order.at(-1) !== lurd) {
        order.push(lurd);
        setImmediate(() => order.push("other"));
      }
      return lurd;
    },
  }));
  await site.game.actInBatch(alice, view.ref, presses, freshRequest());
  assert.deepEqual(order.slice(0, 3), ["u", "other", "d"]);
});

/** Presses after the question has left, and before its answer is back. */
async function pressingDuring(device, asking, letters) {
  await null;
  await null;
  device.walk(letters);
  await asking;
}

Deno.test("a hint that arrives during a walk is shown, and one that follows a push is not", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  await pressingDuring(device, device.game.askHint(), "u");
  assert.deepEqual(device.game.hint, { box: 0, direction: "r" });
  await device.game.saved();
  await pressingDuring(device, device.game.askHint(), "dr");
  assert.equal(device.game.hint, undefined);
  await device.game.saved();
  assert.equal(await savedMoves(site), "udr");
});

Deno.test("a press during a rewind is not blamed on a game played elsewhere", async () => {
  await using site = await start();
  await using device = await deviceOn(site, "Alice");
  device.walk("urd");
  await device.game.saved();
  await pressingDuring(device, device.game.rewind(), "u");
  await device.game.saved();
  assert.deepEqual([device.moves, await savedMoves(site)], ["ur", "ur"]);
  assert.deepEqual(device.heard("moved_elsewhere"), []);
});

Deno.test("a proxy's own JSON counts as a lost connection", async () => {
  await using proxy = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => Response.json({ message: "Bad gateway" }, { status: 502 }),
  );
  const call = new Api(new URL(`http://127.0.0.1:${proxy.addr.port}`)).of();
  assert.deepEqual(await call("save", {}), { ok: false, problem: { code: "offline" } });
});
