/** The two records of a level, and ties on its leaderboard. */
import assert from "node:assert/strict";
import { readLevelFile } from "../../levels/formats/mod.ts";
import { libraryOf } from "../../levels/library.ts";
import { openChat, Person } from "../support/chat.ts";
import { HOUR, levels, openSmallWorld, SLOPPY, WANDERING } from "../support/small_world.ts";
import { restoredStore } from "../support/stored_fixtures.ts";

async function exported(player: Person) {
  const read = readLevelFile((await player.command("export")).files[0].bytes);
  assert.ok(read.ok);
  return read.collection.levels[0].recordings.map(({ moves }) => moves);
}

async function winDaily(player: Person, moves: string) {
  await player.command("daily");
  await player.command("reset");
  return player.command("move", { moves });
}

Deno.test("a best by pushes and a best by moves each keep their solution, in either order", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  await ann.play("test/1", WANDERING);
  assert.match(
    (await ann.play("test/1", SLOPPY)).text,
    /\nPersonal best: 2 pushes, 20 moves\nNew best by moves: 4 pushes, 12 moves/,
  );
  await bob.play("test/1", SLOPPY);
  assert.match(
    (await bob.play("test/1", WANDERING)).text,
    /\nNew personal best: 2 pushes, 20 moves\nBest by moves: 4 pushes, 12 moves/,
  );
  for (const player of [ann, bob]) {
    assert.deepEqual(await exported(player), [WANDERING, SLOPPY]);
    const picker = await player.command("levels");
    await player.press(picker, "Choose a level", ["1"]);
    assert.match(picker.text, /★★★[^]*Your best: 2 pushes, 20 moves\nBy moves: 4 pushes, 12 moves/);
  }
  assert.doesNotMatch((await ann.play("test/1", "rr")).text, /by moves/);
  assert.deepEqual(await exported(ann), ["RR"]);
});

Deno.test("a win that beats a best known par is told so, for pushes and for moves", async () => {
  const pars = { par: { pushes: 4, proved: false }, movePar: { moves: 12, proved: false } };
  const pack = { id: "test", title: "Test", needs: 0, levels: [{ ...levels[0], ...pars }] };
  await using chat = await openSmallWorld({ library: libraryOf([pack]) });
  const news = async (moves) => (await chat.ann.play("test/1", moves)).text.match(/beats.*/g);
  assert.equal(await news(SLOPPY), null);
  assert.deepEqual(await news(WANDERING), ["beats the best known par by 2 pushes!"]);
  assert.deepEqual(await news("rr"), [
    "beats the best known par by 2 pushes!",
    "beats the best known move par by 10 moves!",
  ]);
});

Deno.test("a solution of many pages passes from one record to the other, and leaves none behind", async () => {
  await using chat = await openSmallWorld();
  const [long, longer] = [`${"ud".repeat(2500)}${SLOPPY}`, `${"ud".repeat(4500)}RR`];
  await chat.ann.play("test/1", `2500(ud)${SLOPPY}`);
  await chat.ann.play("test/1", "4500(ud)rr");
  assert.deepEqual(await exported(chat.ann), [longer, long]);
  await chat.ann.play("test/1", "rr");
  assert.equal((await chat.dump()).filter(({ key }) => key[2] === "solution").length, 1);
});

Deno.test("a level's and a day's leaderboards break ties by moves, and then by time", async () => {
  for (const isDaily of [false, true]) {
    await using chat = await openSmallWorld();
    const { ann, bob, cy } = chat;
    const standingsAfter = async (player: Person, moves: string) => {
      chat.world.now += HOUR;
      await (isDaily ? winDaily(player, moves) : player.play("test/1", moves));
      const which = isDaily ? { board: "daily" } : { level: "test/1" };
      return (await ann.command("leaderboard", which)).board;
    };
    await standingsAfter(ann, WANDERING);
    await standingsAfter(cy, SLOPPY);
    assert.equal(
      await standingsAfter(bob, "rr"),
      "🥇 Bob · 2 pushes, 2 moves\n🥈 Ann · 2 pushes, 20 moves\n🥉 Cy · 4 pushes, 12 moves",
    );
    assert.match(await standingsAfter(ann, "rr"), /Bob.*\n🥈 Ann · 2 pushes, 2 moves/);
    await standingsAfter(bob, "rr");
    assert.match(await standingsAfter(bob, WANDERING), /^🥇 Bob · 2 pushes, 2 moves/);
  }
});

Deno.test("a race's tie goes to whoever was first, whatever the moves", async () => {
  await using chat = await openSmallWorld();
  const race = await chat.ann.command("race", { level: "test/1" });
  for (const [player, moves] of [[chat.bob, WANDERING], [chat.ann, "rr"]]) {
    chat.world.now += 1000;
    await player.press(race, "Join");
    await player.command("move", { moves });
  }
  assert.match((await chat.ann.press(race, "Refresh")).board, /^🥇 Bob · 2 pushes · 0:01/);
});

Deno.test("a daily's records outlast the wins that its game keeps", async () => {
  await using chat = await openSmallWorld();
  await winDaily(chat.ann, SLOPPY);
  await winDaily(chat.ann, WANDERING);
  for (let n = 0; n < 25; n++) await winDaily(chat.ann, `ud${WANDERING}`);
  const ref = { scope: "d20270104", owner: "101", level: levels[0].id };
  const actor = { id: "101", name: "Ann", moderator: false };
  for (const [which, lurd] of [["best", WANDERING], ["byMoves", SLOPPY]]) {
    const shown = await chat.bot.game.showSolution(actor, ref, which, { id: "1" });
    assert.deepEqual(shown, { ok: true, lurd });
  }
});

/** What format 1 stored for a player of Room 1 who won by each of `tries`. The first is their best. */
function format1Player(id: string, name: string, at: number, tries: string[], entry = tries[0]) {
  const level = levels[0].id;
  const scoreOf = (lurd: string) => (
    { pushes: lurd.replace(/[lurd]/g, "").length, moves: lurd.length, hinted: false }
  );
  const best = scoreOf(tries[0]);
  const presses = tries.join("!").toUpperCase();
  const score = scoreOf(entry).pushes;
  const rank = `0000${String(score).padStart(6, "0")}${1799000000000 + at}-${id}`;
  return Object.entries({
    [`player/${id}/profile`]: { solved: 1, wins: tries.length, guilds: [], solo: level },
    [`player/${id}/best/${level}`]: { ...best, stars: 3, at },
    [`player/${id}/solution/${level}`]: { pages: 0, tail: tries[0] },
    [`player/${id}/game/s/${level}`]: {
      presses: { pages: 0, tail: presses },
      cursor: presses.length,
      revision: presses.length,
      private: false,
      win: { ...scoreOf(tries.at(-1)), player: 17, best, record: "no_better" },
    },
    [`player/${id}/standing/500/${level}`]: rank,
    [`guild/500/board/${level}/${rank}`]: { name, score, hinted: 0, at: 1799000000000 + at },
  }).map(([key, data]) => ({ key: key.split("/"), value: JSON.stringify({ v: 1, data }) }));
}

Deno.test("format 1's bests get both records, and its entries are ranked by their moves", async () => {
  const store = await restoredStore("format_1_upgrade");
  const stale = (await store.list(["guild", "500", "board", levels[0].id], { limit: 9 }))
    .map(({ key }) => ({ key, value: null }));
  await store.commit({
    checks: [],
    writes: [
      ...stale,
      ...format1Player("201", "Early", 1, [WANDERING, SLOPPY]),
      ...format1Player("202", "Late", 2, ["RR"]),
      // These two made their bests in another server, and one's history has lost the win made here.
      ...format1Player("203", "Lost", 3, ["RR"], SLOPPY),
      ...format1Player("204", "Away", 4, ["RR", SLOPPY, "udRR"], SLOPPY),
    ],
  });
  await using chat = await openSmallWorld({ store });
  const [early, late, lost] = [["201", "Early"], ["202", "Late"], ["203", "Lost"]]
    .map(([id, name]) => new Person(chat, id, name));
  const standings = async () => (await early.command("leaderboard", { level: "test/1" })).board;
  assert.deepEqual((await standings()).match(/\w+ · .*/g), [
    "Late · 2 pushes, 2 moves",
    "Early · 2 pushes, 20 moves",
    "Away · 4 pushes, 12 moves",
    "Lost · 4 pushes",
  ]);
  assert.deepEqual(await exported(early), [WANDERING, SLOPPY]);
  assert.doesNotMatch((await late.play("test/1", SLOPPY)).text, /by moves/);

  await early.play("test/1", "udrr");
  await lost.play("test/1", `ud${SLOPPY}`);
  assert.match(await standings(), /Early · 2 pushes, 4 moves[^]*Lost · 4 pushes, 14 moves$/);
});

Deno.test("a daily from format 1 has its moves on the leaderboard, and its solution", async () => {
  const now = () => Date.parse("2027-01-04T13:00Z");
  await using chat = await openChat({ store: await restoredStore("format_1"), now });
  const { board } = await chat.ann.command("leaderboard", { board: "daily" });
  assert.equal(board, "🥇 Ann · 7 pushes, 38 moves 💡");
  const ref = { scope: "d20270104", owner: "101", level: "50f4e4ea5e70cc4b4ab5" };
  const actor = { id: "101", name: "Ann", moderator: false };
  assert.equal((await chat.bot.game.showSolution(actor, ref, "best", { id: "1" })).lurd.length, 38);
});
