import assert from "node:assert/strict";
import * as fc from "fast-check";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { SEED } from "../support/boards.ts";
import { Chat, openChat, Person } from "../support/chat.ts";

const FIRST = { level: "classics/1" };

Deno.test("someone else's press changes nothing and offers them a game", async () => {
  await using chat = await openChat();
  const game = await chat.ann.command("start", FIRST);
  for (const button of game.rows.flat()) {
    const answer = await chat.bob.press(game, button);
    assert.ok(answer !== game && answer.private, button.custom_id);
  }
  const own = await chat.bob.press(await chat.bob.press(game, "⬆️"), "Start my own game");
  assert.match(own.text, /^Bob/);
  assert.match((await chat.ann.command("start")).text, /Moves 0/);
});

Deno.test("an onlooker can try a won level, and the win stays on screen", async () => {
  await using chat = await openChat();
  const win = await chat.ann.play("classics/1", "u");
  assert.match(
    (await chat.bob.press(win, "Try it")).text,
    /^Bob.*\n.*First Push[^]*Moves 0/,
  );
  assert.match(win.text, /Ann solved/);
});

Deno.test("a press delivered twice is applied once, even later and after a restart", async () => {
  await using chat = await openChat();
  const game = await chat.ann.command("start", FIRST);
  const press = chat.ann.pressPayload(game, "⬅️");
  await Promise.all([chat.send(press, game), chat.send(press, game)]);
  await chat.ann.pressAll(game, "⬅️");
  await chat.restart();
  assert.match((await chat.send(press, game)).text, /Moves 2/);
});

Deno.test("presses that arrive together are all applied, in order", async () => {
  await using chat = await openChat();
  const game = await chat.ann.command("start", FIRST);
  await Promise.all(
    Array.from({ length: 60 }, (_, n) => chat.ann.press(game, n % 6 < 3 ? "⬅️" : "➡️")),
  );
  assert.match((await chat.ann.command("start")).text, /Moves 60/);
});

Deno.test("two bots on one store lose no press", async () => {
  await using chat = await openChat();
  const other = new Chat(chat.store, {});
  await other.restart();
  const game = await chat.ann.command("start", FIRST);
  await Promise.all([chat, other].map(async ({ ann }) => {
    for (let n = 0; n < 20; n++) await ann.press(game, n % 2 ? "⬅️" : "➡️");
  }));
  assert.match((await chat.ann.command("start")).text, /Moves 40/);
});

Deno.test("unknown commands, options and buttons get a private answer that names the cause", async () => {
  await using chat = await openChat();
  const game = await chat.ann.command("start", FIRST);
  const press = (custom_id: string) => chat.ann.press(game, { custom_id });
  const answers = [
    [await chat.ann.command("dance"), /do not know that command/],
    [
      await chat.ann.command("start", { theme: "neon" }),
      /“neon” does not work for the option “theme”/,
    ],
    [await chat.ann.command("start", { colour: "red" }), /no option “colour”/],
    [await chat.ann.command("move"), /needs the option “moves”/],
    [await chat.bob.command("move", { moves: "u" }), /no game yet/],
    [await press("9:move"), /do not know that button/],
    [await press("1:constructor"), /do not know that button/],
    [await press(game.find("⬆️").custom_id.replace(":u~", ":x~")), /do not know that button/],
  ] as const;
  for (const [answer, cause] of answers) {
    assert.ok(answer.private);
    assert.match(answer.text, cause);
  }
});

Deno.test("any payload at all is answered", async () => {
  await using chat = await openChat();
  const shaped = fc.tuple(fc.constantFrom(2, 3, 5), fc.jsonValue())
    .map(([type, data]) => chat.ann.payload(type, data));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.jsonValue(), shaped), async (payload) => {
      assert.match(JSON.stringify((await chat.router(payload)).callback), /could not read/);
    }),
    { seed: SEED, numRuns: 200 },
  );
});

Deno.test("names and typed words stay text", async () => {
  await using chat = await openChat();
  const answer = await chat.ann.command("start", { level: "**@everyone** <@1> [a](http://b)" });
  assert.match(
    answer.text,
    /\\\*\\\*@\u200beveryone\\\*\\\* \\<@\u200b1\\> \\\[a\\\]\(http\\:\u200b\/\/b\)/,
  );
  const win = await new Person(chat, "103", "__x__\u202e").play("classics/1", "u");
  // Discord reads no markdown in an embed's author line.
  assert.equal(win.data.embeds[0].author.name, "__x__ solved it!");
  assert.deepEqual(win.data.allowed_mentions, { parse: [] });
});

Deno.test("what a bot remembers never overrides what another process has saved since", async () => {
  const folder = await Deno.makeTempDir();
  {
    await using one = await openChat({ store: await openKvStore(`${folder}/games.db`) });
    await using two = await openChat({ store: await openKvStore(`${folder}/games.db`) });
    const game = await one.ann.command("start", FIRST);
    for (const chat of [two, one, two, one]) {
      await chat.ann.pressAll(game, chat === one ? "➡️" : "⬅️");
    }
    assert.match(game.text, /Moves 4/);
    const full = await two.ann.command("move", { moves: "49998(lr)" });
    assert.match((await one.ann.press(full, "⬅️")).text, /up to 100,000/);
    const reset = await two.ann.command("reset");
    assert.match((await one.ann.press(reset, "⬅️")).text, /Moves 1 /);
  }
  await Deno.remove(folder, { recursive: true });
});
