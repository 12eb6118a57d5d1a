/** Presses at half the peak rate for ten minutes (or the minutes given), with hints and shares. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "../tests/support/discord_rules.ts";
import { slash } from "../tests/support/payloads.ts";
import { until } from "../tests/support/until.ts";
import { median, openGame, range, rate, step } from "./load.ts";
import { percentile, signed, signer, startServer } from "./server.ts";

const minutes = Number(Deno.args[0] ?? 10);
const PLAYERS = 256;

await using bot = await startServer("main.ts", ["serve"]);
const games = await Promise.all(range(PLAYERS).map((number) => openGame(bot, number)));
const peak = median(await Array.fromAsync(range(5), () => rate([bot], games, 6000)));
// The stand-in compiles its checks at their first use, which would stall the load generator.
await visit(0);

const start = performance.now();
const end = start + minutes * 60_000;
const latencies: number[] = [];
const counts = { visits: 0, errors: 0 };

/** Each press is timed from when it was due, so a stall counts against every press that it delays. */
async function keepPressing(number: number) {
  using line = await bot.connect();
  const interval = PLAYERS / (peak / 2) * 1000;
  for (
    let index = 0, due = start + interval * number / PLAYERS;
    due < end;
    index++, due += interval
  ) {
    const request = step(games[number], index);
    await sleep(Math.max(0, due - performance.now()));
    await line.press(request).catch(() => counts.errors++);
    latencies.push(performance.now() - due);
  }
}

async function deferredResult(payload: Json) {
  const exchange = bot.discord.exchange(payload);
  await bot.discord.sendOverHttp(bot.url, payload, signer);
  await until("a late edit", () => exchange.edits.length > 0);
  return exchange.edits.pop()!;
}

/** A newcomer leaves the stored solution, asks for a hint, wins and shares. */
async function visit(number: number) {
  const player = String(1_000_000 + number);
  await bot.send(signed(slash(player, "start", { level: "classics/1" })));
  await bot.send(signed(slash(player, "move", { moves: "lur" })));
  assert.match(JSON.stringify((await deferredResult(slash(player, "hint"))).json), /💡 Push/);
  await bot.send(signed(slash(player, "move", { moves: "urrdl dlu" })));
  assert.equal((await deferredResult(slash(player, "share"))).files.length, 1);
}

async function keepVisiting() {
  while (performance.now() < end) await Promise.all([visit(++counts.visits), sleep(1000)]);
}

const memory = Array.fromAsync(range(10), async (tenth) => {
  await sleep(start + (tenth + 1) * minutes * 6000 - performance.now());
  return bot.memory().now.toFixed(0);
});
await Promise.all([keepVisiting(), ...range(PLAYERS).map(keepPressing)]);
console.log(
  `${minutes} minutes at ${
    (peak / 2).toFixed(0)
  } presses a second, half the peak: ${latencies.length} presses,`,
  `${counts.visits} hints and as many shares, ${counts.errors} failed presses, ${bot.errorsLogged()} errors logged.`,
);
console.log(
  `Latency: median ${median(latencies).toFixed(1)} ms, 99th percentile ${
    percentile(latencies, 99).toFixed(1)
  } ms.`,
);
console.log(`Resident MB after each tenth: ${(await memory).join(", ")}.`);
