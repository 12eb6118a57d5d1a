import assert from "node:assert/strict";
import { downloadFrom } from "../../../bot/discord/download.ts";

function serve(handler: Deno.ServeHandler) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handler);
  return Object.assign(server, { origin: `http://127.0.0.1:${server.addr.port}` });
}

Deno.test("a download stays on its hosts, under its size and within its deadline", async () => {
  let visits = 0;
  const release = Promise.withResolvers<Response>();
  await using elsewhere = serve(() => new Response(String(++visits)));
  await using discord = serve((request) =>
    ({
      "/file": () => new Response("level"),
      "/moved": () => new Response(null, { status: 302, headers: { location: "/file" } }),
      "/away": () => Response.redirect(elsewhere.origin),
      "/big": () => new Response("x".repeat(101)),
      "/slow": () => release.promise,
    })[new URL(request.url).pathname]?.() ?? new Response(null, { status: 404 })
  );
  const outcome = async (url: string, deadlineMs?: number) => {
    const result = await downloadFrom(`${discord.origin}/api`, deadlineMs)(url, 100);
    return result.ok ? new TextDecoder().decode(result.bytes) : result.problem;
  };
  assert.equal(await outcome(`${discord.origin}/moved`), "level");
  assert.equal(await outcome(`${discord.origin}/big`), "too_large");
  assert.equal(await outcome(`${discord.origin}/gone`), "unavailable");
  assert.equal(await outcome(`${discord.origin}/slow`, 50), "too_slow");
  release.resolve(new Response());
  for (const url of [`${discord.origin}/away`, elsewhere.origin, "data:,level", "not an address"]) {
    assert.equal(await outcome(url), "wrong_host");
  }
  assert.equal(visits, 0);
});
