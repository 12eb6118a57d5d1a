import assert from "node:assert/strict";
import { openChat } from "../support/chat.ts";

const FIRST = { level: "classics/1" };

Deno.test("anyone moves a shared board, which names the last mover and credits everyone", async () => {
  await using chat = await openChat();
  const board = await chat.ann.command("together", FIRST);
  assert.match((await chat.bob.pressAll(board, "⬅️")).text, /Bob moved last/);
  await chat.restart();
  await chat.ann.pressAll(board, "➡️", "⬆️");
  assert.match(board.text, /crew of 2 solved it[^]*Bob, Ann/);
  assert.match((await chat.bob.press(board, "Next")).text, /anyone may move\n.*Five Boxes/);
  assert.match((await chat.ann.command("start")).text, /Lessons 1/);
});

Deno.test("two people pressing on one picture make one move, and one person's quick taps all count", async () => {
  await using chat = await openChat();
  const board = await chat.ann.command("together", FIRST);
  const seen = board.copy();
  const press = (player: typeof chat.ann) => chat.send(player.pressPayload(seen, "⬅️"), board);
  await Promise.all([press(chat.ann), press(chat.bob)]);
  assert.match(board.text, /Moves 1 .*\nSomebody else moved first/);
  assert.match((await press(chat.ann)).text, /Moves 2/);
  await chat.bob.pressAll(board, "➡️");
  assert.match((await press(chat.ann)).text, /Moves 3 .*\nSomebody else/);
});

Deno.test("only the starter or a moderator resets a shared board", async () => {
  await using chat = await openChat();
  const board = await chat.bob.pressAll(await chat.ann.command("together", FIRST), "⬅️");
  for (const name of ["🔄", "⏹️"]) {
    assert.match((await chat.bob.press(board, name)).text, /Only whoever started/);
  }
  assert.match((await chat.ann.pressAll(board, "🔄")).text, /Moves 0/);
  chat.bob.permissions = "8192";
  assert.match((await chat.bob.pressAll(board, "⬅️", "🔄")).text, /Moves 0/);
});

Deno.test("racers get the same fresh level privately, and Refresh shows the standings", async () => {
  await using chat = await openChat();
  const fresh = await chat.ann.command("race");
  const [one, two] = [await chat.ann.press(fresh, "Join"), await chat.bob.press(fresh, "Join")];
  assert.ok(!fresh.private && one.private && one.board === two.board);

  const race = await chat.ann.command("race", FIRST);
  await chat.ann.press(race, "Join");
  await chat.bob.pressAll(await chat.bob.press(race, "Join"), "⬆️");
  assert.match(
    (await chat.ann.pressAll(race, "Refresh")).board,
    /^🥇 Bob · 1 push · 0:0\d\n⏳ Ann/,
  );
  await chat.ann.command("move", { moves: "u" });
  assert.match((await chat.ann.pressAll(race, "Refresh")).board, /Bob.*\n🥈 Ann/);
});

Deno.test("a shared race win gives nothing away, and a late press leaves a crew's win alone", async () => {
  await using chat = await openChat();
  const run = await chat.ann.press(await chat.ann.command("race", FIRST), "Join");
  const shared = await chat.ann.press(await chat.ann.pressAll(run, "⬆️"), "📤");
  assert.deepEqual(shared.rows.flat().map(({ label }) => label), ["Join"]);

  const board = await chat.ann.command("together", FIRST);
  const late = chat.bob.pressPayload(board, "⬅️");
  await chat.ann.pressAll(board, "⬆️");
  assert.ok((await chat.send(late, board)).private);
  assert.match(board.text, /solved it/);
});
