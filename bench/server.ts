/** A server under measurement: its own process, on a new store file. */
import assert from "node:assert/strict";
import { V8_FLAGS } from "../bin/plan.ts";
import { BotProcess, inPackage, LAUNCHER, RUN } from "../tests/support/bot_process.ts";
import type { Json } from "../tests/support/discord_rules.ts";
import { Signer } from "../tests/support/signer.ts";
import { BOT_TOKEN, StandInDiscord } from "../tests/support/stand_in_discord.ts";
import { openLine } from "./line.ts";

export const signer = new Signer();

/** Signing is kept apart from sending, so that it can be done before the clock starts. */
export const signed = (payload: Json) => signer.request(JSON.stringify(payload));

export function percentile(values: number[], rank: number) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * rank / 100)];
}

export async function startServer(
  script: string,
  args: string[] = [],
  more: Record<string, string> = {},
) {
  const folder = await Deno.makeTempDir({ prefix: "sokoban-bench-" });
  const discord = new StandInDiscord();
  const env = {
    DISCORD_API_URL: discord.apiUrl,
    DISCORD_PUBLIC_KEY: signer.publicKey,
    SOKOBAN_RATE_LIMIT: "0",
    ...more,
  };
  const launcher = script === "main.ts"
    ? LAUNCHER
    : [Deno.execPath(), ...RUN, "-A", V8_FLAGS, inPackage(script)];
  const process = new BotProcess(args, { folder, env, launcher });
  const url = await process.prints(/http:\S+\/interactions/);
  return {
    discord,
    url,
    connect: () => openLine(Number(new URL(url).port)),
    errorsLogged: () => process.stderr.split('"level":"ERROR"').length - 1,
    async send(request: RequestInit): Promise<Json> {
      const response = await fetch(url, request);
      assert.equal(response.status, 200);
      return response.json();
    },
    /** Resident memory in MB, summed over the command's processes, now and at their peaks. */
    memory() {
      const statuses = process.pids.map((pid) => Deno.readTextFileSync(`/proc/${pid}/status`));
      const sum = (name: string) =>
        statuses.reduce((kB, status) => kB + Number(status.match(`${name}:\\s+(\\d+)`)![1]), 0) *
        1024 / 1e6;
      return { now: sum("VmRSS"), peak: sum("VmHWM"), processes: statuses.length };
    },
    async [Symbol.asyncDispose]() {
      await process.stop("SIGKILL");
      await discord[Symbol.asyncDispose]();
      await Deno.remove(folder, { recursive: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** The bot on the stand-in's gateway, on a new store file. */
export async function startGatewayBot() {
  const folder = await Deno.makeTempDir({ prefix: "sokoban-bench-" });
  const discord = new StandInDiscord();
  const env = {
    DISCORD_API_URL: discord.apiUrl,
    DISCORD_TOKEN: BOT_TOKEN,
    SOKOBAN_RATE_LIMIT: "0",
  };
  const process = new BotProcess(["start"], { folder, env, launcher: LAUNCHER });
  await process.prints(/is online/);

  // This goes round the stand-in's checks of an answer, which would cost more than the press.
  const waiting = new Map<string, (answer: string) => void>();
  discord.inject(/callback$/, Infinity, async (request) => {
    const id = request.url.split("/").at(-3)!;
    waiting.get(id)?.(await request.text());
    waiting.delete(id);
    return new Response(null, { status: 204 });
  });
  return {
    /** Resolves to the text of the callback. */
    send(payload: Json) {
      const answer = new Promise<string>((resolve) => waiting.set(payload.id, resolve));
      discord.gateway.dispatch("INTERACTION_CREATE", payload);
      return answer;
    },
    async [Symbol.asyncDispose]() {
      await process.stop("SIGTERM");
      await discord[Symbol.asyncDispose]();
      await Deno.remove(folder, { recursive: true });
    },
  };
}

export type GatewayBot = Awaited<ReturnType<typeof startGatewayBot>>;
