/** What the client's server serves, and to whom, and how much. */
import assert from "node:assert/strict";
import { z } from "zod";
import { JobError } from "../../bot/jobs/mod.ts";
import { MAX_BODY_BYTES, MAX_IN_FLIGHT } from "../../web/api.ts";
import { createWeb, loadAssets } from "../../web/mod.ts";
import { route } from "../../web/route.ts";
import { until } from "../support/until.ts";
import { actorOf, startSite } from "../support/web.ts";

const routes = {
  echo: route(
    z.object({ text: z.string() }),
    ({ actor }, { text }) => Promise.resolve({ ok: true, text, actor }),
  ),
  crowded: route(z.object({}), () => Promise.reject(new JobError("queue_full"))),
  broken: route(z.object({}), () => Promise.reject(new Error("a detail of the host's"))),
};

function post(url: string, body: BodyInit, headers: Record<string, string> = {}) {
  return new Request(url, { method: "POST", body, headers });
}

async function verdictOf(pending: Response | Promise<Response>) {
  const response = await pending;
  return `${response.status} ${(await response.json()).problem?.code ?? "ok"}`;
}

Deno.test("the page allows nothing from elsewhere, nothing inline and no frame", async () => {
  await using site = await startSite();
  const response = await fetch(`${site.url}/play`);
  assert.doesNotMatch(await response.text(), /<script(?![^>]* src=)|<style|style=|https?:/);
  const policy = response.headers.get("content-security-policy")!;
  for (const part of ["default-src 'none'", "script-src 'self';", "frame-ancestors 'none'"]) {
    assert.ok(policy.includes(part), policy);
  }
  assert.doesNotMatch(policy, /unsafe|\*|https?:/);
  assert.equal(response.headers.get("cache-control"), "no-cache");
});

Deno.test("the page names every module that it needs, each compressed and kept for good", async () => {
  await using site = await startSite();
  const page = await (await fetch(`${site.url}/play`)).text();
  const named = [...page.matchAll(/modulepreload" href="([^"]+)"/g)]
    .map(([, path]) => new URL(path, site.url).href);
  assert.ok(named.length > 5);
  assert.ok(!named.some((url) => /embedded-app-sdk|solver|editor\//.test(url)));
  for (const url of named) {
    const response = await fetch(url, { headers: { "accept-encoding": "identity" } });
    assert.match(response.headers.get("cache-control")!, /immutable/);
    assert.equal(response.headers.get("content-encoding"), null);
    for (const [, need] of (await response.text()).matchAll(/^import [^"(]*"([^"]+)";/gm)) {
      assert.ok(named.includes(new URL(need, url).href), `${url} needs ${need}`);
    }
  }
  const web = createWeb({ game: site.game, assets: () => loadAssets() });
  const zipped = await web.fetch(new Request(named[0], { headers: { "accept-encoding": "gzip" } }));
  assert.equal(zipped.headers.get("content-encoding"), "gzip");

  const folder = named[0].slice(0, named[0].indexOf("web/client/"));
  for (const path of ["deno.json", ".env", "game/mod.ts", "web/login.ts", "..%2F..%2Fdeno.json"]) {
    const response = await fetch(folder + path);
    assert.equal(response.status, 404, await response.text());
    assert.equal(response.headers.get("cache-control"), null);
  }
});

Deno.test("a change to any file renames them all, and a late module names all that it needs", async () => {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.mkdir(`${folder}/web/client`, { recursive: true });
    const write = (name, text) => Deno.writeTextFile(`${folder}/web/client/${name}`, text);
    const load = () => loadAssets(new URL(`file://${folder}/`));
    await write("index.html", `<head><script type="module" src="main.ts"></script></head>`);
    await write("main.ts", `import("./late.ts");`);
    await write("late.ts", `import "./near.ts";`);
    await write("near.ts", `import "./far.ts";`);
    await write("far.ts", `export const far: number = 1;`);
    const before = (await load()).files;
    const [, late] = [...before].find(([path]) => path.endsWith("late.ts"))!;
    const code = new Blob([late.gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    assert.match(await new Response(code).text(), /near\.ts[^]*far\.ts/);

    await write("far.ts", `export const far: number = 2;`);
    assert.ok([...(await load()).files.keys()].every((path) => !before.has(path)));
    await write("far.ts", `import "node:fs";`);
    await assert.rejects(load(), /far\.ts imports node:fs/);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

Deno.test("only the client's own pages may call it, or open its socket", async () => {
  await using site = await startSite({
    web: { routes, publicUrl: "https://games.example/sokoban" },
  });
  const authorization = `Bearer ${await site.session("Alice")}`;
  const from = (origin: string) =>
    fetch(post(`${site.url}/api/echo`, `{"text":""}`, { authorization, origin }));
  for (const origin of [site.url, "https://games.example"]) {
    assert.equal(await verdictOf(from(origin)), "200 ok");
  }
  for (const origin of ["https://other.example", "null", "https://1.discordsays.com"]) {
    assert.equal(await verdictOf(from(origin)), "403 other_site");
    const watch = fetch(`${site.url}/api/watch`, { headers: { origin } });
    assert.equal(await verdictOf(watch), "403 other_site");
  }
});

Deno.test("a call is checked before it runs, and a fault tells nothing of the host", async () => {
  await using site = await startSite({ web: { routes } });
  const session = await site.session({ ...actorOf("Alice"), moderator: true, manager: true });
  const send = (name: string, body: BodyInit) =>
    verdictOf(fetch(post(`${site.url}/api/${name}`, body, { authorization: `Bearer ${session}` })));
  assert.deepEqual((await site.call(session, "echo", { text: "" })).actor, actorOf("Alice"));
  assert.equal(await send("echo", "{"), "400 bad_request");
  assert.equal(await send("echo", `{"text":1}`), "400 bad_request");
  assert.equal(await send("constructor", "{}"), "404 bad_request");
  assert.equal(await send("crowded", "{}"), "503 busy");
  assert.deepEqual(await site.call(session, "broken"), { ok: false, problem: { code: "failed" } });

  const sized = (bytes: number) => JSON.stringify({ text: "a".repeat(bytes - 11) });
  const web = createWeb({ game: site.game, routes, assets: loadAssets });
  const direct = (body: BodyInit) =>
    verdictOf(
      web.fetch(post(`${site.url}/api/echo`, body, { authorization: `Bearer ${session}` })),
    );
  assert.equal(await direct(sized(MAX_BODY_BYTES)), "200 ok");
  assert.equal(await direct(new Blob([sized(MAX_BODY_BYTES + 1)]).stream()), "413 bad_request");
});

Deno.test("a player who calls too fast is refused, on all their sessions, and nobody else is", async () => {
  let now = 0;
  await using site = await startSite({ web: { routes, ratePerPlayer: 1, now: () => now } });
  const [first, second] = [await site.session("Alice"), await site.session("Alice")];
  const call = async (session: string) =>
    (await site.call(session, "echo", { text: "" })).problem?.code ?? "ok";
  assert.deepEqual([await call(first), await call(first), await call(second)], [
    "ok",
    "ok",
    "too_fast",
  ]);
  assert.equal(await call(await site.session("Bob")), "ok");
  now += 1000;
  assert.equal(await call(second), "ok");
});

Deno.test("a server that is full says busy, and recovers", async () => {
  await using site = await startSite();
  const gate = Promise.withResolvers<{ ok: true }>();
  let waiting = 0;
  const wait = route(z.object({}), () => (waiting++, gate.promise));
  const web = createWeb({ game: site.game, routes: { wait }, assets: loadAssets });
  const authorization = `Bearer ${await site.session("Alice")}`;
  const call = () => verdictOf(web.fetch(post(`${site.url}/api/wait`, "{}", { authorization })));
  const calls = Array.from({ length: MAX_IN_FLIGHT }, call);
  await until("every call to wait", () => waiting === MAX_IN_FLIGHT);
  assert.equal(await call(), "503 busy");
  gate.resolve({ ok: true });
  await Promise.all(calls);
  assert.equal(await call(), "200 ok");
});
