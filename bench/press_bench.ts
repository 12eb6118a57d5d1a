/** The cost of a press: against a bare handler, over the gateway, on each store, and as things grow. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { openKvStore } from "../bot/store/kv_store.ts";
import { fillGallery } from "../tests/support/large_gallery.ts";
import { movesIn, press, slash } from "../tests/support/payloads.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import {
  compare,
  gatewayRate,
  median,
  openGame,
  openGatewayGame,
  range,
  rate,
  runNamed,
  step,
} from "./load.ts";
import { type Server, signed, startGatewayBot, startServer } from "./server.ts";
import { storePlayers } from "./stored_players.ts";

const CROWDS = [32, 256];

const startBot = (env = {}) => startServer("main.ts", ["serve"], env);

async function temporaryFolder() {
  const path = await Deno.makeTempDir({ prefix: "sokoban-bench-" });
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

async function againstBare(title: string, bots: Server[], presses: number, env = {}) {
  await using bare = await startServer("bench/bare_handler.ts", [], env);
  for (const players of CROWDS) {
    const games = await Promise.all(range(players).map((number) => openGame(bots[0], number)));
    const result = await compare(
      () => rate(bots, games, presses),
      () => rate([bare], games, presses),
    );
    console.log(
      `${title}, ${players} players, presses a second against the bare handler: ${result}`,
    );
  }
}

async function throughput() {
  await using bot = await startBot();
  await againstBare("KV file", [bot], 4000);
}

async function gateway() {
  const presses = 4000;
  await using overGateway = await startGatewayBot();
  await using overHttp = await startBot();
  for (const players of CROWDS) {
    const numbers = range(players);
    const gatewayGames = await Promise.all(numbers.map((at) => openGatewayGame(overGateway, at)));
    const httpGames = await Promise.all(numbers.map((at) => openGame(overHttp, at)));
    const result = await compare(
      () => gatewayRate(overGateway, gatewayGames, presses),
      () => rate([overHttp], httpGames, presses),
    );
    console.log(`KV file, ${players} players, presses a second, gateway against HTTP: ${result}`);
  }
}

async function slowDisk() {
  await using folder = await temporaryFolder();
  const env = { LD_PRELOAD: `${folder.path}/slow_sync.so` };
  const source = fileURLToPath(new URL("slow_sync.c", import.meta.url));
  execFileSync("cc", ["-shared", "-fPIC", "-o", env.LD_PRELOAD, source]);
  await using bot = await startBot(env);
  await againstBare("KV file with 3 ms added to each sync", [bot], 500, env);
}

async function postgres() {
  await using database = await startPostgres();
  await using first = await startBot({ SOKOBAN_STORE: database.url });
  await againstBare("PostgreSQL, one replica", [first], 3000);
  await using second = await startBot({ SOKOBAN_STORE: database.url });
  await againstBare("PostgreSQL, two replicas", [first, second], 3000);
}

async function timed(bot: Server, request: RequestInit) {
  const start = performance.now();
  const answer = await bot.send(request);
  return { answer, ms: performance.now() - start };
}

async function longGame() {
  await using bot = await startBot();
  const [late, early] = await Array.fromAsync([10_000, 10], async (moves) => {
    const game = await openGame(bot, moves);
    await rate([bot], [game], moves);
    return async () =>
      median(
        await Array.fromAsync(range(100), async () => {
          const { answer, ms } = await timed(bot, step(game, 0));
          assert.equal(movesIn(answer), moves + 1);
          await bot.send(signed(press(game.player, answer, "↩️")));
          return ms;
        }),
      );
  });
  console.log(
    `Milliseconds for a press at move 10,000 against move 10: ${await compare(late, early)}`,
  );
}

async function medianOf(bot: Server, request: () => RequestInit, expected: RegExp) {
  return median(
    await Array.fromAsync(range(300), async () => {
      const { answer, ms } = await timed(bot, request());
      assert.match(JSON.stringify(answer), expected);
      return ms;
    }),
  );
}

async function largeGallery() {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await temporaryFolder());
  const [large, small] = await Array.fromAsync([10_000, 10], async (levels) => {
    const path = `${folder.path}/${levels}.db`;
    const store = await openKvStore(path);
    await fillGallery(store, levels);
    await store.close();
    const bot = stack.use(await startBot({ SOKOBAN_STORE: path }));
    // Where files are forbidden no picture is drawn, whose cost would hide that of the reads.
    const request = () => signed({ ...slash("1000", "gallery"), app_permissions: "0" });
    return () => medianOf(bot, request, /(Cave \d.*){10}/);
  });
  console.log(
    `Milliseconds for a gallery page of 10,000 levels against 10: ${await compare(large, small)}`,
  );
}

async function manyPlayers() {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await temporaryFolder());
  const costs = await Array.fromAsync([100_000, 1000, 100], async (players) => {
    await storePlayers(`${folder.path}/${players}.db`, players);
    const bot = stack.use(await startBot({ SOKOBAN_STORE: `${folder.path}/${players}.db` }));
    const model = await openGame(bot, 0);
    let turn = 0;
    // Each press is by another of the stored players, spread over the whole store.
    const somebody = () => {
      const player = String(1000 + (++turn * 7919) % players);
      return step({
        player,
        message: JSON.parse(JSON.stringify(model.message).replaceAll(".1000.", `.${player}.`)),
      }, turn);
    };
    return {
      press: () => medianOf(bot, somebody, /Moves \d/),
      page: () => medianOf(bot, () => signed(slash("1000", "leaderboard")), /10\\\\\. Ann/),
    };
  });
  console.log(
    `Milliseconds for a press among 100,000 players against 1,000: ${await compare(
      costs[0].press,
      costs[1].press,
    )}`,
  );
  console.log(
    `Milliseconds for a leaderboard page among 100,000 against 100: ${await compare(
      costs[0].page,
      costs[2].page,
    )}`,
  );
}

async function memory() {
  await using bot = await startBot();
  const idle = bot.memory().now;
  let opened = 0;
  await Promise.all(
    range(32).map(async () => {
      while (opened < 10_000) {
        assert.equal(movesIn(await bot.send(step(await openGame(bot, opened++), 0))), 1);
      }
    }),
  );
  const { now, peak, processes } = bot.memory();
  console.log(
    `10,000 saved games: ${now.toFixed(0)} MB resident (${idle.toFixed(0)} at start, ${
      peak.toFixed(0)
    } at peak), processes: ${processes}`,
  );
}

await runNamed([
  throughput,
  gateway,
  slowDisk,
  postgres,
  longGame,
  manyPlayers,
  largeGallery,
  memory,
]);
