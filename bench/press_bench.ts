/** The cost of a press over HTTP: against a bare handler, late in a game, and in memory. */
import assert from "node:assert/strict";
import { cpus } from "node:os";
import type { Json } from "../tests/support/discord_rules.ts";
import { movesIn, press, slash } from "../tests/support/payloads.ts";
import { percentile, type Server, signed, startServer } from "./server.ts";

const PLAYERS = 32;
const ROUNDS = 7;
const PRESSES_A_ROUND = 60;
const SAVED_GAMES = 10_000;

const startBot = () => startServer("main.ts", ["serve"]);
const median = (values: number[]) => percentile(values, 50);
const range = (length: number) => Array.from({ length }, (_, index) => index);

interface Game {
  player: string;
  message: Json;
}

async function openGame(bot: Server, number: number): Promise<Game> {
  const player = String(1000 + number);
  return {
    player,
    message: await bot.send(signed(slash(player, "start", { level: "classics/1" }))),
  };
}

/** A step left or right. On this level both are always legal, so each is a commit. */
const step = ({ player, message }: Game, index: number) =>
  signed(press(player, message, index % 2 ? "➡️" : "⬅️"));

/** Presses a second, with each player waiting for one answer before the next press. */
async function rate(server: Server, games: Game[]) {
  const scripts = games.map((game) => range(PRESSES_A_ROUND).map((index) => step(game, index)));
  const start = performance.now();
  await Promise.all(scripts.map(async (requests) => {
    for (const request of requests) assert.equal((await server.send(request)).type, 7);
  }));
  return games.length * PRESSES_A_ROUND / (performance.now() - start) * 1000;
}

async function throughput() {
  await using bot = await startBot();
  await using bare = await startServer("bench/bare_handler.ts");
  const games = await Promise.all(range(PLAYERS).map((number) => openGame(bot, number)));
  const rounds = [];
  // The two take turns, so that a busy machine slows both. The first round only warms them up.
  for (const round of range(ROUNDS + 1)) {
    const rates = { bot: await rate(bot, games), bare: await rate(bare, games) };
    if (round > 0) rounds.push(rates);
  }
  assert.equal(movesIn((await openGame(bot, 0)).message), (ROUNDS + 1) * PRESSES_A_ROUND);
  const ratios = rounds.map(({ bot, bare }) => bot / bare);
  console.log(
    `${PLAYERS} players: ${median(ratios).toFixed(2)} of the bare handler's rate`,
    `(rounds ${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)};`,
    `${median(rounds.map(({ bot }) => bot)).toFixed(0)}/s against`,
    `${median(rounds.map(({ bare }) => bare)).toFixed(0)}/s). Target: at least 0.7.`,
  );
}

async function longGame() {
  await using bot = await startBot();
  const games = [];
  for (const moves of [10, 10_000]) {
    const game = await openGame(bot, moves);
    for (const index of range(moves)) await bot.send(step(game, index));
    games.push({ ...game, moves, times: new Array<number>() });
  }
  for (const _ of range(300)) {
    for (const game of games) {
      const request = step(game, 0);
      const start = performance.now();
      const answer = await bot.send(request);
      game.times.push(performance.now() - start);
      assert.equal(movesIn(answer), game.moves + 1);
      await bot.send(signed(press(game.player, answer, "↩️")));
    }
  }
  const [early, late] = games.map(({ times }) => median(times));
  console.log(
    `A press at move 10,000: ${(late / early).toFixed(2)} times one at move 10`,
    `(${late.toFixed(2)} ms against ${early.toFixed(2)} ms). Target: at most 2.`,
  );
}

async function memory() {
  await using bot = await startBot();
  const idle = bot.memory().now;
  let opened = 0;
  await Promise.all(
    range(PLAYERS).map(async () => {
      while (opened < SAVED_GAMES) {
        assert.equal(movesIn(await bot.send(step(await openGame(bot, opened++), 0))), 1);
      }
    }),
  );
  const { now, peak } = bot.memory();
  console.log(
    `10,000 saved games: ${now.toFixed(0)} MB resident`,
    `(${idle.toFixed(0)} MB at start, ${peak.toFixed(0)} MB at peak). Target: under 120.`,
  );
}

console.log(`Deno ${Deno.version.deno}, ${cpus().length} x ${cpus()[0].model}`);
for (const measure of [throughput, longGame, memory]) {
  if (Deno.args.length === 0 || Deno.args.includes(measure.name)) await measure();
}
