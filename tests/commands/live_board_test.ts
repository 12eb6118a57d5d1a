import assert from "node:assert/strict";
import { JobError, startJobs } from "../../bot/jobs/mod.ts";
import { openChat, testLibrary } from "../support/chat.ts";

const library = testLibrary("########\n#@  $ .#\n########", "#######\n#@ $ .#\n#######");
const COMMANDS = [["reset"], ["quit"], ["move", { moves: "r" }]] as const;
const isFolded = (shown) => shown.data.embeds.length === 0 && shown.find("Resume") !== undefined;

Deno.test("a command folds the board before it into one line, and Resume brings that back", async () => {
  for (const [name, values] of [...COMMANDS, ["start"], ["hint"]] as const) {
    await using chat = await openChat({ library });
    const old = await chat.ann.pressAll(await chat.ann.command("start"), "➡️");
    await chat.restart();
    const fresh = await chat.ann.command(name, values);
    assert.ok(isFolded(old), name);
    assert.match((await chat.ann.pressAll(old, "Resume")).text, /Moves \d/);
    assert.ok(isFolded(fresh), name);
  }
});

Deno.test("a win is never folded, nor another level's board, nor another player's", async () => {
  await using chat = await openChat({ library });
  const { ann, bob } = chat;
  const bobs = await bob.command("start");
  const board = await ann.pressAll(await ann.command("start"), "➡️", "➡️", "➡️", "➡️");
  await ann.command("reset");
  assert.match(board.text, /solved it/);
  await ann.pressAll(board, "Next");
  await ann.command("start", { level: "test/1" });
  assert.match(board.text, /Room 2/);
  assert.ok(!isFolded(bobs));
  await ann.command("start", { level: "test/2" });
  assert.ok(isFolded(board));
});

Deno.test("a typed win, or a private board, folds the public one", async () => {
  for (const [name, values] of [["move", { moves: "4r" }], ["start", { private: true }]] as const) {
    await using chat = await openChat({ library });
    const old = await chat.ann.command("start");
    await chat.ann.command(name, values);
    assert.ok(isFolded(old), name);
  }
});

Deno.test("no edit is tried where only the player has installed the app", async () => {
  await using chat = await openChat({ library });
  for (const [context, folds] of [[0, false], [1, true]] as const) {
    chat.ann.extra = { context, authorizing_integration_owners: { 1: chat.ann.id } };
    const old = await chat.ann.command("start");
    await chat.ann.command("reset");
    assert.equal(isFolded(old), folds);
  }
});

Deno.test("a board that could not be folded plays nothing on its next press, and says why", async () => {
  for (const [name, values] of COMMANDS) {
    for (const hasToken of [true, false]) {
      await using chat = await openChat({ library, ...!hasToken && { editInChannel: undefined } });
      chat.outOfReach.add("600");
      const old = await chat.ann.pressAll(await chat.ann.command("start"), "➡️");
      await chat.ann.command(name, values);
      const moves = { reset: 0, quit: 1, move: 2 }[name];
      await chat.ann.pressAll(old, "➡️");
      assert.match(old.text, new RegExp(`Moves ${moves} .*\nThe game had moved on`));
      await chat.ann.pressAll(old, "➡️");
      assert.match(old.text, new RegExp(`Moves ${moves + 1} `));
      assert.doesNotMatch(old.text, /moved on/);
    }
  }
});

Deno.test("presses that outrun their answers all count, and an outdated 💡 is no hint", async () => {
  await using chat = await openChat({ library, editInChannel: undefined });
  const { ann } = chat;
  const [old, game] = [await ann.command("start"), await ann.command("start")];
  const right = game.find("➡️");
  await Promise.all([ann.press(game, right), ann.press(game, right), ann.press(game, right)]);
  assert.match((await ann.press(old, "💡")).text, /Moves 3 .*\nThe game had moved on/);
  assert.doesNotMatch((await ann.press(game, right)).text, /💡/);
  assert.match(game.text, /solved it/);
});

Deno.test("moves typed on an outdated board are given back", async () => {
  await using chat = await openChat({ library, editInChannel: undefined });
  const old = await chat.ann.command("start");
  const form = await chat.ann.press(old, "⌨️");
  await chat.ann.command("move", { moves: "r" });
  await chat.ann.submit(form, ["rr"], old);
  assert.match(old.text, /Moves 1 /);
  const again = await chat.ann.press(old.followUps[0], "Edit");
  assert.equal(again.data.components[0].component.value, "rr");
});

async function wonRandom(ann, difficulty: string) {
  const game = await ann.command("random", { difficulty });
  while (!game.text.includes("solved it")) {
    await ann.press(game, "💡");
    await ann.press(game, game.rows.flat().find(({ style }) => style === 3));
  }
  return game;
}

Deno.test("Next on a random level shows that it is dealing, deals one level, and survives a failure", async () => {
  const jobs = startJobs();
  await using chat = await openChat({ jobs });
  const { ann } = chat;
  const game = await wonRandom(ann, "easy");
  const won = game.copy();

  const { submit } = jobs.quick;
  jobs.quick.submit = () => Promise.reject(new JobError("crashed"));
  await ann.press(game, "Next");
  assert.ok(game.find("Next") && game.find("📤"));
  assert.match(game.followUps[0].text, /went wrong/);
  jobs.quick.submit = submit;

  const reply = await chat.router(ann.pressPayload(won, "Next"));
  assert.match(JSON.stringify(reply.callback), /"type":7.*solved it.*⏳/);
  const [first, second] = [await ann.press(won.copy(), "Next"), await ann.press(won, "Next")];
  assert.match(first.text, /Random, easy[^]*Moves 0/);
  assert.equal(first.board, second.board);
});

Deno.test("more taps on Next while a level is dealt wait for that level, unrefused", async () => {
  const jobs = startJobs();
  await using chat = await openChat({ jobs });
  const game = await wonRandom(chat.ann, "easy");
  const submit = jobs.quick.submit.bind(jobs.quick);
  const slow = Promise.withResolvers<void>();
  jobs.quick.submit = (who, ms, job) => submit(who, ms, (api) => slow.promise.then(() => job(api)));

  const tap = () => chat.router(chat.ann.pressPayload(game, "Next"));
  const replies = [await tap(), await tap(), await tap()];
  slow.resolve();
  for (const { callback } of replies) assert.match(JSON.stringify(callback), /"type":7.*⏳/);
  assert.equal(jobs.quick.depth, 1);
  assert.match((await chat.ann.press(game, "Next")).text, /Moves 0/);
});

Deno.test("a hint that comes late leaves alone a board that has been folded, or has moved on", async () => {
  const meanwhile = {
    "⏹️": (ann, game) => ann.press(game, "⏹️"),
    "a newer board": (ann) => ann.command("start"),
    "the next level": (ann, game) => ann.pressAll(game, "➡️", "➡️", "➡️", "➡️", "Next"),
  };
  for (const [name, goOn] of Object.entries(meanwhile)) {
    await using chat = await openChat({ library });
    const game = await chat.ann.command("start");
    const { later } = await chat.router(chat.ann.pressPayload(game, "💡"));
    await goOn(chat.ann, game);
    const sent: unknown[] = [];
    const record = (message: unknown) => Promise.resolve(void sent.push(message));
    await later!({ editOriginal: record, followUp: record, original: () => assert.fail() });
    assert.deepEqual(sent, [], name);
  }
});

Deno.test("of two boards noted in the wrong order, the later stays open", async () => {
  await using chat = await openChat({ library });
  const earlier = chat.ann.commandPayload("start");
  const later = await chat.ann.command("start");
  assert.ok(isFolded(await chat.send(earlier)));
  assert.ok(!isFolded(later));
});
