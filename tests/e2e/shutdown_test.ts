import assert from "node:assert/strict";
import type { Json } from "../support/discord_rules.ts";
import { Host, TRANSPORTS } from "../support/host.ts";
import { movesIn, press, slash } from "../support/payloads.ts";
import { until } from "../support/until.ts";

const PLAYERS = Array.from({ length: 16 }, (_, index) => String(101 + index));

type Bot = Awaited<ReturnType<Host["connect"]>>;

/** Every player paces to and fro until the signal has ended the bot. */
async function stopUnderLoad(host: Host, bot: Bot, transport: string, signal: Deno.Signal) {
  const { discord } = host;
  let isOver = false;
  let presses = 0;

  /** Resolves to nothing if the bot ends without answering. */
  async function tryToSend(payload: Json) {
    if (transport === "http") {
      return await bot.send(payload).catch((error) => {
        if (!(error instanceof TypeError)) throw error;
      });
    }
    const exchange = discord.exchange(payload);
    discord.gateway.dispatch("INTERACTION_CREATE", payload);
    await until("an answer or the end", () => exchange.callback || isOver);
    return exchange.callback?.json;
  }

  const games = await Promise.all(
    PLAYERS.map((player) => bot.send(slash(player, "start", { level: "classics/1" }))),
  );
  const answered = Promise.all(PLAYERS.map(async (player, index) => {
    for (let moves = 0;; presses++) {
      const answer = await tryToSend(press(player, games[index], moves % 2 ? "➡️" : "⬅️"));
      if (!answer) return moves;
      // Anything else is "busy", from a machine that is.
      if (answer.type === 7) moves = movesIn(answer);
    }
  }));
  await until("the load to build", () => presses >= 10 * PLAYERS.length);
  const start = performance.now();
  const code = await bot.process.stop(signal);
  const ms = performance.now() - start;
  isOver = true;
  return { code, ms, answered: await answered };
}

const savedMoves = ({ send }: Bot) =>
  Promise.all(PLAYERS.map(async (player) => movesIn(await send(slash(player, "start")))));

for (const transport of TRANSPORTS) {
  Deno.test(`${transport}: SIGTERM under load answers every press that it saves`, async () => {
    await using host = new Host();
    const bot = await host.connect(transport);
    const { code, ms, answered } = await stopUnderLoad(host, bot, transport, "SIGTERM");
    assert.equal(code, 0);
    assert(ms < 5000, `Stopping took ${ms} ms`);
    assert.doesNotMatch(bot.process.output, /failed|did not reach/);
    assert.deepEqual(await savedMoves(await host.connect(transport)), answered);
  });

  Deno.test(`${transport}: kill -9 under load loses no answered press`, async () => {
    await using host = new Host();
    const bot = await host.connect(transport);
    const { answered } = await stopUnderLoad(host, bot, transport, "SIGKILL");
    const saved = await savedMoves(await host.connect(transport));
    // Each player had one press under way, which may have been saved without an answer.
    const extra = saved.map((moves, index) => moves - answered[index]);
    assert(extra.every((moves) => moves === 0 || moves === 1), `${saved} for ${answered}`);
  });
}

for (const transport of TRANSPORTS) {
  Deno.test(`${transport}: SIGTERM leaves nobody waiting for a level`, async () => {
    await using host = new Host();
    const { send, process } = await host.connect(transport);
    // Far more than the workers can generate before the bot must be gone.
    const deals = Array.from(
      { length: 30 },
      (_, index) => slash(String(101 + index), "random", { difficulty: "hard" }),
    );
    for (const { type } of await Promise.all(deals.map(send))) assert.equal(type, 5);
    // A request that never ends must not hold up the telling.
    const port = Number(process.output.match(/:(\d+)\/interactions/)?.[1]);
    using stuck = port ? await Deno.connect({ port }) : undefined;
    await stuck?.write(
      new TextEncoder().encode(
        "POST /interactions HTTP/1.1\r\nhost: a\r\ncontent-length: 9\r\n\r\n{",
      ),
    );
    assert.equal(await process.stop("SIGTERM"), 0);
    const shown = deals.map((deal) => JSON.stringify(host.discord.exchange(deal).edits));
    for (const edits of shown) assert.match(edits, /Moves 0|so I stopped/);
    assert.match(shown.join(), /so I stopped/);
  });
}
