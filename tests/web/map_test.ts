import assert from "node:assert/strict";
import { libraryOf } from "../../levels/library.ts";
import { levels, MONDAY, ROOMS } from "../support/small_world.ts";
import { actorOf, freshRequest, type Site, startSite } from "../support/web.ts";

const library = libraryOf([
  { id: "first", title: "First", needs: 0, levels: levels.slice(0, 2) },
  { id: "second", title: "Second", needs: 2, levels: levels.slice(2) },
]);

async function win(site: Site, level: string) {
  await site.game.open(actorOf("Alice"), { mode: "solo", level }, freshRequest());
  await site.game.act(actorOf("Alice"), "current", { kind: "type", text: "rr" }, freshRequest());
}

Deno.test("the map shows a player's own stars and locks, and no solution", async () => {
  await using site = await startSite({ bot: { library } });
  const [alice, bob] = [await site.session("Alice"), await site.session("Bob")];
  await win(site, "first/1");

  const map = await site.call(alice, "map");
  const par = { pushes: 2, proved: true };
  const best = { pushes: 2, moves: 2, stars: 3, hinted: false };
  assert.deepEqual(map.levels, [
    { number: 1, title: "Room 1", board: ROOMS[0], par, best },
    { number: 2, title: "Room 2", board: ROOMS[1], par },
  ]);
  assert.equal(levels[0].solution, "RR");
  assert.doesNotMatch(JSON.stringify(map), /solution|RR/);
  assert.equal((await site.call(bob, "map")).levels[0].best, undefined);

  const lock = async () => (await site.call(alice, "map", { pack: "second" })).levels[0].lock;
  assert.deepEqual(await lock(), { solve: 1, where: "anywhere" });
  await win(site, "first/2");
  assert.equal(await lock(), undefined);
});

Deno.test("an imported pack comes a page at a time, and only to its owner", async () => {
  await using site = await startSite({ bot: { library } });
  const many = Array.from({ length: 60 }, (_, at) => ({ ...levels[0], id: `level-${at}` }));
  const pack = { title: "Many", levels: many };
  const begun = await site.game.importPack(
    actorOf("Alice"),
    "player",
    () => Promise.resolve(pack),
    freshRequest(),
  );
  assert.ok(("finish" in begun ? await begun.finish() : begun).ok);

  const alice = await site.session("Alice");
  for (const [page, first, count] of [[0, 1, 24], [2, 49, 12], [999, 49, 12]]) {
    const map = await site.call(alice, "map", { pack: "many", page });
    assert.deepEqual([map.pages, map.levels[0].number, map.levels.length], [3, first, count]);
    assert.doesNotMatch(JSON.stringify(map), /solution/);
  }
  assert.equal((await site.call(alice, "map", { page: -1 })).problem.code, "bad_request");
  const bob = await site.session("Bob");
  assert.equal((await site.call(bob, "map", { pack: "many" })).problem.code, "pack_gone");
});

Deno.test("the daily's board is on the map only for those who have opened it", async () => {
  await using site = await startSite({ bot: { library, now: () => MONDAY } });
  const [alice, bob] = [await site.session("Alice"), await site.session("Bob")];
  const { game } = await site.call(alice, "open", { kind: "daily" });
  assert.equal((await site.call(alice, "map")).daily.board, game.board);
  assert.deepEqual((await site.call(bob, "map")).daily, {
    day: 20270104,
    difficulty: "easy",
    streak: 0,
  });
});
