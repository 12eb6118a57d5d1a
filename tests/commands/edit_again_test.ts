import assert from "node:assert/strict";
import { openChat, type Shown } from "../support/chat.ts";
import { DAY, forget, openSmallWorld, ROOMS, type } from "../support/small_world.ts";

const filledIn = (form: Shown) =>
  form.data.components.map(({ component }: { component: { value?: string } }) => component.value);

const NOT_KEPT = /not yours, or is no longer kept/;

Deno.test("refused ⌨️ text comes back after a restart, and is played on its own game", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const board = await ann.command("start", { level: "test/1" });
  const refusal = await type(ann, board, "r x:r");
  await ann.command("start", { level: "test/2" });
  await chat.restart();

  const form = await ann.press(refusal, "Edit");
  assert.deepEqual(filledIn(form), ["r x:r"]);
  const again = await ann.submit(form, ["r?"], refusal);
  assert.deepEqual(filledIn(await ann.press(again, "Edit")), ["r?"]);
  const won = await ann.submit(form, ["rr"], refusal);
  assert.match(won.text, /solved it[^]*Room 1/);
  assert.ok(refusal.private && !won.private);
});

Deno.test("the longest text of a form comes back whole, and a longer command's as a file", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  await ann.command("start");
  for (const character of ["箱", "\x01", "`"]) {
    const moves = character.repeat(4000);
    assert.deepEqual(filledIn(await ann.press(await ann.command("move", { moves }), "Edit")), [
      moves,
    ]);
    const texts = [moves, character.repeat(60)];
    const refusal = await ann.submit(await ann.command("create"), texts);
    assert.deepEqual(filledIn(await ann.press(refusal, "Edit")), texts);
  }
  const moves = "x".repeat(6000);
  const { files, rows } = await ann.command("move", { moves });
  assert.deepEqual([new TextDecoder().decode(files[0].bytes), rows], [moves, []]);
});

Deno.test("moves typed before there is a game can be played once there is one", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const refusal = await ann.command("move", { moves: "rr" });
  await ann.press(refusal, "Start my own game");
  const form = await ann.press(refusal, "Edit");
  assert.match((await ann.submit(form, filledIn(form), refusal)).text, /solved it/);
});

Deno.test("moves that somebody overtook on a shared board come back", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  const board = await ann.command("together", { level: "test/1" });
  const first = await ann.press(board, "⌨️");
  await bob.press(board, "⬆️");
  const [note] = (await ann.submit(first, ["drr"], board)).followUps;
  assert.ok(note.private);
  const form = await ann.press(note, "Edit");
  assert.match((await ann.submit(form, filledIn(form), note)).text, /solved it/);
});

Deno.test("an unsolvable level comes back with its name, and a posted one leaves no draft", async () => {
  await using chat = await openChat();
  const { ann } = chat;
  const drafts = async () => (await chat.dump()).filter(({ key }) => key[2] === "draft").length;
  const texts = ["#####\n#$@.#\n#####", "Mine"];
  const refusal = await ann.submit(await ann.command("create"), texts);
  const form = await ann.press(refusal, "Edit");
  assert.deepEqual([filledIn(form), await drafts()], [texts, 1]);
  const post = await ann.submit(form, ["#####\n#@$.#\n#####", "Mine"], refusal);
  assert.ok(!post.private && post.find("Play this"));
  assert.equal(await drafts(), 1);
});

Deno.test("a level comes back when the solver has no room for it", async () => {
  await using chat = await openSmallWorld();
  chat.world.isBusy = true;
  const refusal = await chat.ann.submit(await chat.ann.command("create"), [ROOMS[0]]);
  assert.match(refusal.text, /too many people/);
  assert.equal(filledIn(await chat.ann.press(refusal, "Edit"))[0], ROOMS[0]);
});

Deno.test("only its author gets a text back, until they are forgotten", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  const refusals = [
    await ann.command("move", { moves: "secret" }),
    await ann.submit(await ann.command("create"), ["secret"]),
  ];
  for (const refusal of refusals) assert.match((await bob.press(refusal, "Edit")).text, NOT_KEPT);
  await forget(ann);
  assert.doesNotMatch(JSON.stringify(await chat.dump()), /secret/);
  for (const refusal of refusals) assert.match((await ann.press(refusal, "Edit")).text, NOT_KEPT);
});

Deno.test("a level refused after its author was forgotten leaves nothing", async () => {
  await using chat = await openSmallWorld();
  const { promise, resolve } = Promise.withResolvers<void>();
  chat.world.gate = promise;
  const form = await chat.ann.command("create");
  const components = [{ component: { custom_id: "board", value: ROOMS[0] } }];
  const reply = await chat.router(chat.ann.payload(5, { ...form.data, components }));
  await forget(chat.ann);
  resolve();
  await reply.later({ editOriginal: () => Promise.resolve() });
  assert.ok(!await chat.mentions(chat.ann));
});

Deno.test("the last five texts are kept, for seven days", async () => {
  await using chat = await openSmallWorld();
  const { ann, world } = chat;
  const refusals: Shown[] = [];
  for (let n = 0; n < 6; n++, world.now += DAY) {
    refusals.push(await ann.command("move", { moves: `x${n}` }));
  }
  const kept = () =>
    Promise.all(refusals.map(async (each) => (await ann.press(each, "Edit")).type === 9));
  assert.deepEqual(await kept(), [false, true, true, true, true, true]);
  world.now += 3 * DAY;
  assert.deepEqual(await kept(), [false, false, false, true, true, true]);
});
