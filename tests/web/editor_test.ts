// deno-lint-ignore-file no-explicit-any
import assert from "node:assert/strict";
import { botApi } from "../../bot/discord/bot_api.ts";
import { asPost } from "../../bot/discord/reply.ts";
import { openChannel } from "../../bot/playground/mod.ts";
import { CHANNELS, PLAYERS } from "../../bot/playground/world.ts";
import { scan } from "../../bot/store/store.ts";
import { boardFrom } from "../../engine/board.ts";
import { replay } from "../../engine/rules.ts";
import { dailySlot } from "../../game/records/levels.ts";
import { toLevel } from "../../levels/level.ts";
import { libraryOf } from "../../levels/library.ts";
import { mirrored, paint, rotated, sketchFrom, textOf } from "../../web/client/editor/sketch.ts";
import { levels, MONDAY, openSmallWorld, ROOMS } from "../support/small_world.ts";
import { BOT_TOKEN } from "../support/stand_in_discord.ts";
import { actorOf, freshRequest, type Site, startSite } from "../support/web.ts";

const library = libraryOf([{ id: "test", title: "Test", needs: 0, levels }]);
const CORRIDOR = "#######\n#@ $ .#\n#######";
const CORNERED = "######\n#@ .$#\n######";

const draft = (number: number, more = {}) => ({
  id: String(number).padStart(16, "0"),
  title: "Mine",
  board: "###\n# $\n   ",
  revision: 0,
  ...more,
});

async function records(site: Site, kind: string) {
  const all = (await Array.fromAsync(scan(site.store, []))).flat();
  return all.filter(({ key }) => key[2] === kind);
}

Deno.test("drafts are private, outlast a restart, and go with a forget", async () => {
  await using site = await startSite();
  const [alice, bob] = [await site.session("Alice"), await site.session("Bob")];
  await site.call(alice, "save_draft", draft(1));
  await site.restart();
  assert.deepEqual((await site.call(bob, "drafts")).sketches, []);
  await site.call(bob, "save_draft", draft(1, { title: "Bob's", revision: 1 }));
  await site.call(bob, "delete_draft", draft(1));
  const { sketches: [{ title, board }] } = await site.call(alice, "drafts");
  assert.deepEqual([title, board], ["Mine", draft(1).board]);

  assert.equal((await records(site, "sketch")).length, 1);
  await site.game.forget(actorOf("Alice"), freshRequest());
  assert.equal((await site.call(alice, "save_draft", draft(2))).problem.code, "signed_out");
  assert.deepEqual(await records(site, "sketch"), []);
});

Deno.test("a draft saved twice is saved once, and a stale copy overwrites nothing", async () => {
  await using site = await startSite();
  const alice = await site.session("Alice");
  const save = (more: object) => site.call(alice, "save_draft", draft(1, more));
  assert.equal((await save({})).revision, 1);
  assert.equal((await save({})).revision, 1);
  assert.equal((await save({ title: "Phone", revision: 1 })).revision, 2);
  assert.equal((await save({ title: "Laptop", revision: 1 })).kind, "changed_elsewhere");
  assert.equal((await site.call(alice, "drafts")).sketches[0].title, "Phone");
});

Deno.test("drafts are bounded in number and size, and none is pushed out", async () => {
  await using site = await startSite();
  const alice = await site.session("Alice");
  const save = (number: number, more = {}) => site.call(alice, "save_draft", draft(number, more));
  const answers = await Promise.all(Array.from({ length: 22 }, (_, number) => save(number)));
  assert.equal(answers.filter(({ kind }) => kind === "saved").length, 20);
  assert.deepEqual(await save(99), { ok: true, kind: "no_room", limit: 20 });

  const [{ id }] = (await site.call(alice, "drafts")).sketches;
  const filled = (width: number, height: number) =>
    Array(height).fill("#".repeat(width)).join("\n");
  assert.equal((await save(0, { id, revision: 1, board: filled(64, 64) })).kind, "saved");
  const boards = [filled(65, 3), filled(3, 65), "<b>"].map((board) => ({ board }));
  for (const bad of [...boards, { title: "x".repeat(61) }, { id: "../profile" }]) {
    assert.equal((await save(0, { id, revision: 2, ...bad })).problem.code, "bad_request");
  }
  await site.call(alice, "delete_draft", { id });
  assert.equal((await save(99)).kind, "saved");
});

Deno.test("a paste is read as in chat, and an unfinished board is taken too", async () => {
  await using site = await startSite();
  const alice = await site.session("Alice", { locale: "ko" });
  const read = (text: string) => site.call(alice, "read_paste", { text });
  const emoji = "🟦🟦🟦🟦🟦🟦🟦\n🟦♀️⬛⭐⬛⭕🟦\n🟦🟦🟦🟦🟦🟦🟦";
  for (const text of [emoji, "7#|#@-$-.#|7#"]) assert.equal((await read(text)).board, CORRIDOR);
  assert.equal((await read("####\r\n#-$#\r\n")).board, "####\n# $#");
  assert.match((await read(`${CORRIDOR}\n\n${CORNERED}`)).reason, /맵이 2개/);
  for (const text of ["hello", " \n "]) assert.equal((await read(text)).kind, "unreadable");
});

Deno.test("the solver gives a verdict and a par, and never a move", async () => {
  await using site = await startSite({ bot: { library } });
  const alice = await site.session("Alice");
  const ask = (board: string) => site.call(alice, "ask_solver", { board });
  const par = { pushes: 2, proved: true };
  assert.deepEqual(await ask(CORRIDOR), { ok: true, verdict: "solvable", par });
  assert.deepEqual(await ask(CORNERED), { ok: true, verdict: "unsolvable" });
  // A level's own start, whose par is no secret.
  assert.deepEqual(await ask(ROOMS[0]), { ok: true, verdict: "solvable", par });
  assert.deepEqual(await records(site, "help"), []);
  assert.equal((await ask("###\n#@#\n###")).problem.code, "bad_request");
});

/** The position after the first push of a solution, turned and mirrored. */
function disguisedPosition(text: string, solution: string) {
  const board = boardFrom(text);
  const { player, boxes } = replay(board, /^[a-z]*[A-Z]/.exec(solution)![0]);
  const cell = (at: number) => ({ column: at % board.width, row: Math.floor(at / board.width) });
  let sketch = sketchFrom(text.replace(/[$]/g, " ").replace(/[*]/g, "."))!;
  for (const box of boxes) sketch = paint(sketch, cell(box), "box");
  return textOf(mirrored(rotated(paint(sketch, cell(player), "player"))));
}

Deno.test("asking about the middle of a shipped level, the daily or a race is help on it", async () => {
  await using site = await startSite({ bot: { library, now: () => MONDAY } });
  const [alice, actor] = [await site.session("Alice"), actorOf("Alice")];
  const done = async (begun: any) => "finish" in begun ? await begun.finish() : begun;
  async function assertHelp({ id, text, solution }: any) {
    const board = disguisedPosition(text, solution);
    assert.equal((await site.call(alice, "ask_solver", { board })).helpDays, 7);
    assert.ok((await records(site, "help")).some(({ key }) => key[1] === "1" && key[3] === id));
  }

  await assertHelp(levels[1]);
  await site.game.open(actor, { mode: "solo", level: "test/2" }, freshRequest());
  await site.game.act(actor, "current", { kind: "type", text: "rr" }, freshRequest());
  assert.equal((await site.call(alice, "map")).levels[1].best.hinted, true);

  // Alice has not opened it: she has only seen Bob's.
  await site.call(await site.session("Bob"), "open", { kind: "daily" });
  const stored = (await Array.fromAsync(scan(site.store, []))).flat();
  const levelAt = (all: any[], key: readonly string[]) =>
    JSON.parse(all.find((each) => each.key.join() === key.join()).value).data;
  await assertHelp(levelAt(stored, dailySlot(20270104).key));

  const { scope } = await done(await site.game.startRace(actor, undefined, freshRequest()));
  await site.game.open(actor, { mode: "race", scope }, freshRequest());
  await site.game.open(actor, { mode: "solo", level: "test/1" }, freshRequest());
  const races = (await Array.fromAsync(scan(site.store, ["race"]))).flat();
  await assertHelp(levelAt(races, ["race", scope, "level"]));
});

function channel(...outcomes: string[]) {
  const posts: any[] = [];
  const postToChannel = (channelId: string, message: any, nonce: string) => {
    posts.push({ channelId, nonce, ...message });
    return Promise.resolve<any>(outcomes.shift() ?? "sent");
  };
  return { posts, postToChannel };
}

Deno.test("publishing posts what /sokoban create posts, and anybody can play it", async () => {
  const { posts, postToChannel } = channel();
  await using site = await startSite({ bot: { postToChannel, defaultTheme: "ascii" } });
  await using chat = await openSmallWorld();
  const ann = await site.session({ ...actorOf("Alice"), id: chat.ann.id, name: "Ann" });
  const input = { board: CORRIDOR, title: "**Hall** @everyone" };
  const { post, creator, level, unverified } = await site.call(ann, "publish", input);
  assert.deepEqual([post, unverified, posts[0].channelId], ["sent", false, "200"]);

  const inChat = await chat.ann.submit(await chat.ann.command("create"), Object.values(input));
  assert.deepEqual(JSON.parse(JSON.stringify(posts[0].data)), inChat.data);
  const bob = await site.session("Bob");
  const { game } = await site.call(bob, "open", { kind: "creation", creator, level });
  assert.equal(game.board, CORRIDOR);

  await site.call(ann, "publish", input);
  assert.ok(posts.every(({ nonce }) => nonce === posts[0].nonce && nonce.length <= 25));
});

Deno.test("publishing is refused where /sokoban create is, and nothing is posted", async () => {
  const { posts, postToChannel } = channel();
  await using site = await startSite({ bot: { postToChannel } });
  const alice = await site.session("Alice");
  const publish = async (board: string) =>
    (await site.call(alice, "publish", { board, title: "", solution: "rR" })).problem.code;
  assert.equal(await publish(CORNERED), "unsolvable");
  const manager = { ...actorOf("Bob"), manager: true };
  assert.ok((await site.game.changeServer(manager, { channels: ["999"] }, freshRequest())).ok);
  assert.equal(await publish(CORRIDOR), "not_public_here");
  assert.deepEqual([posts, await records(site, "created")], [[], []]);
});

Deno.test("publishing meets the server's rules for posting levels", async () => {
  const { posts, postToChannel } = channel();
  await using site = await startSite({ bot: { postToChannel } });
  const alice = await site.session("Alice");
  const manager = { ...actorOf("Bob"), manager: true };
  async function publishUnder(posting: any) {
    await site.game.changeServer(manager, { posting }, freshRequest());
    return site.call(alice, "publish", { board: CORRIDOR, title: "" });
  }
  assert.equal((await publishUnder({ needsApproval: true })).post, "waits");
  assert.equal((await publishUnder({ who: "nobody" })).problem.code, "posting_closed");
  assert.deepEqual(posts, []);
});

Deno.test("a level that could not be posted is said not to be, and is kept", async () => {
  const outcomes = ["forbidden", "gone", "outage"];
  await using site = await startSite({ bot: channel(...outcomes) });
  await using tokenless = await startSite();
  const publish = async (on: Site) =>
    (await on.call(await on.session("Alice"), "publish", { board: CORRIDOR, title: "" })).post;
  for (const outcome of outcomes) assert.equal(await publish(site), outcome);
  assert.equal(await publish(tokenless), "no_token");
  assert.equal((await records(tokenless, "created")).length, 1);
});

Deno.test("a wide level is posted as a picture, or as text where files are forbidden", async () => {
  const { posts, postToChannel } = channel("forbidden");
  const board = ["#".repeat(40), `${"#@$.".padEnd(39)}#`, "#".repeat(40)].join("\n");
  const level = toLevel({ board: boardFrom(board), recordings: [] }, false);
  const pool = (result: unknown) => ({ submit: () => Promise.resolve(result), close() {} });
  const jobs: any = { long: pool(level), pictures: pool(new Uint8Array(1)) };
  await using site = await startSite({ bot: { postToChannel, jobs } });
  const alice = await site.session("Alice");
  assert.equal((await site.call(alice, "publish", { board, title: "" })).post, "sent");
  assert.deepEqual(posts.map(({ files }) => files.length), [1, 0]);
});

Deno.test("where the solver gives up, only a win that replays makes a level verified", async () => {
  const givingUp = { findPar: (level: unknown) => level };
  const long = {
    submit: (_: string, __: number, job: any) => Promise.try(job, givingUp),
    close() {},
  };
  await using site = await startSite({ bot: { jobs: { long } as any } });
  const alice = await site.session("Alice");
  assert.equal((await site.call(alice, "ask_solver", { board: CORRIDOR })).verdict, "unknown");
  for (const [solution, unverified] of [[undefined, true], ["rR", true], ["rRR", false]]) {
    const published = await site.call(alice, "publish", { board: CORRIDOR, title: "", solution });
    assert.equal(published.unverified, unverified);
  }
});

Deno.test("a post's picture reaches Discord's API beside its nonce", async () => {
  let form!: FormData;
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      form = await request.formData();
      return Response.json({});
    },
  );
  const files = [{ name: "a.png", contentType: "image/png", bytes: new Uint8Array(3) }];
  const api = botApi(`http://127.0.0.1:${server.addr.port}/api`, BOT_TOKEN);
  assert.equal(await api.postToChannel("200", asPost({ files }), "once"), "sent");
  assert.equal((form.get("files[0]") as File).size, 3);
  const { nonce, enforce_nonce } = JSON.parse(form.get("payload_json") as string);
  assert.deepEqual([nonce, enforce_nonce], ["once", true]);
});

Deno.test("a level published twice appears once in the playground's channel", async () => {
  const { channel, services } = openChannel();
  await using site = await startSite({ bot: services });
  const alice = await site.session({ ...actorOf("Alice"), channelIds: [CHANNELS[0].id] });
  const events: any[] = [];
  channel.watch(PLAYERS[1], (event) => events.push(event));
  for (const _ of [1, 2]) {
    assert.equal((await site.call(alice, "publish", { board: CORRIDOR, title: "" })).post, "sent");
  }
  assert.deepEqual(events.map(({ kind }) => kind), ["history", "message"]);
  assert.equal(events[1].message.components[0].components[0].label, "Play this");
});
