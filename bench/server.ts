/** A server under measurement: its own process, on a new store file. */
import assert from "node:assert/strict";
import { BotProcess } from "../tests/support/bot_process.ts";
import type { Json } from "../tests/support/discord_rules.ts";
import { Signer } from "../tests/support/signer.ts";
import { StandInDiscord } from "../tests/support/stand_in_discord.ts";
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
  const process = new BotProcess(args, { folder, env, script });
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
    /** Resident memory in MB, now and at its peak. Linux only. */
    memory() {
      const status = Deno.readTextFileSync(`/proc/${process.pid}/status`);
      const read = (name: string) => Number(status.match(`${name}:\\s+(\\d+) kB`)![1]) * 1024 / 1e6;
      return { now: read("VmRSS"), peak: read("VmHWM") };
    },
    async [Symbol.asyncDispose]() {
      await process.stop("SIGKILL");
      await discord[Symbol.asyncDispose]();
      await Deno.remove(folder, { recursive: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
