/** Links and sessions, over HTTP. */
import assert from "node:assert/strict";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { scan } from "../../bot/store/store.ts";
import { actorOf, freshRequest, type Site, startSite } from "../support/web.ts";

const MINUTE = 60_000;
const SIGNED_OUT = { ok: false, problem: { code: "signed_out" } };

const use = (site: Site, url: string) => site.call("", "login-link", { link: url.split("#")[1] });
const resume = (site: Site, session: string) => site.call(session, "open", { kind: "resume" });
const dump = async (site: Site) =>
  JSON.stringify((await Array.fromAsync(scan(site.store, []))).flat());

Deno.test("a link works once, even for two at the same time, and a preview does not use it", async () => {
  await using site = await startSite();
  await using replica = await startSite({ store: site.store });
  const link = await site.link("Alice", { level: "lessons/1", locale: "ko" });
  await (await fetch(link)).text();
  const viaGet = await fetch(`${site.url}/api/login-link?link=${link.split("#")[1]}`);
  assert.match(await viaGet.text(), /Not found/);

  const answers = await Promise.all([use(site, link), use(replica, link), use(site, link)]);
  const [login, ...others] = answers.sort((a, b) => b.ok - a.ok);
  assert.deepEqual(others, [SIGNED_OUT, SIGNED_OUT]);
  assert.deepEqual(
    [login.playerId, login.locale, login.opening],
    ["1", "ko", { kind: "level", level: "lessons/1" }],
  );
  assert.ok((await resume(replica, login.session)).ok);
});

Deno.test("a link lasts five minutes and a session twelve hours, through a restart", async () => {
  let now = Date.now();
  await using site = await startSite({ bot: { now: () => now } });
  const [early, late] = [await site.link("Alice"), await site.link("Alice")];
  now += 5 * MINUTE - 1;
  const { session } = await use(site, early);
  now += 1;
  assert.deepEqual(await use(site, late), SIGNED_OUT);
  await site.restart();
  now += 12 * 60 * MINUTE - 2;
  assert.ok((await resume(site, session)).ok);
  now += 1;
  assert.deepEqual(await resume(site, session), SIGNED_OUT);
});

Deno.test("nothing in the store logs anybody in, and a token is good only as what it is", async () => {
  await using site = await startSite();
  const link = (await site.link("Alice")).split("#")[1];
  const session = await site.session("Alice");
  const stored = await dump(site);
  for (const token of [link, session]) assert.ok(!stored.includes(token.split(".")[1]));
  const hashes = stored.match(/[\w-]{43}/g)!;
  assert.equal(hashes.length, 2);
  for (const hash of hashes) {
    assert.deepEqual(await resume(site, `1.${hash}`), SIGNED_OUT);
    assert.deepEqual(await use(site, `#1.${hash}`), SIGNED_OUT);
  }
  for (const wrong of [link, session.replace("1.", "2."), "", "1.", `${session}x`]) {
    assert.deepEqual(await resume(site, wrong), SIGNED_OUT, wrong);
  }
  assert.deepEqual(await use(site, `#${session}`), SIGNED_OUT);
  assert.deepEqual(await site.call("", "login-anybody"), SIGNED_OUT);
});

Deno.test("forget ends a player's links and sessions for good, and nobody else's", async () => {
  await using site = await startSite();
  const [link, alice, bob] = [
    await site.link("Alice"),
    await site.session("Alice"),
    await site.session("Bob"),
  ];
  await site.game.forget(actorOf("Alice"), freshRequest());
  assert.doesNotMatch(await dump(site), /"player","1"/);
  assert.ok((await resume(site, await site.session("Alice"))).ok);
  assert.deepEqual(await resume(site, alice), SIGNED_OUT);
  assert.deepEqual(await use(site, link), SIGNED_OUT);
  assert.ok((await resume(site, bob)).ok);
});

Deno.test("a forget that is cut short has ended the session already", async () => {
  const store = await openKvStore(":memory:");
  await using _ = { [Symbol.asyncDispose]: () => store.close() };
  let left = Infinity;
  const commit = (change) => left-- > 0 ? store.commit(change) : Promise.reject(new Error("down"));
  await using site = await startSite({ store: { ...store, commit } });
  const session = await site.session("Alice");
  left = 1;
  await site.game.forget(actorOf("Alice"), freshRequest());
  assert.match(await dump(site), /"session"/);
  assert.deepEqual(await site.call(session, "login-again"), SIGNED_OUT);
});

Deno.test("an eleventh session ends the oldest", async () => {
  let now = Date.now();
  await using site = await startSite({ bot: { now: () => now++ } });
  const sessions = [];
  while (sessions.length < 11) sessions.push(await site.session("Alice"));
  assert.deepEqual(await resume(site, sessions[0]), SIGNED_OUT);
  assert.ok((await resume(site, sessions[1])).ok);
});

Deno.test("coming back resumes the latest game, unless the link was to a shared board", async () => {
  await using site = await startSite();
  const shared = { scope: "t1", owner: "2", level: "a".repeat(20) };
  const again = async (options) =>
    (await site.call(await site.session("Alice", options), "login-again")).opening;
  assert.deepEqual(await again({ level: "lessons/1" }), { kind: "resume" });
  assert.deepEqual(await again({ game: { ...shared, scope: "s", owner: "1" } }), {
    kind: "resume",
  });
  assert.deepEqual(await again({ game: shared }), { kind: "game", game: shared });
});

Deno.test("a made-up link takes no place in the queue of the player whom it names", async () => {
  await using site = await startSite();
  const { view } = await site.game.open(actorOf("Alice"), { mode: "solo" }, freshRequest());
  const presses = Array(2000).fill({ kind: "redraw" });
  const playing = site.game.actInBatch(actorOf("Alice"), view.ref, presses, freshRequest());
  const refusing = site.game.useLink(`1.${"a".repeat(43)}`, freshRequest());
  assert.deepEqual(await Promise.race([playing, refusing]), SIGNED_OUT);
  await playing;
});
