/** After every change of layout, the spot that was just pressed is pressed again. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseButtonId } from "../../bot/discord/button_id.ts";
import { SEED } from "../support/boards.ts";
import { openChat, type Shown, testLibrary } from "../support/chat.ts";

const CORRIDOR = "#######\n#@ $ .#\n#######";
const ROOM = "########\n#@     #\n# $. $ #\n#    . #\n#      #\n########";
const SIX = "#########\n#@      #\n# $ $ $ #\n# . . . #\n# $ $ $ #\n# . . . #\n#########";
const HALL = `#############\n#@          #\n${"# $ $ $ $ $ #\n# . . . . . #\n".repeat(2)}${
  "#".repeat(13)
}`;

async function open(boards: string[], controls: string, isRealTimeOn = false) {
  const clock = { now: Date.UTC(2026, 11, 25) };
  const realTime = isRealTimeOn ? { url: "https://games.example", hasActivity: false } : undefined;
  const chat = await openChat({ library: testLibrary(...boards), now: () => clock.now, realTime });
  await chat.ann.command("settings", { controls });
  return Object.assign(chat, { clock, game: await chat.ann.command("start") });
}

/** The live buttons where `button` was, if the message has kept its top or its bottom in place. */
function underThumb(before: Shown, button, after: Shown) {
  const above = before.rows.findIndex((row) => row.includes(button));
  const column = before.rows[above].indexOf(button);
  const below = before.rows.length - 1 - above;
  return [after.rows[above]?.[column], after.rows.at(-1 - below)?.[column]]
    .filter((each) => each && !each.disabled);
}

/** What a button does, whatever revision it names. */
function meaningOf({ custom_id }) {
  const { action, args } = parseButtonId(custom_id)!;
  return action === "controls" ? action : [action, ...args.slice(1)].join();
}

/** All that a stray tap must leave alone: the level, the score, a win, and any help. */
const outcomeOf = ({ text }: Shown) =>
  text.match(/Room \d|Moves \d+ · Pushes \d+|solved it|💡 Push|is saved/g);

Deno.test("in random play, a second tap repeats the first or changes nothing", async () => {
  const changes = new Set();
  const games = fc.noBias(fc.record({
    board: fc.constantFrom(CORRIDOR, ROOM, SIX, HALL),
    controls: fc.constantFrom("arrows", "push", "push"),
    isRealTimeOn: fc.boolean(),
    picks: fc.array(fc.nat(999), { minLength: 30, maxLength: 30 }),
  }));
  await fc.assert(
    fc.asyncProperty(games, async ({ board, controls, isRealTimeOn, picks }) => {
      await using chat = await open([board, ROOM, SIX], controls, isRealTimeOn);
      const { ann, game, clock } = chat;
      for (const pick of picks) {
        clock.now += 5000;
        const before = game.copy();
        const live = game.rows.flat().filter(({ disabled, emoji }) =>
          !disabled && !["⌨️", "📤", "⏹️", "💡", "🕹️"].includes(emoji?.name)
        );
        const button = live[pick % live.length];
        if (await ann.press(game, button) !== game) return;
        clock.now += 400;
        for (const other of underThumb(before, button, game)) {
          if (meaningOf(other) === meaningOf(button)) continue;
          const actions = [button, other].map((each) => meaningOf(each).split(",")[0]).join(" ");
          changes.add(actions);
          const tapped = await ann.press(game.copy(), other);
          if (tapped.type !== 9) assert.deepEqual(outcomeOf(tapped), outcomeOf(game), actions);
        }
      }
    }),
    { seed: SEED, numRuns: 40, endOnFailure: true },
  );
  for (const change of ["send push", "controls push", "close tools", "next type"]) {
    assert.ok(changes.has(change), `never met “${change}”, only ${[...changes]}`);
  }
});

Deno.test("one press too many meets none of a win's buttons", async () => {
  for (const controls of ["arrows", "push"]) {
    await using chat = await open([CORRIDOR], controls);
    const { ann, game } = chat;
    let before = game.copy();
    while (!game.text.includes("solved it")) {
      before = game.copy();
      await ann.press(game, "➡️");
    }
    assert.deepEqual(underThumb(before, before.find("➡️"), game), []);
    assert.ok(game.rows.slice(0, -1).flat().every(({ disabled }) => disabled));
    assert.match((await ann.press(game, before.find("➡️"))).text, /solved it/);
  }
});

Deno.test("⏪ never gives way to 💡, nor the last ↪️ to ↩️, nor a box's row to another's", async () => {
  await using chat = await open([SIX], "push");
  const { ann, game, clock } = chat;
  async function leftUnderThumb(button) {
    clock.now += 5000;
    const before = game.copy();
    await ann.press(game, button);
    return [...new Set(underThumb(before, button, game).map(meaningOf))];
  }
  assert.deepEqual(await leftUnderThumb(game.forBox(2, "⬅️")), []);
  assert.deepEqual(await leftUnderThumb(game.forBox(1, "⬆️")), []);
  assert.deepEqual(await leftUnderThumb(game.find("⏪")), ["others"]);
  await ann.pressAll(game, "🧰");
  assert.deepEqual(await leftUnderThumb(game.find("↪️")), []);
});

Deno.test("no letter lies under the 🎯 that was just pressed, and none has to wait", async () => {
  await using chat = await open([HALL], "push");
  const { ann, game } = chat;
  for (const number of [1, 2, 3, 4]) {
    const before = game.copy();
    await ann.press(game, game.forBox(number, "🎯"));
    assert.deepEqual(underThumb(before, before.forBox(number, "🎯"), game), []);
    assert.ok(game.rows.flat().every(({ custom_id }) => !parseButtonId(custom_id)!.tag?.drawnAt));
    await ann.press(game, "✖️");
  }
});

Deno.test("a button that has come under the thumb says why it waits, and soon works", async () => {
  await using chat = await open([SIX], "arrows");
  const { ann, game, clock } = chat;
  await ann.press(game, "🎮");
  for (const wait of [400, 400]) {
    clock.now += wait;
    assert.match((await ann.press(game, game.forBox(3, "⬇️"))).text, /Pushes 0.*\n.*double tap/);
  }
  clock.now += 400;
  assert.match((await ann.press(game, game.forBox(3, "⬇️"))).text, /Pushes 1/);
});

Deno.test("a win's buttons reach into the next column, so the button there waits too", async () => {
  for (const [first, second] of [["Next", "⏹️"], ["🔄", "🎮"], ["Try it", "💡"]]) {
    await using chat = await open([CORRIDOR, ROOM], "arrows");
    const { ann, bob, game, clock } = chat;
    await bob.command("settings", { controls: "push" });
    await ann.pressAll(game, "➡️", "➡️", "➡️");
    const who = first === "Try it" ? bob : ann;
    const board = await who.press(game, first);
    clock.now += 400;
    assert.match((await who.press(board, second)).text, /double tap/, first);
  }
});
