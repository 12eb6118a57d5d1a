import assert from "node:assert/strict";
import { buttonId } from "../../bot/discord/button_id.ts";
import type { Json } from "../support/discord_rules.ts";
import { Host, TRANSPORTS } from "../support/host.ts";
import { interaction, movesIn, press, slash } from "../support/payloads.ts";
import { BOT_TOKEN, refusal } from "../support/stand_in_discord.ts";
import { until } from "../support/until.ts";

const ANN = "101";

/** The connection ends before the promised body has come. */
const cutOff = () =>
  new Response(ReadableStream.from([new Uint8Array(1)]), { headers: { "content-length": "99" } });

const FAULTS = {
  "a 429 with only a header": () =>
    new Response(null, { status: 429, headers: { "retry-after": "1" } }),
  "a 429 with a body": () => refusal(429, 0, "Slow down", { retry_after: 0.2 }),
  "a 502": () => new Response("<html>", { status: 502 }),
  "a broken connection": cutOff,
};

/** The bot may also ask which message it has posted. That is no try at an answer. */
const routeOf = ({ token }: Json, end: string) => new RegExp(`^(?!GET).*${token}/${end}`);

Deno.test("faults of Discord's REST API", async (t) => {
  await using host = new Host();
  const { discord } = host;
  const { send, process } = await host.connect("gateway");
  const game = await send(slash(ANN, "start", { level: "classics/1" }));
  const tries = (route: RegExp) => discord.requests.filter((line) => route.test(line)).length;

  await t.step("that pass cost neither a callback nor a late edit", async () => {
    const hang = Promise.withResolvers<void>();
    using _release = { [Symbol.dispose]: hang.resolve };
    const faults = { ...FAULTS, "a hang": () => hang.promise.then(() => new Response()) };
    await Promise.all(
      Object.entries(faults).map(async ([name, fault], index) => {
        const quick = slash(`20${index}`, "start");
        const slow = slash(`30${index}`, "random", { difficulty: "easy" });
        const routes = [routeOf(quick, "callback"), routeOf(slow, "messages")];
        for (const route of routes) discord.inject(route, 1, fault);
        const [board] = await Promise.all([send(quick), send(slow)]);
        const edit = await until(`an edit after ${name}`, () => discord.exchange(slow).edits[0]);
        assert.deepEqual([board, { data: edit.json }].map(movesIn), [0, 0], name);
        assert.deepEqual(routes.map(tries), [2, 2], name);
      }),
    );
  });

  await t.step("that last are given up on, and hold up no other press", async () => {
    const faults = [FAULTS["a 429 with a body"], FAULTS["a 502"], cutOff];
    const lost = faults.flatMap((fault, index) => {
      const quick = press(ANN, game, index === 0 ? "⬅️" : "➡️");
      const slow = slash(`40${index}`, "random", { difficulty: "easy" });
      const routes = [routeOf(quick, "callback"), routeOf(slow, "messages")];
      for (const route of routes) discord.inject(route, Infinity, fault);
      for (const payload of [quick, slow]) {
        discord.gateway.dispatch("INTERACTION_CREATE", discord.exchange(payload).payload);
      }
      return routes;
    });
    assert.equal(movesIn(await send(press(ANN, game, "➡️"))), 4);
    await until("six losses", () => process.output.match(/did not reach Discord/g)?.length === 6);
    // A late edit that fails is followed by one that says so.
    assert.deepEqual(lost.map(tries), [5, 10, 5, 10, 5, 10]);
    assert.equal(movesIn(await send(press(ANN, game, "⬅️"))), 5);
  });
});

for (const transport of TRANSPORTS) {
  Deno.test(`${transport}: a player whose file Discord refuses gets words instead`, async () => {
    await using host = new Host();
    const { send, process } = await host.connect(transport);
    await send(slash(ANN, "start"));
    host.discord.inject(/callback/, 1, async (request) => {
      await request.bytes();
      return refusal(413, 40005, "Request entity too large");
    });
    const { data } = await send(slash(ANN, "export"));
    assert(data.content);
    assert.deepEqual([data.flags, data.attachments], [64, []]);
    await process.prints(/with files did not reach Discord.*413/);
    assert.equal((await send(slash(ANN, "export"))).data.attachments.length, 1);
  });
}

Deno.test("the daily post goes out once across restarts, and 403 or 404 stops it", async () => {
  await using host = new Host();
  const answers = {
    601: () => Response.json({ id: "700" }),
    602: () => refusal(403, 50013, "Missing Permissions"),
    603: () => refusal(404, 10003, "Unknown Channel"),
  };
  const posts: Json[] = [];
  for (const [channel, answer] of Object.entries(answers)) {
    const route = new RegExp(`POST /api/v10/channels/${channel}/messages$`);
    host.discord.inject(route, Infinity, async (request) => {
      const authorization = request.headers.get("authorization");
      posts.push({ channel, authorization, ...await request.json() });
      return answer();
    });
  }
  /** Each channel is in a server of its own, with the same number. */
  const byManagerOf = (guild_id: string, payload: Json) => ({
    ...payload,
    guild_id,
    member: { ...payload.member, permissions: "32" },
  });
  const choose = (channel: string) => {
    const data = { component_type: 8, custom_id: buttonId("daily-post"), values: [channel] };
    return byManagerOf(channel, interaction(3, ANN, data, { id: "700", flags: 64 }));
  };

  let bot = await host.connect("gateway");
  for (const channel of Object.keys(answers)) await bot.send(choose(channel));
  await bot.process.stop("SIGKILL");

  bot = await host.connect("gateway");
  await bot.process.prints(/603.*gone/);
  const status = async (guild: string) =>
    JSON.stringify(
      await bot.send(byManagerOf(guild, interaction(2, ANN, { name: "sokoban-admin" }))),
    );
  assert.match(await status("602"), /Stopped in <#602>: I may not post/);
  assert.match(await status("603"), /Stopped in <#603>: the channel is gone/);
  assert.equal(posts[0].authorization, `Bot ${BOT_TOKEN}`);
  assert.equal(posts[0].enforce_nonce, true);
  assert.match(posts[0].nonce, /^601\w{1,5}$/);
  assert.match(posts[0].embeds[0].title, /Daily/);

  // Servers are posted to in order, so this one's post shows that the others have had their turn.
  host.discord.inject(/channels\/604/, 1, () => refusal(404, 10003, "Unknown Channel"));
  await bot.send(choose("604"));
  await bot.process.stop("SIGKILL");
  bot = await host.connect("gateway");
  await bot.process.prints(/604.*gone/);
  assert.deepEqual(posts.map(({ channel }) => channel), ["601", "602", "603"]);
});
