import assert from "node:assert/strict";
import { commandDefinitions } from "../../commands/mod.ts";
import { openChat, testLibrary } from "../support/chat.ts";
import { checkCommands } from "../support/discord_rules.ts";

const FIRST = { level: "classics/1" };

Deno.test("Discord would accept the commands", () => {
  checkCommands(JSON.parse(JSON.stringify(commandDefinitions())));
});

Deno.test("a newcomer sees the board, its numbers and a legend, and wins in the same message", async () => {
  await using chat = await openChat({ defaultTheme: "emoji" });
  const game = await chat.ann.command("start", FIRST);
  assert.equal(game.board.split("\n")[2], "🟦⬛⬛⬛⭐⬛⬛⬛🟦");
  assert.match(game.text, /Classics 1\/9 · First Push/);
  assert.match(game.text, /Boxes 0\/1[^]*\nMoves 0 · Pushes 0 · Par 1\n/);
  assert.match(game.text, /⭐\sbox/);

  await chat.ann.pressAll(game, "⬆️");
  assert.match(game.board, /✅/);
  assert.match(
    game.text,
    /Ann solved it![^]*⭐⭐⭐\n1 push, 1 move · Par 1 · Move par 1\n.*personal best/,
  );
  await chat.ann.pressAll(game, "⏭️");
  assert.match(game.text, /Five Boxes/);
  assert.doesNotMatch(game.text, /⭐\sbox/);
});

Deno.test("the pad stays where it is, through blocked moves and warnings", async () => {
  await using chat = await openChat();
  const game = await chat.ann.command("start", FIRST);
  const layout = () =>
    game.rows.map((row) => row.slice(0, 3).map((button) => button.emoji.name).join(""));
  const before = layout();
  await chat.ann.pressAll(game, "⬇️");
  assert.match(game.text, /Moves 0.*\nCannot go down/);
  await chat.ann.pressAll(game, "⬅️", "⬆️", "⬆️", "➡️", "⬇️");
  assert.match(game.text, /no longer reach any goal/);
  assert.deepEqual(layout(), before);
});

Deno.test("a rewind goes to just before the fatal push, however far back", async () => {
  await using chat = await openChat();
  const game = await chat.ann.play("classics/1", "luurd lll");
  await chat.ann.pressAll(game, "⬆️", "⏪");
  assert.match(game.text, /Moves 4 · Pushes 0/);
  assert.equal(game.find("⏪"), undefined);
});

Deno.test("undo and redo take a press at a time, and undo takes back a reset", async () => {
  await using chat = await openChat();
  const game = await chat.ann.play("classics/1", "3l");
  await chat.ann.pressAll(game, "⬆️", "🔄");
  assert.match(game.text, /Moves 0/);
  for (const [name, moves] of [["↩️", 4], ["↩️", 3], ["↩️", 0], ["↪️", 3]] as const) {
    assert.match((await chat.ann.press(game, name)).text, new RegExp(`Moves ${moves} `));
  }
  assert.match((await chat.ann.command("reset")).text, /Moves 0/);
});

Deno.test("a game, its theme and its privacy survive quitting and a restart", async () => {
  await using chat = await openChat();
  const game = await chat.ann.command("start", { ...FIRST, theme: "classic", private: true });
  await chat.ann.pressAll(game, "⬅️", "⏹️");
  assert.match(game.text, /saved/);
  await chat.restart();
  await chat.ann.pressAll(game, "Resume");
  assert.match(game.board, /■ {2}♀ {4}■/);
  for (const name of ["start", "quit", "reset"]) assert.ok((await chat.ann.command(name)).private);
  assert.ok(!(await chat.ann.command("start", { private: false })).private);
});

Deno.test("typed moves stop at the first illegal step and name it", async () => {
  await using chat = await openChat();
  const game = await chat.ann.command("start", FIRST);
  await chat.ann.submit(await chat.ann.press(game, "⌨️"), ["5r u"], game);
  assert.match(game.text, /Moves 3 .*\nStopped at step 4 \(right\): a wall/);
});

Deno.test("d follows the last notation, and mixed notations play nothing", async () => {
  await using chat = await openChat();
  assert.match((await chat.ann.play("classics/1", "d")).text, /Read as LURD/);
  const mixed = await chat.ann.command("move", { moves: "al" });
  assert.ok(mixed.private && mixed.text.includes("mixes"));
  await chat.ann.command("move", { moves: "a" });
  await chat.restart();
  assert.match((await chat.ann.command("move", { moves: "d" })).text, /Moves 2 .*\nRead as WASD/);
});

Deno.test("a worse win keeps the personal best, and a late press redraws the win", async () => {
  await using chat = await openChat();
  const game = await chat.ann.play("classics/1", "lur urrdl");
  const stale = game.copy();
  await chat.ann.pressAll(game, "⬇️", "⬅️", "⬆️");
  assert.match(game.text, /\n⭐\n3 pushes/);
  assert.equal((await chat.ann.press(stale, "⬇️")).text, game.text);
  await chat.ann.pressAll(game, "🔄", "⬆️");
  assert.match(game.text, /New personal best: 1 push, 1 move/);
  await chat.ann.pressAll(game, "🔄", "⬅️", "➡️", "⬆️");
  assert.match(game.text, /Personal best: 1 push, 1 move/);
});

Deno.test("finishing a pack is congratulated", async () => {
  await using chat = await openChat({
    library: testLibrary("#####\n#@$.#\n#####", "#####\n#.$@#\n#####"),
  });
  assert.doesNotMatch((await chat.ann.play("test/2", "l")).text, /🏆/);
  const last = await chat.ann.play("test/1", "r");
  assert.match(last.text, /🏆.*finished \*\*Test\*\*/);
});

Deno.test("a game of 100,000 moves refuses more, and can still be undone and reset", async () => {
  await using chat = await openChat();
  const game = await chat.ann.play("classics/1", "49999(lr)l");
  await chat.ann.pressAll(game, "➡️");
  assert.match((await chat.ann.press(game, "⬅️")).text, /up to 100,000 moves/);
  await chat.restart();
  await chat.ann.pressAll(game, "🔄", "↩️");
  assert.match(game.text, /Moves 100000/);
  await chat.ann.pressAll(game, "🔄", "⬅️");
  assert.ok((await chat.dump()).every(({ value }) => value.length < 1000), "old pages are gone");
});

Deno.test("undo stops at the start of a try that follows a win, and an old Retry leaves it alone", async () => {
  await using chat = await openChat();
  const win = await chat.ann.play("classics/1", "u ll");
  assert.match(win.text, /left 2 moves unplayed/);
  const again = await chat.ann.command("reset");
  assert.ok(again.find("↩️").disabled);
  await chat.ann.pressAll(again, "⬅️", "🔄", "↩️", "↩️", "↩️");
  assert.match(again.text, /Moves 0 .*\nNothing to undo/);
  assert.match((await chat.ann.pressAll(again, "↪️")).text, /Moves 1 /);
  await chat.ann.pressAll(again, "↩️");
  await chat.ann.play("classics/1", "ll");
  assert.match((await chat.ann.press(win, "🔄")).text, /Moves 2/);
});

Deno.test("a press on an old public board does not make a private game public", async () => {
  await using chat = await openChat();
  const open = await chat.ann.command("start", FIRST);
  await chat.ann.command("start", { level: "classics/2", private: true });
  await chat.ann.pressAll(open, "⬅️");
  assert.ok((await chat.ann.command("start", { level: "classics/2" })).private);
});
