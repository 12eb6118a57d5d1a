/**
 * Keeps every pool busy on the worst input that the limits allow, under a real cap, while one more
 * player presses. Usage: deno task bench:memory [MB] [seconds]
 */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { BotProcess } from "../tests/support/bot_process.ts";
import type { Json } from "../tests/support/discord_rules.ts";
import { interaction, movesIn, press, slash } from "../tests/support/payloads.ts";
import { StandInDiscord } from "../tests/support/stand_in_discord.ts";
import { capMemory } from "./memory_cap.ts";
import { percentile } from "./server.ts";
import { WORST_BOARDS } from "./worst_boards.ts";
import { WORST_FILES } from "./worst_files.ts";

const [megabytes = 512, seconds = 90] = Deno.args.map(Number);

await using stack = new AsyncDisposableStack();
const folder = stack.adopt(
  await Deno.makeTempDir(),
  (path) => Deno.remove(path, { recursive: true }),
);
const discord = stack.use(new StandInDiscord());
const cap = stack.use(capMemory(megabytes));
// `deno task` is the way of starting it that takes the most processes.
const config = `--config=${new URL("../deno.json", import.meta.url).pathname}`;
const bot = stack.adopt(
  new BotProcess(["serve"], {
    folder,
    launcher: [...cap.prefix, Deno.execPath(), "task", config, "sokoban"],
    env: {
      DISCORD_API_URL: discord.apiUrl,
      DISCORD_PUBLIC_KEY: discord.signer.publicKey,
      SOKOBAN_MEMORY_MB: String(megabytes),
    },
  }),
  (bot) => bot.stop("SIGTERM").then(() => {}),
);
const url = await bot.prints(/http:\S+\/interactions/);

/** Resolves to the last that the player is shown, once that matches `done`. */
async function ask(payload: Json, done = /./) {
  const exchange = discord.exchange(payload);
  const answer = await discord.sendOverHttp(url, payload);
  if (answer.type !== 5 && answer.type !== 6) return JSON.stringify(answer);
  const last = () => JSON.stringify([...exchange.edits, ...exchange.followUps].at(-1)?.json) ?? "";
  while (!done.test(last())) await sleep(50);
  const shown = last();
  exchange.edits.length = 0;
  return shown;
}

let files = 0;
function importing(player: string, bytes: Uint8Array) {
  const path = `/attachments/${++files}`;
  discord.inject(new RegExp(`${path}$`), 1, () => new Response(bytes as Uint8Array<ArrayBuffer>));
  const file = { filename: "worst.txt", size: bytes.length, url: discord.origin + path };
  return ask(interaction(2, player, {
    name: "sokoban",
    options: [{ type: 1, name: "import", options: [{ type: 11, name: "file", value: "9" }] }],
    resolved: { attachments: { 9: file } },
  }));
}

async function opening(player: string, board: string, options: Json = {}) {
  assert.match(await importing(player, new TextEncoder().encode(board)), /worst\/1/);
  assert.match(await ask(slash(player, "start", { level: "worst/1", ...options })), /Moves 0/);
}

const boards = Object.values(WORST_BOARDS);
for (const [index, board] of boards.entries()) await opening(`10${index}`, board);
await opening("200", boards[0], { theme: "picture" });

// The longest win on the largest board, which makes the largest replay.
const edge = "#".repeat(200);
const hall = [edge, `#@${" ".repeat(197)}#`, ...Array(196).fill(`#${" ".repeat(198)}#`)];
await opening("300", [...hall, `#${" ".repeat(195)}$. #`, edge].join("\n"));
const moves = "126(197r196d197l196u)197d195r";
assert.match(await ask(slash("300", "move", { moves })), /solved it/);

const paste = "#######\n#@ $ .#\n#######\nSolution\n2000(1000(rl))rRR";
const form = {
  custom_id: "1:create",
  components: [{ component: { custom_id: "board", value: paste } }],
};
const worstFiles = Object.values(WORST_FILES).map((make) => make());
const LOADS: Record<string, ((round: number) => Promise<unknown>)[]> = {
  hints: boards.map((_, index) => () => ask(slash(`10${index}`, "hint"), /^(?!.*Still thinking)./)),
  "board pictures": [(round) => ask(slash("200", "move", { moves: round % 2 ? "l" : "r" }))],
  "win pictures": [() => ask(slash("300", "share"))],
  replays: [() => ask(slash("300", "share", { replay: true }))],
  imports: [0, 1, 2].map((lane) => (round) =>
    importing(`4${lane}${round}`, worstFiles[files % worstFiles.length])
  ),
  "created levels": [0, 1, 2, 3, 4].map((lane) => () => ask(interaction(5, `50${lane}`, form))),
  "hard levels": [() => ask(slash("600", "random", { difficulty: "hard" }))],
};

const game = await discord.sendOverHttp(url, slash("1", "start", { level: "classics/1" }));
let pressed = 0;

/** Ten presses a second, each timed from when it was due. */
async function pressWhile(goesOn: () => boolean) {
  const times = [];
  for (let due = performance.now(); goesOn(); due += 100) {
    await sleep(Math.max(0, due - performance.now()));
    const answer = await discord.sendOverHttp(url, press("1", game, pressed++ % 2 ? "➡️" : "⬅️"));
    assert.equal(movesIn(answer), pressed);
    times.push(performance.now() - due);
  }
  return times;
}

const idle = await pressWhile(() => pressed < 50);
const end = performance.now() + seconds * 1000;
const counts = Object.fromEntries(Object.keys(LOADS).map((name) => [name, 0]));

// Imports wait behind searches, so the rest of the files are read once the searches have stopped.
function goesOn(name?: string) {
  const isSearch = name === "hints" || name?.endsWith("levels");
  return performance.now() < end || !isSearch && counts.imports < worstFiles.length;
}

const loads = Object.entries(LOADS).flatMap(([name, lanes]) =>
  lanes.map(async (load) => {
    for (let round = 0; goesOn(name); round++, counts[name]++) {
      await Promise.all([load(round), sleep(100)]);
    }
  })
);
const [busy] = await Promise.all([pressWhile(goesOn), ...loads]);

// Each process's own peak, with the pages that they share counted in each.
const peaks = bot.pids.map((pid) =>
  Number(/VmHWM:\s+(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) * 1024 / 1e6
);
const peak = peaks.reduce((sum, each) => sum + each);
const [median, p99, longest] = [50, 99, 99.999].map((rank) => percentile(busy, rank));
console.log(`Under a cap of ${megabytes} MB, with searches for ${seconds} s:`, counts);
console.log(
  `${peaks.length} processes peaked at ${peak.toFixed(0)} MB resident,`,
  `${(peak / megabytes).toFixed(2)} of the cap. The kernel killed ${cap.kills()}.`,
  `${bot.stderr.split('"level":"ERROR"').length - 1} errors were logged.`,
);
console.log(
  `${busy.length} presses by another player: median ${median.toFixed(0)} ms`,
  `(${(median / percentile(idle, 50)).toFixed(1)} times an idle bot's),`,
  `99th percentile ${p99.toFixed(0)} ms, longest ${longest.toFixed(0)} ms.`,
);
