/** Work after an answer: learning which message it made, and editing that with the bot's token. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { botApi } from "../../../bot/discord/bot_api.ts";
import { connectGateway } from "../../../bot/discord/gateway.ts";
import { serveHttp } from "../../../bot/discord/http.ts";
import { parseInteraction } from "../../../bot/discord/interaction.ts";
import {
  asEdit,
  defer,
  post,
  type PostedMessage,
  type Reply,
  thenDo,
} from "../../../bot/discord/reply.ts";
import { type Request, routerFor } from "../../../bot/discord/router.ts";
import { Deliveries } from "../../../bot/discord/transport.ts";
import { TRANSPORTS } from "../../support/host.ts";
import { interaction, slash } from "../../support/payloads.ts";
import { BOT_TOKEN, refusal, StandInDiscord } from "../../support/stand_in_discord.ts";
import { until } from "../../support/until.ts";

/** Has one command answered by `answer`, and resolves to what its follow-on work learned. */
async function learned(
  discord: StandInDiscord,
  transport: typeof TRANSPORTS[number],
  answer: (request: Request) => Reply | Promise<Reply>,
  answerByMs = 2000,
) {
  const posted = Promise.withResolvers<PostedMessage | undefined>();
  const run = async (request: Request) =>
    thenDo(await answer(request), async (webhook) => posted.resolve(await webhook.original()));
  const router = routerFor({
    routes: {
      commands: new Map([["sokoban start", run]]),
      completions: new Map(),
      buttons: new Map(),
    },
    mayAct: () => true,
    maxInFlight: 1,
    answerByMs,
  });
  const { apiUrl, signer: { publicKey } } = discord;
  const payload = slash("101", "start");
  await using stack = new AsyncDisposableStack();
  if (transport === "http") {
    const isHealthy = () => Promise.resolve(true);
    const server = await serveHttp({
      router,
      apiUrl,
      publicKey,
      isHealthy,
      hostname: "127.0.0.1",
      port: 0,
    });
    stack.defer(server.close);
    await discord.sendOverHttp(`http://127.0.0.1:${server.port}/interactions`, payload);
  } else {
    const readInfo = botApi(apiUrl, BOT_TOKEN).gatewayInfo;
    stack.defer((await connectGateway({ router, apiUrl, token: BOT_TOKEN, readInfo })).close);
    await until("a session", () => discord.gateway.identifies.length > 0);
    await discord.sendOverGateway(payload);
  }
  return { posted: await posted.promise, exchange: discord.exchange(payload) };
}

const board = () => post({ content: "A board" });

for (const transport of TRANSPORTS) {
  // discordeno leaves a timer running after its gateway is closed.
  const checks = { sanitizeOps: transport === "http", sanitizeResources: transport === "http" };
  Deno.test(
    `${transport}: follow-on work learns which message the answer posted`,
    checks,
    async () => {
      await using discord = new StandInDiscord();
      // Over the gateway, Discord has confirmed the answer before any other work begins.
      if (transport === "http") discord.webhookLagMs = 200;
      const { posted, exchange } = await learned(discord, transport, board);
      assert.deepEqual(posted, { id: exchange.message!.id, channelId: "600", private: false });
    },
  );
}

Deno.test("follow-on work starts after a deferred answer, and is told of privacy", async () => {
  await using discord = new StandInDiscord();
  const { posted } = await learned(discord, "http", () => ({
    ...defer("private"),
    async later(webhook) {
      await sleep(50);
      await webhook.editOriginal(asEdit({ content: "A board" }));
    },
  }));
  assert.equal(posted?.private, true);
  assert.match(discord.requests.at(-1)!, /^GET/);
});

Deno.test("follow-on work of a late answer learns that it replaced a private apology", async () => {
  await using discord = new StandInDiscord();
  const { posted, exchange } = await learned(discord, "http", async ({ ticket }) => {
    ticket.use();
    await sleep(50);
    return board();
  }, 1);
  assert.deepEqual([posted?.private, exchange.edits[0].json.content], [true, "A board"]);
});

Deno.test("a bot that stops during follow-on work leaves the answer as it is", async () => {
  await using discord = new StandInDiscord();
  const deliveries = new Deliveries(0);
  const endless = thenDo(
    { ...defer("public"), later: async () => {} },
    () => new Promise(() => {}),
  );
  deliveries.addLater(discord.apiUrl, slash("101", "start"), endless);
  await deliveries.finish();
  assert.deepEqual(discord.requests, []);
});

Deno.test("follow-on work goes on when Discord does not say which message it is", async () => {
  await using discord = new StandInDiscord();
  discord.inject(/GET.*@original/, 1, () => refusal(404, 10008, "Unknown Message"));
  assert.equal((await learned(discord, "http", board)).posted, undefined);
});

Deno.test("an edit in a channel reports what is gone or out of reach, after one try", async () => {
  await using discord = new StandInDiscord();
  const { id } = (await learned(discord, "http", board)).posted!;
  const { editInChannel } = botApi(discord.apiUrl, BOT_TOKEN);
  const folded = asEdit({ content: "Folded" });
  discord.requests.length = 0;
  assert.equal(await editInChannel("600", id, folded), "sent");
  assert.deepEqual(discord.messages.get(id)!.edits.map(({ json }) => json), [folded.data]);
  assert.equal(await editInChannel("600", "1", folded), "gone");
  assert.equal(await editInChannel("601", id, folded), "forbidden");
  discord.inject(/PATCH/, 1, () => refusal(429, 30046, "Too many edits", { retry_after: 60 }));
  assert.equal(await editInChannel("600", id, folded), "outage");
  assert.equal(discord.requests.length, 4);
});

Deno.test("a press names its message and channel", () => {
  const press = parseInteraction(interaction(3, "101", { custom_id: "x" }, { id: "701" }))!;
  assert.deepEqual(press.message, { id: "701", channelId: "600", private: false });
  assert.equal(parseInteraction(slash("101", "start"))!.channelId, "600");
});
