import assert from "node:assert/strict";
import { Host } from "../support/host.ts";
import { press, slash } from "../support/payloads.ts";

async function get(url: string) {
  const response = await fetch(url);
  return `${response.status} ${await response.text()}`;
}

Deno.test("metrics count presses on a port of their own, and logs are JSON lines", async () => {
  await using host = new Host();
  const bot = await host.connect("http", { SOKOBAN_METRICS_PORT: "0", SOKOBAN_RATE_LIMIT: "0.01" });
  const game = await bot.send(slash("101", "start"));
  assert.match((await bot.send(press("101", game, "➡️"))).data.content, /Slow down/);
  await bot.send(press("102", await bot.send(slash("103", "start")), "➡️"));

  const metrics = await get(await bot.process.prints(/http:\S+\/metrics/));
  assert.match(metrics, /^sokoban_interactions_total\{kind="command",outcome="ok"\} 2$/m);
  assert.match(metrics, /^sokoban_interactions_total\{kind="press",outcome="too_fast"\} 1$/m);
  assert.match(metrics, /^sokoban_answer_seconds_count\{kind="press"\} 2$/m);
  assert.match(metrics, /^sokoban_queue_depth\{queue="long"\} 0$/m);
  assert.match(metrics, /^sokoban_errors_total 0$/m);

  const publicUrl = await bot.process.prints(/http:\S+(?=\/interactions)/);
  assert.match(await get(`${publicUrl}/metrics`), /^404/);
  assert.match(await get(`${publicUrl}/healthz`), /^200/);
  const records = bot.process.stderr.trim().split("\n").map((line) => JSON.parse(line));
  assert.ok(records.some(({ level, message }) => level === "INFO" && message.includes("saved in")));
});
