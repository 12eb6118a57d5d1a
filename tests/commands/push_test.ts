import assert from "node:assert/strict";
import { openChat, type Shown, testLibrary } from "../support/chat.ts";

const push = (game: Shown, mark: string, arrow: string) =>
  game.rows.flat().find(({ label, emoji }) =>
    label?.toLowerCase() === mark && emoji.name === arrow
  );

const ROOM = "########\n#@     #\n# $. $ #\n#    . #\n#      #\n########";

Deno.test("one press walks and pushes, a box keeps its mark, and undo takes back all of it", async () => {
  await using chat = await openChat({ library: testLibrary(ROOM) });
  const game = await chat.ann.pressAll(await chat.ann.command("start"), "🎮");
  assert.equal(game.board.split("\n")[2], "# a. b #");
  await chat.ann.press(game, push(game, "b", "⬇️"));
  assert.equal(game.board.split("\n")[3], "#    B #");
  assert.match(game.text, /Moves 5 · Pushes 1/);
  await chat.ann.pressAll(game, "↩️");
  assert.match(game.text, /Moves 0/);
  await chat.ann.pressAll(game, "🧰", "↪️");
  await chat.restart();
  const again = await chat.ann.command("start");
  assert.match((await chat.ann.press(again, push(again, "a", "➡️"))).text, /solved it/);
});

Deno.test("an outdated button moves the box that it showed, or nothing", async () => {
  await using chat = await openChat({
    library: testLibrary("########\n#   ...#\n#@$ $ $#\n#      #\n########"),
  });
  await chat.ann.command("settings", { controls: "push" });
  const game = await chat.ann.command("start");
  assert.ok(push(game, "d", "⬅️").disabled);
  const stale = push(game, "a", "➡️");
  await chat.ann.press(game, stale);
  await chat.ann.press(game, stale);
  assert.match(game.text, /Pushes 1.*\nThat push is no longer possible/);
  assert.equal(game.board.split("\n")[2], "# @ab d#");
});

Deno.test("📖 pages through boxes by fours and skips pages with no legal push", async () => {
  const board = `
############
#          #
# **** @   #
#          #
#**###### ##
#**###### ##
######## $.#
########   #
############`;
  await using chat = await openChat({ library: testLibrary(board) });
  await chat.ann.command("settings", { controls: "push" });
  const game = await chat.ann.command("start");
  assert.match(game.board, /ABDE[^]*\*\*[^]*\$/);
  assert.equal(game.rows.length, 5);
  await chat.ann.pressAll(game, "📖");
  assert.match(game.text, /\*\*\*\*[^]*a\.[^]*Page 3\/3/);
  await chat.ann.pressAll(game, "📖");
  assert.match(game.text, /Page 1\/3/);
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
