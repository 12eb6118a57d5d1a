import assert from "node:assert/strict";
import { encode } from "../../game/records/format.ts";
import { openSmallWorld } from "../support/small_world.ts";

const ONE = { level: "test/1" };

Deno.test("making games private reaches games in progress, and ends when it is switched off", async () => {
  await using chat = await openSmallWorld();
  await chat.restart({ editInChannel: undefined });
  const { ann } = chat;
  const board = await ann.command("start", { ...ONE, private: false });
  const folded = await ann.command("quit");
  await chat.makePrivate(true);
  assert.ok((await ann.press(folded, "Resume")).private);
  for (const name of ["hint", "reset", "quit", "start", "random"]) {
    assert.ok((await ann.command(name)).private, name);
  }
  assert.ok((await ann.command("move", { moves: "u" })).private);
  await ann.pressAll(board, "⬇️", "⬇️", "➡️", "➡️");
  const next = await ann.press(board, "Next");
  assert.ok(next.private && !next.text.includes("solved it") && board.text.includes("solved it"));
  assert.ok((await ann.press(board, "🔄")).private);

  await chat.makePrivate(false);
  assert.ok(!(await ann.command("start", { level: "test/2" })).private);
  assert.ok(!(await ann.command("move", { moves: "u" })).private);
});

Deno.test("private:false overrules the server's setting until that is switched on anew", async () => {
  await using chat = await openSmallWorld();
  await chat.makePrivate(true);
  await chat.ann.command("start", { private: false });
  await chat.makePrivate(true);
  chat.ann.extra = { guild_id: "501" };
  await chat.ann.command("start", { private: false });
  chat.ann.extra = {};
  assert.ok(!(await chat.ann.command("move", { moves: "u" })).private);
  await chat.makePrivate(false);
  await chat.makePrivate(true);
  assert.ok((await chat.ann.command("move", { moves: "d" })).private);
});

Deno.test("Next opens no public level in a channel that forbids them, or after private:true", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  const [anns, bobs] = [await ann.play("test/1", "rr"), await bob.play("test/1", "rr")];
  const dealt = await bob.pressAll(await bob.command("random"), "➡️", "➡️");
  await ann.command("start", { level: "test/3", private: true });
  const hidden = await ann.press(anns, "Next");
  assert.ok(hidden.private && hidden.text.includes("Room 2"));
  assert.equal(await ann.pressAll(hidden, "➡️", "➡️", "Next"), hidden);

  const crews = await bob.pressAll(await bob.command("together", ONE), "➡️", "➡️");
  await chat.keepPublicTo(["601"]);
  assert.match((await bob.press(crews, "Next")).text, /public games to <#601>/);
  for (const win of [bobs, dealt]) assert.ok((await bob.press(win, "Next")).private);
});

Deno.test("a form that was opened while posting was allowed is refused once it is not", async () => {
  await using chat = await openSmallWorld();
  const form = await chat.ann.command("create");
  await chat.keepPublicTo(["601"]);
  const answer = await chat.ann.submit(form, ["#####\n#@$.#\n#####"]);
  assert.match(answer.text, /public games to <#601>[^]*#@\$\.#/);
});

Deno.test("settings show who sees the player's games, and why, and change it", async () => {
  await using chat = await openSmallWorld();
  const { ann } = chat;
  assert.match((await ann.command("settings")).text, /Games: \*\*public\*\*$/);
  await ann.command("start", { private: true });
  const panel = await ann.command("settings");
  assert.match(panel.text, /Games: \*\*private\*\* · your choice/);
  await ann.press(panel, "Who sees your games", ["server"]);
  assert.ok(!(await ann.command("start")).private);
  await chat.makePrivate(true);
  assert.match((await ann.command("settings")).text, /private\*\* · this server's setting/);
  await ann.press(panel, "Who sees your games", ["public"]);
  assert.ok(!(await ann.command("start")).private);
});

Deno.test("a theme that this release does not know is drawn as the default, and is kept", async () => {
  await using chat = await openSmallWorld();
  const key = ["player", "101", "profile"];
  const value = encode({ theme: "neon", controls: "voice", solved: 0, wins: 0, guilds: [] });
  await chat.store.commit({ checks: [], writes: [{ key, value }] });
  assert.match((await chat.ann.play("test/1", "r")).board, /@\$/);
  assert.match((await chat.ann.command("settings")).text, /Theme: \*\*ascii/);
  assert.match((await chat.store.get([key]))[0].value, /neon/);
});
