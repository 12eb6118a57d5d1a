import assert from "node:assert/strict";
import { Person } from "../support/chat.ts";
import { openSmallWorld, type } from "../support/small_world.ts";

const ONE = { level: "test/1" };
const movesOn = (board) => Number(/Moves (\d+)/.exec(board.text)[1]);

async function assertRefused(answer, words) {
  const shown = await answer;
  assert.ok(shown.private);
  assert.match(shown.text, words);
}

Deno.test("a guest undoes and redoes only their own latest presses", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob, cy } = chat;
  const board = await ann.command("together", ONE);
  await type(ann, board, "8(ud)u");
  await assertRefused(bob.press(board, "↩️"), /not yours/);
  await bob.pressAll(board, "➡️", "➡️");
  await cy.pressAll(board, "⬅️");
  await assertRefused(bob.press(board, "↩️"), /not yours/);
  await cy.pressAll(board, "↩️");
  await assertRefused(bob.press(board, "↪️"), /not yours/);
  await bob.pressAll(board, "↩️", "↩️");
  await assertRefused(bob.press(board, "↩️"), /not yours/);
  assert.equal(movesOn(board), 17);
  assert.equal(movesOn(await bob.pressAll(board, "↪️")), 18);
  assert.equal(movesOn(await ann.pressAll(board, "↩️")), 17);
  assert.equal(movesOn(await chat.admin.pressAll(board, "↩️")), 0);
});

Deno.test("a guest cannot undo or redo a reset, swap the controls, or type a flood", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  const board = await bob.pressAll(await ann.command("together", ONE), "⬆️");
  await ann.pressAll(board, "🔄");
  await assertRefused(bob.press(board, "↩️"), /not yours/);
  await ann.pressAll(board, "↩️");
  await assertRefused(bob.press(board, "↪️"), /not yours/);
  await assertRefused(bob.press(board, "🎮"), /Only whoever started/);
  await assertRefused(type(bob, board, "50(du)d"), /up to 100 typed moves/);
  assert.equal(movesOn(await type(bob, board, "50(du)")), 101);
  assert.ok((await ann.pressAll(board, "🎮")).find("🧰"));
  assert.equal((await ann.command("start")).find("🧰"), undefined, "her own are as they were");
});

Deno.test("a guest may rewind a position that is proved lost, but not one that is only unsolved", async () => {
  await using chat = await openSmallWorld();
  const board = await chat.ann.command("together", ONE);
  await type(chat.ann, board, "urd");
  assert.equal(movesOn(await chat.bob.pressAll(board, "⏪")), 2);

  const giveUp = { advise: () => ({ verdict: "unknown", back: 0 }) };
  const pool = { close() {}, submit: (_who, _ms, job) => Promise.resolve(job(giveUp)) };
  await chat.restart({ jobs: { quick: pool, long: pool } });
  await chat.bob.pressAll(await type(chat.ann, board, "d"), "💡");
  await assertRefused(chat.bob.press(board, "⏪"), /Only whoever started/);
  assert.equal(movesOn(await chat.ann.pressAll(board, "⏪")), 0);
});

Deno.test("Next leaves a crew's win on screen, posts once, and leaves the starter in charge", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob, cy } = chat;
  await bob.command("settings", { theme: "classic" });
  const board = await bob.pressAll(await ann.command("together", ONE), "➡️", "➡️");
  const next = await bob.press(board, "Next");
  assert.match(board.text, /solved it/);
  assert.ok(!next.private && next.text.includes("Room 2") && next.board.includes("#"));
  await assertRefused(cy.press(board, "Next"), /just been posted/);
  await assertRefused(bob.press(next, "🔄"), /Only whoever started/);
  await ann.pressAll(next, "🔄");
});

Deno.test("crew and hint marks start afresh with each try, and come back with it", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob, cy } = chat;
  const board = await bob.pressAll(await ann.command("together", ONE), "💡");
  await cy.pressAll(board, "➡️");
  await ann.pressAll(board, "🔄", "↩️", "➡️");
  assert.match(board.text, /crew of 2 solved it[^]*with hints[^]*\nCy, Ann$/);

  await bob.pressAll(await ann.pressAll(board, "🔄"), "⬆️", "💡");
  await ann.pressAll(board, "🔄", "➡️", "➡️");
  assert.match(board.text, /crew of 1 solved it[^]*\nAnn$/);
  assert.doesNotMatch(board.text, /💡/);
});

Deno.test("a reset clears a guest's hint even before the first move", async () => {
  await using chat = await openSmallWorld();
  const board = await chat.bob.pressAll(await chat.ann.command("together", ONE), "💡");
  assert.doesNotMatch((await chat.ann.pressAll(board, "🔄", "➡️", "➡️")).text, /💡/);
});

Deno.test("a board's record stops growing, however many people take turns", async () => {
  await using chat = await openSmallWorld();
  const board = await chat.ann.command("together", ONE);
  for (let n = 0; n < 120; n++) {
    await new Person(chat, String(1000 + n), "P").pressAll(board, n % 2 ? "⬇️" : "⬆️");
  }
  const head = (await chat.dump()).find(({ key }) => key[0] === "together" && key.length === 3);
  const { crew, runs } = JSON.parse(head.value).data.shared;
  assert.deepEqual([crew.length, runs.length], [100, 50]);
});
