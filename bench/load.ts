/** Players who press as fast as they are answered. */
import assert from "node:assert/strict";
import { cpus } from "node:os";
import type { Json } from "../tests/support/discord_rules.ts";
import { press, slash } from "../tests/support/payloads.ts";
import { type GatewayBot, percentile, type Server, signed } from "./server.ts";

export const median = (values: number[]) => percentile(values, 50);
export const range = (length: number) => Array.from({ length }, (_, index) => index);

export interface Game {
  player: string;
  message: Json;
}

export async function openGame(bot: Server, number: number): Promise<Game> {
  const player = String(1000 + number);
  return {
    player,
    message: await bot.send(signed(slash(player, "start", { level: "classics/1" }))),
  };
}

/** A step left or right. On this level both are always legal, so each is a commit. */
const stepPayload = ({ player, message }: Game, index: number) =>
  press(player, message, index % 2 ? "➡️" : "⬅️");

export const step = (game: Game, index: number) => signed(stepPayload(game, index));

/** An even number, so that each player ends where they began. */
const pressesEach = (games: Game[], presses: number) => Math.ceil(presses / games.length / 2) * 2;

/** Presses a second. With several servers, each player's presses go to each in turn. */
export async function rate(servers: Server[], games: Game[], presses: number) {
  const each = pressesEach(games, presses);
  const scripts = games.map((game) => range(each).map((index) => step(game, index)));
  const lines = await Promise.all(
    games.map(() => Promise.all(servers.map((server) => server.connect()))),
  );
  const start = performance.now();
  await Promise.all(scripts.map(async (requests, player) => {
    for (const [index, request] of requests.entries()) {
      await lines[player][(player + index) % servers.length].press(request);
    }
  }));
  const seconds = (performance.now() - start) / 1000;
  for (const line of lines.flat()) line[Symbol.dispose]();
  return games.length * each / seconds;
}

export async function openGatewayGame(bot: GatewayBot, number: number): Promise<Game> {
  const player = String(1000 + number);
  const answer = await bot.send(slash(player, "start", { level: "classics/1" }));
  return { player, message: JSON.parse(answer) };
}

/** Presses a second, each from its event on the socket to the arrival of its callback. */
export async function gatewayRate(bot: GatewayBot, games: Game[], presses: number) {
  const each = pressesEach(games, presses);
  const scripts = games.map((game) => range(each).map((index) => stepPayload(game, index)));
  const start = performance.now();
  await Promise.all(scripts.map(async (payloads) => {
    for (const payload of payloads) {
      const answer = await bot.send(payload);
      assert(answer.startsWith('{"type":7'), answer);
    }
  }));
  return games.length * each / ((performance.now() - start) / 1000);
}

const ROUNDS = 5;

/** Measures two things in turns, so that a busy machine slows both. A first round warms them up. */
export async function compare(first: () => Promise<number>, second: () => Promise<number>) {
  const rounds: number[][] = [];
  for (const _ of range(ROUNDS + 1)) rounds.push([await first(), await second()]);
  rounds.shift();
  const ratios = rounds.map(([a, b]) => a / b);
  const [a, b] = [0, 1].map((side) => median(rounds.map((round) => round[side])).toPrecision(3));
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
  return `${median(ratios).toFixed(2)} (rounds ${least} to ${most}; ${Number(a)} against ${
    Number(b)
  })`;
}

/** Runs the measurements named on the command line, or all of them. */
export async function runNamed(measures: (() => Promise<void>)[]) {
  console.log(`Deno ${Deno.version.deno}, ${cpus().length} x ${cpus()[0].model}`);
  for (const measure of measures) {
    if (Deno.args.length === 0 || Deno.args.includes(measure.name)) await measure();
  }
}
