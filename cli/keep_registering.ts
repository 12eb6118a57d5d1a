/** Commands from an earlier start still work, so a bot that cannot register should run anyway. */
import { getLogger } from "@logtape/logtape";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, isBadToken } from "../bot/discord/api_error.ts";
import type { BotApi } from "../bot/discord/bot_api.ts";
import { SetupError } from "../bot/setup_error.ts";
import { updateCommands } from "./register.ts";

const log = getLogger(["sokoban", "discord"]);

const FIRST_PAUSE_MS = 5_000;
const LONGEST_PAUSE_MS = 15 * 60_000;

/**
 * Resolves after the first try. If that failed, more follow until one works or `signal` is aborted.
 * A bad token rejects: the result at the first try, and `retries` at a later one.
 */
export async function keepRegistering(
  api: BotApi,
  guildId: string | undefined,
  signal: AbortSignal,
): Promise<{ retries: Promise<void> }> {
  let failures = 0;

  /** Resolves to the pause before the next try, if one is needed. */
  async function tryOnce(): Promise<number | undefined> {
    try {
      await updateCommands(api, guildId);
      return undefined;
    } catch (error) {
      if (!(error instanceof SetupError) || isBadToken(error)) throw error;
      const asked = error instanceof ApiError ? error.answer.retryAfterMs : 0;
      const pause = Math.max(asked, Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS));
      log.warn("Could not register the commands, and will try again in {seconds} s. {error}", {
        seconds: Math.ceil(pause / 1000),
        error: error.message,
      });
      return pause;
    }
  }

  async function retry(pause: number | undefined): Promise<void> {
    while (pause !== undefined) {
      await sleep(pause, undefined, { signal }).catch(() => {});
      pause = signal.aborted ? undefined : await tryOnce();
    }
  }

  return { retries: retry(await tryOnce()) };
}
