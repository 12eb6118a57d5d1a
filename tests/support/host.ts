/** A host's machine: an empty folder, a stand-in for Discord, and the bots started there. */
import assert from "node:assert/strict";
import { BotProcess } from "./bot_process.ts";
import type { Json } from "./discord_rules.ts";
import { TOKEN_PREFIX } from "./payloads.ts";
import { BOT_TOKEN, StandInDiscord } from "./stand_in_discord.ts";

export const TRANSPORTS = ["gateway", "http"] as const;

export class Host {
  readonly discord = new StandInDiscord();
  readonly folder = Deno.makeTempDirSync({ prefix: "sokoban-" });
  readonly #processes: BotProcess[] = [];

  /** Runs `sokoban` with these arguments. It can reach no Discord but the stand-in. */
  run(args: string[], env: Record<string, string> = {}) {
    const process = new BotProcess(args, {
      folder: this.folder,
      env: { ...env, DISCORD_API_URL: this.discord.apiUrl },
    });
    this.#processes.push(process);
    return process;
  }

  /** Starts a bot and waits until it takes interactions. */
  async connect(transport: typeof TRANSPORTS[number], env: Record<string, string> = {}) {
    const { discord } = this;
    // Tests press faster than any thumb, and boards must not turn to tiles in the middle of one.
    env = { SOKOBAN_RATE_LIMIT: "0", SOKOBAN_THEME: "emoji", ...env };
    if (transport === "gateway") {
      const process = this.run(["start"], { DISCORD_TOKEN: BOT_TOKEN, ...env });
      await process.prints(/is online/);
      return { process, send: (payload: Json) => discord.sendOverGateway(payload) };
    }
    const process = this.run(["serve"], { DISCORD_PUBLIC_KEY: discord.signer.publicKey, ...env });
    const url = await process.prints(/http:\S+\/interactions/);
    return { process, send: (payload: Json) => discord.sendOverHttp(url, payload) };
  }

  /** Also fails the test if any process printed a token. */
  async [Symbol.asyncDispose]() {
    await Promise.all(this.#processes.map((process) => process.stop("SIGKILL")));
    await Deno.remove(this.folder, { recursive: true });
    await this.discord[Symbol.asyncDispose]();
    for (const { output } of this.#processes) {
      assert(!output.includes(BOT_TOKEN) && !output.includes(TOKEN_PREFIX), output);
    }
  }
}
