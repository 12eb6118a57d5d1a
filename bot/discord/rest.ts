/**
 * Sends one request to Discord's REST API, with bounded retries and a deadline. discordeno's own
 * sender has no timeout, spins on some 429s and leaves a stray rejection when a connection resets.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { reasonOf } from "../setup_error.ts";

const MAX_TRIES = 5;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;

/** Discord's answer was not a success, or there was none. */
export class RestError extends Error {
  constructor(
    message: string,
    /** Absent if no answer came. */
    readonly status?: number,
    /** Discord's own error code. */
    readonly code?: number,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export interface Patience {
  /** For all tries together. */
  deadlineMs: number;
  /** For one try, so that a connection that hangs leaves time for another. */
  tryMs?: number;
  /** Whether to try again after this error. A 429 always qualifies. */
  retryIf(error: RestError): boolean;
  /** Whether this error is sure to pass, so that it does not use up one of the few tries. */
  waitOut?(error: RestError): boolean;
}

/** Discord may or may not have acted, so only a request that is safe to repeat should be. */
export function isOutage({ status }: RestError): boolean {
  return status === undefined || status >= 500;
}

const refusalSchema = z.object({
  message: z.string().optional(),
  code: z.number().optional(),
  retry_after: z.number().optional(),
  errors: z.unknown().optional(),
}).catch({});

async function refusalOf(response: Response): Promise<RestError> {
  const body = refusalSchema.parse(await response.json().catch(() => undefined));
  const seconds = body.retry_after ?? (Number(response.headers.get("retry-after")) || 0);
  const parts = [response.status, body.message, body.errors && JSON.stringify(body.errors)];
  const message = `Discord answered ${parts.filter(Boolean).join(" ")}`;
  return new RestError(message, response.status, body.code, seconds * 1000);
}

async function tryOnce(url: string, init: RequestInit, ms: number): Promise<string | RestError> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(new Error("timed out")), ms);
  try {
    const response = await fetch(url, { ...init, signal: controller.signal });
    return response.ok ? await response.text() : await refusalOf(response);
  } catch (error) {
    return new RestError(`Discord did not answer (${reasonOf(error)})`);
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves to the body of the answer, or rejects with a `RestError`. */
export async function send(url: string, init: RequestInit, patience: Patience): Promise<string> {
  const deadline = performance.now() + patience.deadlineMs;
  let failures = 0;
  for (let backoff = FIRST_PAUSE_MS;; backoff = Math.min(2 * backoff, LONGEST_PAUSE_MS)) {
    const ms = Math.min(deadline - performance.now(), patience.tryMs ?? Infinity);
    const result = await tryOnce(url, init, ms);
    if (!(result instanceof RestError)) return result;
    const pause = Math.max(result.retryAfterMs, backoff);
    const mayPass = patience.waitOut?.(result) ||
      ((result.status === 429 || patience.retryIf(result)) && ++failures < MAX_TRIES);
    if (!mayPass || performance.now() + pause >= deadline) throw result;
    await sleep(pause);
  }
}
