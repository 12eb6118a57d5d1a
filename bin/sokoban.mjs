#!/usr/bin/env node
/**
 * The `sokoban` command. Deno cannot narrow a permission once it runs, so one short process works
 * out the permissions and a second one is started with them. This file is plain JavaScript because
 * Node runs it after `npm install -g`, Deno runs it for `deno task`, and Windows has no `sh`.
 */
// `process` is not imported: in Node that makes piped input non-blocking, which execve would keep.
import { spawn, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const isDeno = "deno" in process.versions;

function findDeno() {
  if (isDeno) return process.execPath;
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
const args = process.argv.slice(2);
// Runs this package's code from any folder, with the locked versions of its libraries.
const config = `--config=${inPackage("deno.json")}`;
const run = ["run", "--no-prompt", "--frozen", "--node-modules-dir=none", config];

const readOnly = ["--allow-read", "--allow-env", "--allow-sys=homedir"];
const plan = spawnSync(deno, [...run, ...readOnly, inPackage("bin/plan.ts"), ...args], {
  stdio: ["ignore", "pipe", "inherit"],
  encoding: "utf8",
});
if (plan.error) console.error(`Cannot run ${deno}: ${plan.error.message}`);
if (plan.status !== 0) process.exit(1);
const runBot = [...run, "--quiet", ...JSON.parse(plan.stdout)];

// Left to itself, glibc keeps what a finished search has freed: over 100 MB on a busy bot.
process.env.MALLOC_ARENA_MAX ??= "2";
process.env.MALLOC_MMAP_THRESHOLD_ ??= "131072";

if (!isDeno && process.execve && process.platform !== "win32") {
  // Node 22.15 and later can become the bot, which frees the launcher's memory. This never returns.
  process.execve(deno, [deno, ...runBot, inPackage("main.ts"), ...args], process.env);
}

const bot = spawn(deno, [...runBot, inPackage("bin/launched.ts"), ...args], { stdio: "inherit" });

function passOn(signal) {
  try {
    // After bot.kill, Deno would report the signal in place of the bot's exit code.
    process.kill(bot.pid, signal);
  } catch {
    // It has just ended.
  }
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => passOn(signal));
if (isDeno) {
  // A `deno task` that is killed passes nothing on, and the bot can watch only its own parent.
  const task = process.ppid;
  setInterval(() => process.ppid === task || passOn("SIGTERM"), 100);
}
bot.on("exit", (code, signal) => {
  if (!signal) process.exit(code);
  // A container's first process cannot be ended by its own signal.
  if (process.pid === 1) process.exit(128 + constants.signals[signal]);
  // Ends as the bot did, which is how a shell or a service manager learns of the signal.
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
