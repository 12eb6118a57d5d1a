/**
 * Tells which of the interactions that a resume replays are too old to answer. An id holds the time
 * at which Discord made it. The host's clock may be wrong, so the time now is taken from Discord
 * too, and carried forward on the monotonic clock.
 */
import { z } from "zod";
import { snowflakeSchema } from "./interaction.ts";

/** An interaction's token dies if it has had no answer by then. */
const ANSWER_WITHIN_MS = 3_000;

/** No session can be resumed after so long. An id that seems older does not hold a real time. */
const OLDEST_REPLAY_MS = 24 * 60 * 60 * 1000;

/** Asking for the time holds up a resume, and with it the presses that can still be answered. */
const READING_DEADLINE_MS = 1_000;

const DISCORD_EPOCH_MS = Date.UTC(2015, 0, 1);

const idSchema = z.object({ id: snowflakeSchema });

function createdAt(payload: unknown): number | undefined {
  const id = idSchema.safeParse(payload).data?.id;
  return id === undefined ? undefined : Number(BigInt(id) >> 22n) + DISCORD_EPOCH_MS;
}

async function dateHeaderOf(url: string): Promise<number | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(READING_DEADLINE_MS) });
    await response.body?.cancel();
    return Date.parse(response.headers.get("date") ?? "") || undefined;
  } catch {
    return undefined;
  }
}

/** Discord's time when it was read, and the monotonic clock's. It errs only by being behind. */
interface Reading {
  time: number;
  at: number;
}

function readingOf(time: number | undefined): Reading | undefined {
  return time === undefined ? undefined : { time, at: performance.now() };
}

function ageBy({ time, at }: Reading, created: number): number {
  return time + (performance.now() - at) - created;
}

/**
 * There are two sources, and an interaction is too old only if neither disagrees. The last live id
 * may be days old, over which the monotonic clock drifts. A Date header is fresh, but a proxy may
 * have written it by the host's clock.
 */
export class DiscordClock {
  readonly #startedAt = performance.now();
  #header?: Reading;
  #lastLive?: Reading;

  constructor(readonly apiUrl: string) {}

  /** Call it just before a resume. It never rejects. */
  async read(): Promise<void> {
    this.#header = readingOf(await dateHeaderOf(`${this.apiUrl}/v10/gateway`));
  }

  /** Takes the time from an interaction that was not replayed. */
  noteLive(payload: unknown): void {
    this.#lastLive = readingOf(createdAt(payload));
  }

  /** In doubt it says no: a press that is played unseen does less harm than a bot that is deaf. */
  isTooOld(payload: unknown): boolean {
    const created = createdAt(payload);
    if (created === undefined || !this.#header) return false;
    const age = ageBy(this.#header, created);
    if (age <= ANSWER_WITHIN_MS || age > OLDEST_REPLAY_MS) return false;
    if (this.#lastLive) return ageBy(this.#lastLive, created) > ANSWER_WITHIN_MS;
    // Nothing that is replayed can be from before the bot connected.
    return age <= performance.now() - this.#startedAt;
  }
}
