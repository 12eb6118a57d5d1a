/** How soon hints arrive, and what hard ones do to other players' presses. */
import assert from "node:assert/strict";
import { findDeadlock } from "../engine/deadlock.ts";
import { movesFor } from "../engine/paths.ts";
import { DIRECTIONS, isWon, run, stateAt } from "../engine/rules.ts";
import { seededRandom } from "../levels/generator/random.ts";
import { boardOf, type Level } from "../levels/level.ts";
import { loadLibrary } from "../levels/library.ts";
import { publicSet } from "../tests/support/boards.ts";
import type { Json } from "../tests/support/discord_rules.ts";
import { press, slash } from "../tests/support/payloads.ts";
import { percentile, type Server, signed, startServer } from "./server.ts";

const random = seededRandom("hints");

/** Part of the stored solution, then two pushes at random that raise no warning. */
function wander(level: Level) {
  const board = boardOf(level);
  const state = stateAt(board);
  let moves = run(board, state, level.solution!.slice(0, random(level.solution!.length >> 1))).lurd;
  for (let pushes = 0, tries = 0; pushes < 2 && tries < 100; tries++) {
    const push = { box: random(state.boxes.length), direction: DIRECTIONS[random(4)] };
    const next = movesFor(board, state, push);
    const after = stateAt(board, state);
    if (!next || !run(board, after, next) || isWon(after) || findDeadlock(board, after)) continue;
    moves += run(board, state, next).lurd;
    pushes++;
  }
  return moves;
}

/** Resolves when the hint, or the verdict that there is none, is on the board. */
async function askHint(bot: Server, player: string) {
  const payload = slash(player, "hint");
  const exchange = bot.discord.exchange(payload);
  exchange.callback = { json: {}, files: [] };
  exchange.answeredAt = bot.discord.now();
  const answer = await bot.send(signed(payload));
  const isFinal = (message: Json) =>
    /💡 (Push|This position|I ran out)/.test(JSON.stringify(message));
  assert(answer.type === 5 || isFinal(answer), JSON.stringify(answer));
  while (!isFinal(answer) && !exchange.edits.some(isFinal)) {
    await new Promise((go) => setTimeout(go, 2));
  }
}

/** The levels are offered as a host's pack, in which none is locked, with their solutions. */
async function startWith(boards: string[]) {
  const folder = await Deno.makeTempDir();
  await Deno.writeTextFile(`${folder}/bench.sok`, boards.join("\n\n"));
  // In text, so that no answer waits for a picture of a large board.
  const env = { SOKOBAN_PACKS: folder, SOKOBAN_THEME: "ascii" };
  const bot = await startServer("main.ts", ["serve"], env);
  await Deno.remove(folder, { recursive: true });
  return bot;
}

async function shipped() {
  const levels = (await loadLibrary()).shipped.flatMap((pack) => pack.levels);
  await using bot = await startWith(
    levels.map(({ text, solution }) => `${text}\n\nSolution\n${solution}`),
  );
  const times = [];
  for (const [index, level] of levels.entries()) {
    const player = String(1000 + index);
    await bot.send(signed(slash(player, "start", { level: `bench/${index + 1}` })));
    await bot.send(signed(slash(player, "move", { moves: wander(level) })));
    const start = performance.now();
    await askHint(bot, player);
    times.push(performance.now() - start);
  }
  console.log(
    `Hints on ${levels.length} shipped levels: median ${percentile(times, 50).toFixed(0)} ms,`,
    `95th percentile ${percentile(times, 95).toFixed(0)} ms, longest ${
      Math.max(...times).toFixed(0)
    } ms.`,
  );
}

async function besideHardHints() {
  const hardest = publicSet("xsokoban").sort((a, b) => b.start.boxes.length - a.start.boxes.length);
  await using bot = await startWith(hardest.slice(0, 20).map(({ text }) => text));
  const game = await bot.send(signed(slash("1", "start", { level: "classics/1" })));
  async function pressFor(ms: number) {
    const times: number[] = [];
    for (const end = performance.now() + ms; performance.now() < end;) {
      const request = signed(press("1", game, times.length % 2 ? "➡️" : "⬅️"));
      const start = performance.now();
      await bot.send(request);
      times.push(performance.now() - start);
    }
    return percentile(times, 99);
  }
  const players = Array.from({ length: 20 }, (_, index) => String(index + 2));
  for (const player of players) {
    await bot.send(signed(slash(player, "start", { level: `bench/${+player - 1}` })));
  }
  const idle = await pressFor(4000);
  let answered = 0;
  for (const player of players) askHint(bot, player).then(() => answered++);
  const busy = await pressFor(8000);
  console.log(
    `Presses beside 20 hard hints (${20 - answered} still pending at the end): ${
      busy.toFixed(1)
    } ms at the`,
    `99th percentile, ${(busy / idle).toFixed(1)} times that of an idle bot.`,
  );
}

await shipped();
await besideHardHints();
Deno.exit();
