/** Asking how much shorter a win could be. */
import assert from "node:assert/strict";
import { boardFrom } from "../../engine/board.ts";
import { verify } from "../../engine/rules.ts";
import { toLevel } from "../../levels/level.ts";
import { libraryOf } from "../../levels/library.ts";
import { openChat, type Person } from "../support/chat.ts";
import { DAY, forget, openSmallWorld, pictured, SLOPPY, type } from "../support/small_world.ts";

const SHOW = "Show 2 pushes, 2 moves";

const shorterKeys = async (chat) =>
  (await chat.dump()).filter(({ key }) => key.includes("shorter"));

function oneLevel(text: string, moves: string) {
  const recordings = [{ title: "fewest pushes", moves }];
  const levels = [toLevel({ board: boardFrom(text), recordings }, true)];
  return libraryOf([{ id: "test", title: "Test", levels }]);
}

Deno.test("the figures are free, and seeing the solution marks later wins for a week", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const told = await ann.press(await ann.play("test/1", SLOPPY), "✂️");
  assert.match(
    told.text,
    /4 pushes, 12 moves could be:\n✂️ 2 pushes, 2 moves \(−2, −10\)\n.*7 days/,
  );
  const atPar = await ann.play("test/1", "udrr");
  assert.doesNotMatch(atPar.text, /💡/);
  assert.equal(atPar.find("✂️"), undefined);

  await chat.restart();
  const shown = await ann.press(told, SHOW);
  assert.ok(told.private && shown.private);
  assert.match(shown.text, /Room 1.*\n2 pushes, 2 moves\n```\nRR\n```/);
  assert.equal(pictured(shown).lurd, "RR");
  assert.match((await ann.play("test/1", "rr")).text, /💡 after a replay/);
  assert.match((await ann.command("leaderboard", { level: "test/1" })).board, /4 moves$/);
  chat.world.now += 7 * DAY;
  assert.doesNotMatch((await ann.play("test/1", "rr")).text, /💡/);
});

Deno.test("a win above the par for moves is shortened in a real worker, on a copy of the level too", async () => {
  await using chat = await openChat();
  const { ann } = chat;
  const won = await ann.play("lessons/1", "rlrrr");
  assert.match(won.text, /5 moves · Par 2 · Move par 3\n/);
  assert.match((await ann.press(won, "✂️")).text, /2 pushes, 3 moves \(±0, −2\)/);
  assert.equal((await ann.play("lessons/1", "rrr")).find("✂️"), undefined);

  await ann.import(new TextDecoder().decode((await ann.command("export")).files[0].bytes));
  assert.ok((await ann.play("my-levels/1", "rlrrr")).find("✂️"));
  assert.match((await ann.press(won, { custom_id: "1:look:lessons:1" })).text, /Move par 3/);
});

Deno.test("where fewer pushes take more moves, both are offered", async () => {
  const text = "######\n#  $.#\n#   @#\n#  . #\n##$  #\n#    #\n######";
  await using chat = await openSmallWorld({ library: oneLevel(text, "ldddlUruulldRuuR") });
  const told = await chat.ann.press(await chat.ann.play("test/1", "lr ldddlUUluRuRD"), "✂️");
  const offers = told.rows.flat();
  assert.deepEqual(offers.map(({ label }) => label), [
    "Show 3 pushes, 16 moves",
    "Show 5 pushes, 13 moves",
  ]);
  for (const offer of offers) {
    const { pushes, moves } = verify(
      boardFrom(text),
      pictured(await chat.ann.press(told, offer)).lurd,
    );
    assert.equal(offer.label, `Show ${pushes} pushes, ${moves} moves`);
  }
});

Deno.test("in a daily or a race it is help like a hint, and the win that was made keeps its rank", async () => {
  for (const isDaily of [true, false]) {
    await using chat = await openSmallWorld();
    const { ann } = chat;
    const race = await ann.command("race", { level: "test/1" });
    const game = isDaily ? await ann.command("daily") : await ann.press(race, "Join");
    await ann.press(await ann.press(await type(ann, game, SLOPPY), "✂️"), SHOW);
    await ann.command("reset");
    assert.match(
      (await ann.command("move", { moves: "rr" })).text,
      /💡[^]*best: 4 pushes, 12 moves\n/,
    );
    const standings = isDaily
      ? ann.command("leaderboard", { board: "daily" })
      : ann.press(race, "Refresh");
    assert.match((await standings).board, /^🥇 Ann · 4 pushes[^💡]*$/u);
  }
});

Deno.test("only its winners may ask about a win, or see the answer", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob, cy } = chat;
  const ask = async (player: Person, message, button) => (await player.press(message, button)).text;
  const won = await ann.play("test/2", SLOPPY);
  assert.match(await ask(bob, won, "✂️"), /someone else's/);
  assert.match(await ask(bob, await ann.press(won, "✂️"), SHOW), /someone else's/);

  const shared = await type(bob, await cy.command("together", { level: "test/1" }), SLOPPY);
  chat.world.now += 5000;
  const told = await bob.press(shared, "✂️");
  assert.match(await ask(cy, shared, "✂️"), /Only those who made/);
  assert.match(await ask(cy, told, SHOW), /Only those who made/);
  await bob.press(told, SHOW);
  assert.match((await bob.play("test/1", "rr")).text, /💡/);
  assert.doesNotMatch((await cy.play("test/1", "rr")).text, /💡/);
});

Deno.test("busy workers refuse a search, but not its stored answer, which goes with its win", async () => {
  await using chat = await openSmallWorld();
  const { ann, world } = chat;
  const won = await ann.play("test/1", SLOPPY);
  world.isBusy = true;
  assert.match((await ann.press(won, "✂️")).text, /too many people/);
  world.isBusy = false;
  await ann.press(won, "✂️");
  world.isBusy = true;
  const told = await ann.press(won, "✂️");
  const shown = await ann.press(told, SHOW);
  assert.deepEqual([shown.text.endsWith("RR\n```"), shown.files], [true, []]);

  assert.equal((await shorterKeys(chat)).length, 1);
  for (let n = 0; n < 25; n++) await ann.play("test/1", "rr");
  assert.match((await ann.press(told, SHOW)).text, /no longer stored/);
  assert.deepEqual(await shorterKeys(chat), []);
});

Deno.test("a search that ends after its player is forgotten stores nothing", async () => {
  await using chat = await openSmallWorld();
  const { ann, world } = chat;
  const won = await ann.play("test/1", SLOPPY);
  const { promise, resolve } = Promise.withResolvers();
  world.gate = promise;
  const asking = ann.press(won, "✂️");
  await forget(ann);
  resolve(undefined);
  assert.doesNotMatch((await asking).text, /could be/);
  assert.ok(!await chat.mentions(ann));
});

Deno.test("a solution too long for a message is a file, and where none may be sent it is no help", async () => {
  const rows = Array.from({ length: 19 }, (_, y) => {
    if (y % 2 === 0) return `#${" ".repeat(190)}#`;
    return y % 4 === 1 ? `${"#".repeat(190)} #` : `# ${"#".repeat(190)}`;
  });
  const edge = "#".repeat(192);
  rows[0] = rows[0].replace(" ", "@");
  rows[18] = rows[18].replace("     ", " .$  ");
  const walk = "4(189r 2d 189l 2d) 189r 2d 187l";
  const library = oneLevel([edge, ...rows, edge].join("\n"), "");
  library.shipped[0].levels[0].movePar = { moves: 1906, proved: true };
  await using chat = await openSmallWorld({ library });
  const { ann } = chat;
  ann.extra = { app_permissions: "19456" };
  const told = await ann.press(await ann.play("test/1", `rl ${walk}`), "✂️");
  assert.match((await ann.press(told, "💡")).text, /may not attach/);
  assert.doesNotMatch((await ann.play("test/1", walk)).text, /💡/);
  ann.extra = {};
  assert.equal((await ann.press(told, "💡")).files[0].bytes.length, 1907);
});

Deno.test("✂️ has a row of its own, and waits if it comes under the thumb", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  const game = await ann.pressAll(await ann.play("test/1", SLOPPY.slice(0, -1)), "➡️");
  assert.deepEqual(game.rows.slice(-2).map(({ length }) => length), [1, 4]);
  assert.match((await ann.press(game, "✂️")).text, /double tap/);
  chat.world.now += 1200;
  assert.match((await ann.press(game, "✂️")).text, /could be/);
});
