import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { botApi } from "../../bot/discord/bot_api.ts";
import { connectGateway } from "../../bot/discord/gateway.ts";
import { tell } from "../../bot/discord/reply.ts";
import type { Json } from "../support/discord_rules.ts";
import { Host } from "../support/host.ts";
import { movesIn, press, slash } from "../support/payloads.ts";
import { BOT_TOKEN, StandInDiscord } from "../support/stand_in_discord.ts";
import { until } from "../support/until.ts";

const HOUR = 3_600_000;

Deno.test("a press that died during an outage wins no level, and a later one is played", async () => {
  await using host = new Host();
  const { discord, discord: { gateway } } = host;
  const { send, process } = await host.connect("gateway");
  const game = await send(discord.timed(slash("101", "start", { level: "classics/1" })));

  const back = Promise.withResolvers<void>();
  discord.inject(/GET \/gateway/, 1, (request) => back.promise.then(() => gateway.accept(request)));
  gateway.disconnect(4000);
  gateway.dispatch("INTERACTION_CREATE", discord.timed(press("101", game, "⬆️")));
  await sleep(4_500);
  const late = send(discord.timed(press("101", game, "⬅️")));
  back.resolve();

  assert.equal(movesIn(await late), 1);
  await process.prints(/Dropped an interaction/);
  assert.doesNotMatch(JSON.stringify(await send(slash("101", "start"))), /solved it/);
});

/** discordeno leaves a timer of 60 s behind for each connection that is made in this process. */
const gatewayTest = (name: string, fn: Deno.TestDefinition["fn"]) =>
  Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });

/** The gateway alone, with a router that notes what it is given. */
async function connect(discord: StandInDiscord) {
  const played: string[] = [];
  const transport = await connectGateway({
    router: (payload: Json) => (played.push(payload.id), Promise.resolve(tell("Played"))),
    token: BOT_TOKEN,
    apiUrl: discord.apiUrl,
    readInfo: botApi(discord.apiUrl, BOT_TOKEN).gatewayInfo,
  });
  await until("a session", () => discord.gateway.identifies.length > 0);
  return {
    /** Whether each is played, if it is made while the bot is offline. */
    async replay(...payloads: Json[]) {
      discord.gateway.disconnect(4000);
      for (const payload of payloads) {
        discord.gateway.dispatch("INTERACTION_CREATE", discord.exchange(payload).payload);
      }
      const { resumes } = discord.gateway;
      await until("a resume", () => resumes.length > 0);
      await discord.sendOverGateway(slash("101", "help"));
      return payloads.map(({ id }) => played.includes(id));
    },
    [Symbol.asyncDispose]: () => transport.close(),
  };
}

const aged = (discord: StandInDiscord, ms: number) => discord.timed(slash("101", "help"), ms);

for (const offset of [0, 10_000, -10_000, 5 * HOUR, -5 * HOUR]) {
  gatewayTest(`a host's clock that is ${offset} ms slow drops the dead presses only`, async () => {
    await using discord = new StandInDiscord();
    discord.clockOffsetMs = offset;
    await using bot = await connect(discord);
    await discord.sendOverGateway(aged(discord, 0));
    const payloads = [5_000, 1_500, 0].map((ms) => aged(discord, ms));
    assert.deepEqual(await bot.replay(...payloads), [false, true, true]);
  });
}

for (const step of [HOUR, -HOUR]) {
  gatewayTest(`a host's clock that steps by ${step} ms drops the dead presses only`, async () => {
    await using discord = new StandInDiscord();
    await using bot = await connect(discord);
    await discord.sendOverGateway(aged(discord, 0));
    const { now } = Date;
    using _restore = { [Symbol.dispose]: () => void (Date.now = now) };
    Date.now = () => now() + step;
    assert.deepEqual(await bot.replay(aged(discord, 5_000), aged(discord, 0)), [false, true]);
  });
}

gatewayTest(
  "a dead press is dropped although it is the first, and made-up ids are not",
  async () => {
    await Promise.all([false, true].map(async (isMadeUp) => {
      await using discord = new StandInDiscord();
      await using bot = await connect(discord);
      if (isMadeUp) await discord.sendOverGateway(slash("101", "help"));
      await sleep(4_500);
      const payload = isMadeUp ? slash("101", "help") : aged(discord, 4_200);
      assert.deepEqual(await bot.replay(payload), [isMadeUp]);
    }));
  },
);

gatewayTest("a press is played when its age is in doubt", async (t) => {
  for (const isFirst of [true, false]) {
    await t.step(
      `a proxy's Date is ahead, at the ${isFirst ? "first" : "second"} press`,
      async () => {
        await using discord = new StandInDiscord();
        await using bot = await connect(discord);
        if (!isFirst) await discord.sendOverGateway(aged(discord, 0));
        discord.dateOffsetMs = HOUR;
        assert.deepEqual(await bot.replay(aged(discord, 0)), [true]);
      },
    );
  }

  await t.step("the monotonic clock has run fast since the last press", async () => {
    await using discord = new StandInDiscord();
    await using bot = await connect(discord);
    await discord.sendOverGateway(aged(discord, 0));
    discord.clockOffsetMs = -20_000;
    assert.deepEqual(await bot.replay(aged(discord, 0)), [true]);
  });

  await t.step("Discord does not tell the time", async () => {
    await using discord = new StandInDiscord();
    await using bot = await connect(discord);
    await discord.sendOverGateway(aged(discord, 0));
    const hang = Promise.withResolvers<Response>();
    using _release = { [Symbol.dispose]: () => hang.resolve(new Response()) };
    discord.inject(/v10\/gateway$/, 1, () => hang.promise);
    assert.deepEqual(await bot.replay(aged(discord, 5_000)), [true]);
  });
});
