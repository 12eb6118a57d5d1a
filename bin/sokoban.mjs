#!/usr/bin/env node
/**
 * The `sokoban` command. Deno cannot narrow a permission once it runs, so one short process works
 * out the permissions and a second one is started with them. This file is plain JavaScript because
 * Node runs it after `npm install -g`, and Deno runs it for `deno task sokoban`.
 */
import { spawn, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { planArguments } from "./deno_arguments.mjs";

function findDeno() {
  if (process.versions.deno) return process.execPath;
  try {
    // The package's own command would not pass signals on, and npm may skip its install script.
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch (error) {
    const [reason] = error.message.split("\n");
    console.error(`Cannot find Deno: ${reason}. Install again, with optional dependencies.`);
    process.exit(1);
  }
}

const deno = findDeno();
const plan = spawnSync(deno, planArguments(process.argv.slice(2)), {
  stdio: ["ignore", "pipe", "inherit"],
  encoding: "utf8",
});
if (plan.error) console.error(`Cannot run ${deno}: ${plan.error.message}`);
if (plan.status !== 0) process.exit(1);

const bot = spawn(deno, JSON.parse(plan.stdout), { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => {
    try {
      // After bot.kill, Deno would report the signal in place of the bot's exit code.
      process.kill(bot.pid, signal);
    } catch {
      // It has just ended.
    }
  });
}
if (process.versions.deno) {
  // A `deno task` that is killed passes nothing on, and must not leave a bot behind.
  const task = process.ppid;
  setInterval(() => process.ppid === task || process.kill(bot.pid, "SIGTERM"), 100);
}
bot.on("exit", (code, signal) => {
  if (!signal) process.exit(code);
  // Ends as the bot did, which is how a shell or a service manager learns of the signal.
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
