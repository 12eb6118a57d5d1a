import assert from "node:assert/strict";
import { boardOf } from "../../levels/level.ts";
import { loadLibrary } from "../../levels/library.ts";
import { openChat, testLibrary } from "../support/chat.ts";
import { countPresses, pressesOnePushAtATime } from "../support/press_count.ts";

const ROOM = "########\n#@     #\n# $. $ #\n#    . #\n#      #\n########";

/** A game with push controls, for a player who takes their time. */
async function pushing(board: string, options = {}) {
  let now = 0;
  const chat = await openChat({ library: testLibrary(board), now: () => now += 2000, ...options });
  await chat.ann.command("settings", { controls: "push" });
  return Object.assign(chat, { game: await chat.ann.command("start") });
}

/** An open hall in which every box can move, with a goal under each. */
function hall(columns: number, rows: number) {
  const line = (fill: string) => `#${fill.repeat(columns)} #`;
  const edge = "#".repeat(2 * columns + 3);
  const inside = Array(rows).fill([line(" $"), line(" .")].join("\n"));
  return [edge, line("  ").replace(" ", "@"), ...inside, line("  "), edge].join("\n");
}

const rowNumbers = (game) => game.rows.slice(0, -1).map(([pick]) => Number(pick.label));

Deno.test("one press walks and pushes, a box keeps its number, and undo takes back all of it", async () => {
  await using chat = await pushing(ROOM);
  const { ann, game } = chat;
  assert.equal(game.board.split("\n")[2], "# 1. 2 #");
  await ann.press(game, game.forBox(2, "⬇️"));
  assert.equal(game.board.split("\n")[3], "#    2 #");
  assert.match(game.text, /Moves 5 · Pushes 1[^]*On goals: 2/);
  await ann.pressAll(game, "↩️");
  assert.match(game.text, /Moves 0/);
  await ann.pressAll(game, "🧰", "↪️");
  await chat.restart();
  const again = await ann.command("start");
  assert.match((await ann.press(again, again.forBox(1, "➡️"))).text, /solved it/);
});

Deno.test("🎯 marks where a box can go, goals first, and one press takes it there", async () => {
  await using chat = await pushing(ROOM);
  const { ann, game } = chat;
  await ann.press(game, game.forBox(1, "🎯"));
  assert.match(game.text, /Where should box 1 go\?[^]*On goals: A B/);
  assert.deepEqual(game.board.split("\n").slice(2, 4), ["# 1BD$ #", "# CEFA #"]);
  assert.deepEqual(["A", "B", "C"].map((letter) => game.find(letter).style), [3, 3, 1]);

  const before = game.copy();
  await ann.pressAll(game, "A");
  assert.match(game.text, /Moves 7 · Pushes 4/);
  assert.equal(game.board.split("\n")[3], "#   @1 #");
  await ann.press(game, before.find("A"));
  assert.match(game.text, /Moves 7 · Pushes 4/);
  await ann.pressAll(game, "↩️");
  assert.match(game.text, /Moves 0 · Pushes 0/);
});

Deno.test("an outdated button moves the box that it showed, or nothing", async () => {
  await using chat = await pushing("########\n#   ...#\n#@$ $ $#\n#      #\n########");
  const { ann, game } = chat;
  assert.ok(game.forBox(3, "⬅️").disabled);
  const stale = game.forBox(1, "➡️");
  await ann.press(game, stale);
  await ann.press(game, stale);
  assert.match(game.text, /Pushes 1.*\nThat push is no longer possible/);
  assert.equal(game.board.split("\n")[2], "# @12 3#");
});

Deno.test("a place that has gone out of reach is refused, and a doomed box has none", async () => {
  await using chat = await pushing("########\n#@$  $.#\n#    . #\n#      #\n########");
  const { ann, game } = chat;
  const rows = game.copy();
  const goal = (await ann.press(game, game.forBox(2, "🎯"))).find("A");
  await ann.press(game, rows.forBox(1, "➡️"));
  await ann.press(game, rows.forBox(1, "➡️"));
  await ann.press(game, goal);
  assert.match(game.text, /Pushes 2.*\nThe box can no longer get there/);

  await using doomed = await pushing("######\n#@$ ##\n#    #\n#  . #\n######");
  await doomed.ann.press(doomed.game, doomed.game.forBox(1, "🎯"));
  assert.match(doomed.game.text, /Every push of that box would lose it/);
});

Deno.test("⏪ is offered with 🧰 open too", async () => {
  await using chat = await pushing(ROOM);
  await chat.ann.press(chat.game, chat.game.forBox(1, "⬆️"));
  assert.match((await chat.ann.pressAll(chat.game, "🧰", "⏪")).text, /Pushes 0/);
});

Deno.test("📖 swaps in the other boxes when they fit the rows, and swaps back", async () => {
  await using chat = await pushing(hall(4, 2));
  const { ann, game } = chat;
  assert.deepEqual(rowNumbers(game), [1, 2, 3, 4]);
  assert.deepEqual(rowNumbers(await ann.pressAll(game, "📖")), [5, 6, 7, 8]);
  assert.deepEqual(rowNumbers(await ann.pressAll(game, "📖")), [1, 2, 3, 4]);
});

Deno.test("a finished box gives up its row, but not while the thumb is on it", async () => {
  await using chat = await pushing(
    `${"#".repeat(11)}\n#@        #\n#$#$#$#$#$#\n#.#.#.#.#.#\n${"#".repeat(11)}`,
  );
  const { ann, game } = chat;
  assert.deepEqual(rowNumbers(await ann.press(game, game.forBox(2, "⬇️"))), [1, 2, 3, 4]);
  assert.deepEqual(rowNumbers(await ann.press(game, game.forBox(3, "⬇️"))), [1, 5, 3, 4]);
});

Deno.test("a box whose trip is taken back has a row again", async () => {
  await using chat = await pushing(hall(5, 2));
  const { ann, game } = chat;
  await ann.press(game, game.forBox(2, "🎯"));
  assert.ok(!rowNumbers(await ann.press(game, "A")).includes(2));
  assert.ok(rowNumbers(await ann.press(game, "↩️")).includes(2));
});

Deno.test("on a large level any box is two presses away, and stays in the rows on its way", async () => {
  for (const [columns, rows, last] of [[5, 4, "k"], [10, 10, "m"]] as const) {
    await using chat = await pushing(hall(columns, rows));
    const { ann, game } = chat;
    const boxes = columns * rows;
    await ann.pressAll(game, "📖");
    if (boxes <= 20) await ann.press(game, last);
    else await ann.press(game, game.rows[3][0], [`${boxes - 1}`]);
    assert.match(game.text, new RegExp(`Where should box ${last} go`));
    await ann.press(game, game.rows.flat().find(({ style }) => style === 1) ?? "A");
    assert.match(game.text, /Pushes [1-9]/);
  }
});

Deno.test("pages of boxes and of places turn both ways", async () => {
  await using chat = await pushing(hall(15, 14));
  const { ann, game } = chat;
  assert.match((await ann.pressAll(game, "📖", "◀️")).text, /Page 3\/3/);
  assert.match((await ann.pressAll(game, "◀️")).text, /Page 2\/3/);
  assert.match((await ann.pressAll(game, "▶️", "▶️")).text, /Page 1\/3/);
  await ann.press(game, game.rows[0][0], ["0"]);
  const [, pages] = /Page 1\/(\d+)/.exec(game.text)!;
  assert.match((await ann.pressAll(game, "◀️")).text, new RegExp(`Page ${pages}/`));
  assert.match((await ann.pressAll(game, "▶️", "▶️")).text, /Page 2\//);
  assert.deepEqual(rowNumbers(await ann.pressAll(game, "✖️")), [1, 2, 3, 4]);
});

Deno.test("the 📖 of an older message still opens its page of four", async () => {
  await using chat = await pushing(hall(5, 2));
  const [, , game] = chat.game.find("📖").custom_id.split(":");
  await chat.ann.press(chat.game, { custom_id: `1:page:${game.replace(/\.\d+$/, "")}:1` });
  assert.deepEqual(rowNumbers(chat.game), [5, 6, 7, 8]);
});

Deno.test("no shipped level takes more presses than it would at one press a push", async () => {
  for (const { levels } of (await loadLibrary()).shipped) {
    // With four boxes or fewer, every push is always on the pad.
    for (const level of levels.filter((each) => boardOf(each).start.boxes.length > 4)) {
      const [board, lurd] = [boardOf(level), level.solution!];
      const [presses, most] = [await countPresses(board, lurd), pressesOnePushAtATime(board, lurd)];
      assert.ok(presses <= most, `${level.title}: ${presses} > ${most}`);
    }
  }
});

Deno.test("the third level won points to push controls, once", async () => {
  await using chat = await openChat();
  const solutions = ["U", "UdddLrrRluuuuuRllL", "LrUdddLrrRluuuuuRllL", "LrUdddLrrRluuRluuuRllL"];
  const tips = [];
  for (const number of [1, 2, 3, 3, 4]) {
    tips.push(
      (await chat.ann.play(`classics/${number}`, solutions[number - 1])).text.includes("🎮"),
    );
  }
  assert.deepEqual(tips, [false, false, true, false, false]);
});

Deno.test("the lessons explain par, then bring in undo, hints and push controls one at a time", async () => {
  await using chat = await openChat();
  const [lessons] = (await loadLibrary()).shipped.filter(({ id }) => id === "lessons");
  const told = [];
  for (const [index, { solution }] of lessons.levels.entries()) {
    const { text } = await chat.ann.command("start", { level: `lessons/${index + 1}` });
    const win = await chat.ann.command("move", { moves: solution });
    told.push(...(text + win.text).match(/Par is|↩️|💡|🎮(?!,)|🎯/gu) ?? []);
  }
  assert.deepEqual(told, ["Par is", "↩️", "💡", "🎮", "🎯"]);
});
