import assert from "node:assert/strict";
import { startJobs } from "../../bot/jobs/mod.ts";
import { openChat, type Person } from "../support/chat.ts";

const create = async (player: Person, ...values: string[]) =>
  player.submit(await player.command("create"), values);

Deno.test("a pasted level is solved, posted and played by anyone", async () => {
  await using chat = await openChat();
  const post = await create(chat.ann, "```\n######\n#@$ .#\n######\n```", "_Mine_");
  assert.ok(!post.private);
  assert.match(post.text, /A level by Ann\n\\_Mine\\_[^]*Par 2 /);
  const game = await chat.bob.pressAll(await chat.bob.press(post, "Play this"), "➡️", "➡️");
  assert.match(game.text, /Bob solved it/);

  await chat.ann.press(await chat.ann.command("forget"), "Delete everything");
  assert.ok(!/"101"|Ann/.test(JSON.stringify(await chat.dump())));
  assert.match((await chat.bob.press(post, "Play this")).text, /deleted/);
});

Deno.test("a broken or unsolvable board is refused with its cause, and the paste comes back", async () => {
  await using chat = await openChat();
  assert.match((await create(chat.ann, "#####\n#@$ #\n#####")).text, /1 box but 0 goals[^]*#@\$ #/);
  const refused = await create(chat.ann, "#####\n#$@.#\n#####");
  assert.match(refused.text, /cannot be solved[^]*#\$@\.#/);
  assert.equal(refused.find("Play this"), undefined);
});

Deno.test("a level that starts solved is won by leaving and coming back", async () => {
  await using chat = await openChat();
  const game = await chat.bob.press(
    await create(chat.ann, "######\n#    #\n#@*  #\n######"),
    "Play this",
  );
  assert.match(game.text, /Boxes 1\/1[^]*Par 2\n/);
  assert.match((await chat.bob.command("move", { moves: "rurrdl" })).text, /solved it/);
});

Deno.test("a level that the solver cannot finish is unverified until somebody wins it", async () => {
  const worker = { findPar: (level: unknown) => Promise.resolve(level) };
  const long = {
    close() {},
    submit: (_who: string, _ms: number, job: (api: unknown) => unknown) => job(worker),
  } as never;
  await using chat = await openChat({ jobs: { ...startJobs(), long } });
  const post = await create(chat.ann, "######\n#    #\n#@$ .#\n######");
  const own = await chat.ann.press(post, "Play this");
  assert.match(post.text + own.text, /unverified[^]*Unverified/);
  await chat.bob.press(post, "Play this");
  await chat.bob.command("move", { moves: "RurrdLulldRR" });
  assert.match((await chat.ann.pressAll(own, "➡️")).text, /Par 4\*[^]*\* best known/);
  assert.match((await chat.ann.pressAll(own, "➡️")).text, /beats the best known par by 2/);
  assert.match((await chat.bob.press(post, "Play this")).text, /Par 2\n/);
  assert.doesNotMatch((await chat.ann.pressAll(post, "Solved yet?")).text, /nverified/);
});

Deno.test("a random level is dealt with its par, can be won, and Next deals another", async () => {
  await using chat = await openChat();
  await chat.ann.command("settings", { controls: "push" });
  const game = await chat.ann.command("random", { difficulty: "easy" });
  const first = game.board;
  assert.match(game.text, /Random, easy[^]*Par \d+\n/);
  while (!game.text.includes("solved it")) {
    await chat.ann.pressAll(game, "💡");
    await chat.ann.press(game, game.rows.flat().find((button) => button.style === 3));
  }
  assert.match(game.text, /⭐⭐⭐/);
  await chat.ann.pressAll(game, "Next");
  assert.match(game.text, /Random, easy[^]*Moves 0/);
  assert.notEqual(game.board, first);
});

Deno.test("an emoji board can be pasted, and a paste that expands too far is refused", async () => {
  await using chat = await openChat();
  const wall = "🟦".repeat(6);
  assert.match((await create(chat.ann, `${wall}\n🟦♀️🍎⬛⭕🟦\n${wall}`)).text, /Par 2 /);
  assert.match((await create(chat.ann, "999(999#|)@#")).text, /expands too far/);
});

Deno.test("a post says which legend was guessed, and that a solution was left out", async () => {
  await using chat = await openChat();
  assert.match((await create(chat.ann, "111111\n130241\n111111")).text, /2 box, 3 player, 4 goal/);
  const post = await create(chat.ann, "#####\n#@$.#\n#####\nSolution: R1");
  assert.match(post.text, /a solution is left out[^]*Par 1/);
});
