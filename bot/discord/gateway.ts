/** Interactions over the gateway: keeps every shard connected, at a pace that Discord allows. */
import { getLogger } from "@logtape/logtape";
import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "../setup_error.ts";
import { Backoff } from "./backoff.ts";
import { type GatewayInfo, TOKEN_FIX } from "./bot_api.ts";
import { Connection, type Session } from "./gateway_connection.ts";
import { sendCallback, webhookFor } from "./interaction_api.ts";
import type { Router } from "./reply.ts";
import { Deliveries, type Transport } from "./transport.ts";

const log = getLogger(["sokoban", "gateway"]);

/** Discord takes one new session per bucket of shards every five seconds. */
const IDENTIFY_GAP_MS = 5_100;

/** Discord resets the token at 1,000 new sessions in a day. This pace makes 720. */
const SLOWEST_IDENTIFY_MS = 120_000;

/** The address for resuming may be what is down, so in the end a new session is the way back. */
const MAX_FAILED_RESUMES = 5;

const SESSION_OVER = [4003, 4007, 4009];

const UPGRADE = "Upgrade the bot.";
const RESHARD = "Start the bot again, and it will use the number of shards that Discord asks for.";
const FATAL: Record<number, string> = {
  4004: `Discord refused DISCORD_TOKEN. ${TOKEN_FIX}`,
  4010: `Discord refused the bot's shards. ${RESHARD}`,
  4011: `The bot has outgrown its shards. ${RESHARD}`,
  4012: `Discord no longer has this version of the gateway. ${UPGRADE}`,
  4013: `Discord refused the bot's intents as invalid. ${UPGRADE}`,
  4014: `Discord does not allow the bot's intents. ${UPGRADE}`,
};

export interface GatewayOptions {
  router: Router;
  token: string;
  apiUrl: string;
  info: GatewayInfo;
}

export function connectGateway({ router, token, apiUrl, info }: GatewayOptions): Transport {
  const { url, shards: totalShards, session_start_limit: limit } = info;
  if (limit.remaining < totalShards) {
    throw new SetupError(
      "The bot has used up today's gateway sessions, and more would get its token reset. " +
        `Start it again in ${Math.ceil(limit.reset_after / 60_000)} min.`,
    );
  }
  const deliveries = new Deliveries();
  const connections = new Map<number, Connection>();
  const bucketFreeAt = new Map<number, number>();
  const closing = new AbortController();
  const wait = (ms: number): Promise<void> => sleep(ms, undefined, { signal: closing.signal });

  async function answer(payload: unknown): Promise<void> {
    const reply = await router(payload);
    try {
      await sendCallback(apiUrl, payload, reply);
    } finally {
      await reply.later?.(webhookFor(apiUrl, payload));
    }
  }
  const onInteraction = (payload: unknown): void => deliveries.add(answer(payload));

  function turnToIdentify(shardId: number): Promise<void> {
    const bucket = shardId % limit.max_concurrency;
    const now = performance.now();
    const turn = Math.max(now, bucketFreeAt.get(bucket) ?? 0);
    bucketFreeAt.set(bucket, turn + IDENTIFY_GAP_MS);
    return wait(turn - now);
  }

  async function keepConnected(shardId: number): Promise<never> {
    const reconnects = new Backoff(500, 30_000);
    const identifies = new Backoff(1_000, SLOWEST_IDENTIFY_MS * totalShards);
    let session: Session | undefined;
    let failures = 0;
    while (true) {
      const pause = (session ? reconnects : identifies).pause(performance.now());
      // Jitter, so that shards that lost Discord together do not return together.
      await wait(pause * (1 + Math.random() / 4));
      if (!session) await turnToIdentify(shardId);

      const connection = new Connection({ token, url, shardId, totalShards, onInteraction });
      connections.set(shardId, connection);
      const { code, wasReady, session: left } = await connection.run(session);
      closing.signal.throwIfAborted();
      if (code in FATAL) throw new SetupError(`Gateway close code ${code}: ${FATAL[code]}`);

      log.warn("Shard {shardId} is offline (code {code}) and will reconnect.", { shardId, code });
      failures = wasReady ? 0 : failures + 1;
      session = SESSION_OVER.includes(code) || failures >= MAX_FAILED_RESUMES ? undefined : left;
    }
  }

  const failure = Promise.withResolvers<never>();
  for (let shardId = 0; shardId < totalShards; shardId++) {
    keepConnected(shardId).catch((error) => {
      if (!closing.signal.aborted) failure.reject(error);
    });
  }

  return {
    failed: failure.promise,
    async close() {
      closing.abort();
      await Promise.all([...connections.values()].map((connection) => connection.close(1000)));
      await deliveries.finish();
    },
  };
}
