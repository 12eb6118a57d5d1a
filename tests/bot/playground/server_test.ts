import assert from "node:assert/strict";
import { get } from "node:http";
import { asEdit, post, type PostedMessage, tell, thenDo } from "../../../bot/discord/reply.ts";
import { HISTORY_LIMIT } from "../../../bot/playground/channel.ts";
import { FILE_LIMIT } from "../../../bot/playground/files.ts";
import { openChannel, startPlayground } from "../../../bot/playground/mod.ts";
import { CHANNELS, PLAYERS } from "../../../bot/playground/world.ts";
import { SAMPLE_COMMANDS } from "./sample_commands.ts";

const [alice, bob] = PLAYERS;

async function open(reply = post({ content: "hello" }), port = 0) {
  const payloads: ReturnType<typeof JSON.parse>[] = [];
  const { channel, services } = openChannel();
  const { url, close } = await startPlayground({
    router(payload) {
      payloads.push(payload);
      return Promise.resolve(reply);
    },
    channel,
    commands: SAMPLE_COMMANDS,
    hostname: "127.0.0.1",
    port,
  });
  async function call(path: string, init?: RequestInit) {
    const response = await fetch(new URL(path, url), init);
    return { status: response.status, headers: response.headers, text: await response.text() };
  }
  function act(action: object, player = alice, headers = {}) {
    const body = JSON.stringify({ player: player.id, locale: "ko", action });
    return call("/api/act", { method: "POST", body, headers });
  }
  async function history(player: typeof alice) {
    const { body } = await fetch(`${url}/api/events?player=${player.id}`);
    let text = "";
    for await (const chunk of body!.pipeThrough(new TextDecoderStream())) {
      if ((text += chunk).includes("\n\n")) break;
    }
    return JSON.parse(text.match(/^data: (.*)/m)![1]).messages;
  }
  return { url, services, payloads, call, act, history, [Symbol.asyncDispose]: close };
}

const command = (line: string, uploads?: object) => ({ kind: "command", line, uploads });

Deno.test("another web site cannot drive, read or frame the playground", async () => {
  await using site = await open();
  const foreign: Record<string, string>[] = [{ origin: "http://other.test" }, { origin: "null" }, {
    "sec-fetch-site": "same-site",
  }];
  for (const headers of foreign) {
    assert.equal((await site.act(command("/admin"), alice, headers)).status, 403);
    assert.equal((await site.call("/api/setup", { headers })).status, 403);
  }
  assert.deepEqual(site.payloads, []);
  assert.equal((await site.act(command("/admin"), alice, { origin: site.url })).status, 200);

  const link = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };
  const page = await site.call("/", { headers: link });
  assert.equal(page.status, 200);
  assert.match(
    page.headers.get("content-security-policy")!,
    /default-src 'self'.*frame-ancestors 'none'/,
  );
});

Deno.test("a foreign name that resolves to loopback is refused", async () => {
  await using site = await open();
  const status = (host: string) =>
    new Promise((resolve) => {
      get(site.url, { headers: { host }, agent: false }, (response) => {
        response.resume().on("close", () => resolve(response.statusCode));
      });
    });
  assert.equal(await status("rebound.test"), 403);
  assert.equal(await status("localhost:8000"), 200);
});

Deno.test("a typed line reaches the bot as Discord would send it", async () => {
  await using site = await open();
  const file = await site.call("/api/files?name=a%20b.html", {
    method: "POST",
    body: "<b>#@$.#</b>",
    headers: { "content-type": "text/html" },
  });
  const line =
    "/demo all text:two words size:Large count:3 loud:true who:@bob where:#general file:x";
  await site.act(command(line, { file: file.text }));
  const [{ type, data, member, locale }] = site.payloads;
  assert.deepEqual([type, data.name, locale, member.user.id], [2, "demo", "ko", alice.id]);
  assert.deepEqual(data.options, [{
    name: "all",
    type: 1,
    options: [
      { name: "text", type: 3, value: "two words" },
      { name: "size", type: 3, value: "l" },
      { name: "count", type: 4, value: 3 },
      { name: "loud", type: 5, value: true },
      { name: "who", type: 6, value: bob.id },
      { name: "where", type: 7, value: CHANNELS[1].id },
      { name: "file", type: 11, value: file.text },
    ],
  }]);
  assert.equal(data.resolved.users[bob.id].global_name, "Bob");
  assert.equal(data.resolved.channels[CHANNELS[1].id].name, "general");
  const download = await site.call(data.resolved.attachments[file.text].url);
  assert.equal(download.text, "<b>#@$.#</b>");
  assert.equal(download.headers.get("content-type"), "application/octet-stream");
});

Deno.test("what Discord's client would not send is refused with its cause", async () => {
  await using site = await open();
  for (
    const [line, cause] of Object.entries({
      "hello": /not a command/,
      "/demo all colour:red": /no option for "colour:red"/,
      "/demo all size:huge": /one of l/,
      "/demo all count:10": /at most 9/,
      "/demo all count:1 count:2": /twice/,
      "/demo all loud:maybe": /true or false/,
      "/demo all who:Eve": /Alice, Bob/,
      "/demo all file:x": /Choose a file/,
      "/admin": /Bob lacks the permission/,
    })
  ) assert.match((await site.act(command(line), bob)).text, cause);
  assert.equal((await site.call("/api/act", { method: "POST", body: "{" })).status, 400);
  const body = new Uint8Array(FILE_LIMIT + 1);
  assert.equal((await site.call("/api/files?name=big", { method: "POST", body })).status, 413);
  assert.deepEqual(site.payloads, []);
});

Deno.test("a private message is its player's alone, and its flags come back with a press", async () => {
  await using site = await open(tell("secret"));
  const messageId = JSON.parse((await site.act(command("/admin"))).text).message.id;
  assert.equal((await site.history(alice)).length, 1);
  assert.deepEqual(await site.history(bob), []);
  const press = { kind: "component", messageId, customId: "go" };
  assert.equal((await site.act(press, bob)).status, 400);

  await site.act(press);
  const fields = [{ type: 4, customId: "moves", value: "rr" }];
  await site.act({ kind: "modal", messageId, customId: "form", fields });
  const [, pressed, submitted] = site.payloads;
  assert.deepEqual(pressed.data, { component_type: 2, custom_id: "go" });
  assert.deepEqual([pressed.message.flags, submitted.message.flags], [64, 64]);
  assert.deepEqual(submitted.data.components, [
    { type: 18, id: 1, component: { type: 4, id: 2, custom_id: "moves", value: "rr" } },
  ]);
});

Deno.test("the channel keeps its latest messages, and no interaction id repeats", async () => {
  await using site = await open();
  for (let n = 0; n <= HISTORY_LIMIT; n++) await site.act(command(`/demo all text:${n}`));
  const messages = await site.history(bob);
  assert.deepEqual([messages.length, messages[0].command], [HISTORY_LIMIT, "/demo all text:1"]);
  assert.equal(new Set(site.payloads.map(({ id }) => id)).size, HISTORY_LIMIT + 1);
});

Deno.test("the bot learns which message it posted, and can edit it if it is public", async () => {
  for (
    const [isPrivate, outcome, text] of [[false, "sent", "new"], [true, "gone", "old"]] as const
  ) {
    const posted = Promise.withResolvers<PostedMessage | undefined>();
    const reply = post({ content: "old", private: isPrivate });
    await using site = await open(
      thenDo(reply, async (webhook) => posted.resolve(await webhook.original())),
    );
    await site.act(command("/admin"));
    const { id, channelId } = (await posted.promise)!;
    assert.equal(
      await site.services.editInChannel(channelId, id, asEdit({ content: "new" })),
      outcome,
    );
    assert.equal((await site.history(alice))[0].content[0].content, text);
  }
});

Deno.test("a taken port is reported as such", async () => {
  await using site = await open();
  await assert.rejects(open(undefined, Number(new URL(site.url).port)), Deno.errors.AddrInUse);
});
