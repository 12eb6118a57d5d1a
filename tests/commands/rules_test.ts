import assert from "node:assert/strict";
import { openChat, Person, type Shown, testLibrary } from "../support/chat.ts";

const DAY = 86_400_000;
const FIRST = { level: "classics/1" };

/** A chat whose clock moves a millisecond at each reading, so that no two wins are simultaneous. */
async function openTimedChat() {
  const clock = { now: Date.parse("2027-01-04T12:00Z") };
  return Object.assign(await openChat({ now: () => clock.now++ }), { clock });
}

/** A different board for each `n`, won by one push to the right. */
function corridor(n: number) {
  const edge = "#".repeat(n + 5);
  return `${edge}\n#@$.${" ".repeat(n)}#\n${edge}`;
}

/** Wins by pressing whatever the hints turn green, and gives the arrows pressed. */
async function followHints(player: Person, game: Shown) {
  const green = () => game.rows.flat().find((button) => button.style === 3);
  const arrows: string[] = [];
  while (!game.text.includes("solved it")) {
    assert.ok(arrows.length < 500, "hints did not lead to a win");
    if (!green()) await player.pressAll(game, "💡");
    arrows.push(green().emoji.name);
    await player.press(game, green());
  }
  return arrows;
}

/** Each line of the standings as its name, followed by the hint mark if it has one. */
function ranking(standings: Shown) {
  return standings.board.split("\n").map((line) =>
    line.split(" ")[1] + (line.includes("💡") ? " 💡" : "")
  );
}

Deno.test("each shipped pack opens at its number of solved levels, and that win says so", async () => {
  const gates = { Porch: 5, Cellar: 15, Workshop: 30, Harbour: 50, Vault: 70, Granary: 85 };
  await using chat = await openChat();
  const tryPack = async (pack: string) =>
    (await chat.ann.command("start", { level: `${pack.toLowerCase()}/1` })).text;
  for (const pack of ["Lessons", "Classics", "Attic"]) assert.match(await tryPack(pack), /Moves 0/);
  for (const [pack, needs] of Object.entries(gates)) {
    assert.match(await tryPack(pack), new RegExp(`Solve ${needs} more levels to open this pack`));
  }

  const rooms = Array.from({ length: 86 }, (_, n) => corridor(n));
  await chat.ann.import(rooms.join("\n\n"), { filename: "rooms.sok" });
  const announced = [];
  for (let solved = 1; solved <= rooms.length; solved++) {
    const win = await chat.ann.play(`rooms/${solved}`, "r");
    const opened = win.text.match(/A new pack is open: \*\*(.+)\*\*/);
    if (opened) announced.push([opened[1], solved]);
    for (const [pack, needs] of Object.entries(gates)) {
      if (solved === needs - 1) assert.match(await tryPack(pack), /Solve 1 more level to open/);
      if (solved === needs) assert.match(await tryPack(pack), /Moves 0/);
    }
  }
  assert.deepEqual(announced, Object.entries(gates));
});

Deno.test("winning a level again neither counts towards a pack nor announces it twice", async () => {
  await using chat = await openChat();
  await chat.ann.import([0, 1, 2, 3, 4].map(corridor).join("\n\n"), { filename: "rooms.sok" });
  for (const number of [1, 2, 3]) await chat.ann.play(`rooms/${number}`, "r");
  const fourth = await chat.ann.play("rooms/4", "r");
  assert.doesNotMatch((await chat.ann.pressAll(fourth, "🔄", "➡️")).text, /new pack/);
  assert.match((await chat.ann.command("start", { level: "porch/1" })).text, /Solve 1 more level/);

  const fifth = await chat.ann.play("classics/1", "lru");
  assert.match(fifth.text, /A new pack is open/);
  await chat.ann.pressAll(fifth, "🔄", "⬆️");
  assert.match(fifth.text, /New personal best/);
  assert.doesNotMatch(fifth.text, /new pack/);
});

const STARS = [
  { par: 8, pushes: 8, stars: 3 },
  { par: 7, pushes: 8, stars: 2 },
  { par: 8, pushes: 12, stars: 2 },
  { par: 8, pushes: 13, stars: 1 },
  // Half of an odd par is rounded up.
  { par: 7, pushes: 11, stars: 2 },
  { par: 7, pushes: 12, stars: 1 },
];

for (const { par, pushes, stars } of STARS) {
  Deno.test(`${pushes} pushes at par ${par} earn ${stars} of three stars`, async () => {
    const edge = "#".repeat(pushes + 4);
    const library = testLibrary(`${edge}\n#@$${" ".repeat(pushes - 1)}.#\n${edge}`);
    library.shipped[0].levels[0].par = { pushes: par, proved: true };
    await using chat = await openChat({ library });
    const win = await chat.ann.play("test/1", `${pushes}r`);
    assert.equal(win.data.embeds[0].fields[0].name, "⭐".repeat(stars));
    assert.equal((await chat.ann.command("leaderboard")).board, `🥇 Ann · ${stars} ★`);
  });
}

/** Each starts a contest, and gives the ways to enter it and to see its standings. */
const CONTESTS = {
  daily: (host: Person) => ({
    enter: (player: Person) => player.command("daily"),
    standings: () => host.command("leaderboard", { board: "daily" }),
  }),
  async race(host: Person) {
    const race = await host.command("race", FIRST);
    return {
      enter: (player: Person) => player.press(race, "Join"),
      standings: () => host.pressAll(race, "Refresh"),
    };
  },
};

for (const [name, start] of Object.entries(CONTESTS)) {
  Deno.test(`a hint in a ${name} also marks the win after Retry, and the standings`, async () => {
    await using chat = await openTimedChat();
    const { enter, standings } = await start(chat.ann);
    const game = await enter(chat.ann);
    const arrows = await followHints(chat.ann, game);
    assert.match(game.text, /with hints/);
    await chat.ann.pressAll(game, "🔄", ...arrows);
    assert.match(game.text, /solved it[^]*with hints/);
    assert.deepEqual(ranking(await standings()), ["Ann 💡"]);
  });

  Deno.test(`at equal pushes in a ${name}, a later win without hints ranks first`, async () => {
    await using chat = await openTimedChat();
    const { enter, standings } = await start(chat.ann);
    const arrows = await followHints(chat.ann, await enter(chat.ann));
    await chat.bob.pressAll(await enter(chat.bob), ...arrows);
    assert.deepEqual(ranking(await standings()), ["Bob", "Ann 💡"]);
  });
}

for (const [equal, board] of Object.entries({ pushes: FIRST, stars: { board: "stars" } })) {
  Deno.test(`at equal ${equal} on a leaderboard, a later win without hints ranks first`, async () => {
    await using chat = await openTimedChat();
    await followHints(chat.ann, await chat.ann.command("start", FIRST));
    await chat.bob.play(FIRST.level, "u");
    assert.deepEqual(ranking(await chat.ann.command("leaderboard", board)), ["Bob", "Ann 💡"]);
  });
}

Deno.test("at equal pushes, a win without hints replaces a hinted best that has fewer moves", async () => {
  await using chat = await openTimedChat();
  await followHints(chat.ann, await chat.ann.command("start", FIRST));
  chat.clock.now += 8 * DAY;
  assert.match((await chat.ann.play(FIRST.level, "lru")).text, /New personal best: .*3 moves/);
  for (const board of [FIRST, { board: "stars" }]) {
    assert.deepEqual(ranking(await chat.ann.command("leaderboard", board)), ["Ann"]);
  }
});

Deno.test("at equal pushes, a hinted win with fewer moves leaves a best without hints", async () => {
  await using chat = await openTimedChat();
  const game = await chat.ann.play(FIRST.level, "lru");
  await followHints(chat.ann, await chat.ann.pressAll(game, "🔄"));
  assert.match(game.text, /with hints\nPersonal best: .*3 moves/);
  for (const board of [FIRST, { board: "stars" }]) {
    assert.deepEqual(ranking(await chat.ann.command("leaderboard", board)), ["Ann"]);
  }
});

Deno.test("a race takes 30 players, who can still come back once it is full", async () => {
  await using chat = await openChat();
  const race = await chat.ann.command("race", FIRST);
  const runners = Array.from({ length: 30 }, (_, n) => new Person(chat, `${200 + n}`, `P${n}`));
  for (const runner of runners) assert.match((await runner.press(race, "Join")).text, /Moves 0/);

  const refusal = await chat.bob.press(race, "Join");
  assert.ok(refusal.private);
  assert.match(refusal.text, /race is full: it takes 30 players/);
  assert.match((await runners[0].press(race, "Join")).text, /Moves 0/);
  assert.deepEqual(
    ranking(await chat.ann.pressAll(race, "Refresh")),
    runners.map(({ name }) => name),
  );
});
