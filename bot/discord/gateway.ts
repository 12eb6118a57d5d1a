/** Interactions over the gateway: keeps every shard connected, at a pace that Discord allows. */
import { getLogger } from "@logtape/logtape";
import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "../setup_error.ts";
import { Backoff } from "./backoff.ts";
import { type GatewayInfo, TOKEN_FIX } from "./bot_api.ts";
import { DiscordClock } from "./discord_clock.ts";
import { Connection, type Ending, type Session } from "./gateway_connection.ts";
import { sendCallback } from "./interaction_api.ts";
import type { Router } from "./reply.ts";
import { Deliveries, type Transport } from "./transport.ts";

const log = getLogger(["sokoban", "gateway"]);

/** Discord takes one new session per bucket of shards every five seconds. */
const IDENTIFY_GAP_MS = 5_100;

/** Discord resets the token at 1,000 new sessions in a day. This pace makes 720. */
const SLOWEST_IDENTIFY_MS = 120_000;

/** The address for resuming may be all that is down, so every third try is at the main one. */
const DETOUR_EVERY = 3;

/** After this many resumes that Discord took and then dropped, a new session is the way back. */
const MAX_FAILED_RESUMES = 5;

/** Short, as Discord confirms a callback: a webhook that stays unknown belongs to a dead token. */
const WEBHOOK_LAG_MS = 1_500;

const SHARDING_REQUIRED = 4011;
const SESSION_OVER = [4003, 4007, 4009, SHARDING_REQUIRED];

const USED_UP = "The bot has used up today's gateway sessions, and more would get its token reset.";

const UPGRADE = "Upgrade the bot.";
const RESHARD = "Start the bot again, and it will use the number of shards that Discord asks for.";
const FATAL: Record<number, string> = {
  4004: `Discord refused DISCORD_TOKEN. ${TOKEN_FIX}`,
  4010: `Discord refused the bot's shards. ${RESHARD}`,
  4012: `Discord no longer has this version of the gateway. ${UPGRADE}`,
  4013: `Discord refused the bot's intents as invalid. ${UPGRADE}`,
  4014: `Discord does not allow the bot's intents. ${UPGRADE}`,
};

export interface GatewayOptions {
  router: Router;
  token: string;
  apiUrl: string;
  readInfo(): Promise<GatewayInfo>;
}

/** The shards of one count. They are all replaced when Discord asks for more. */
interface Fleet {
  info: GatewayInfo;
  retired: AbortController;
  connections: Map<number, Connection>;
}

function hasSessions({ shards, session_start_limit: limit }: GatewayInfo): boolean {
  return limit.remaining >= shards;
}

function minutesToReset({ session_start_limit: limit }: GatewayInfo): number {
  return Math.ceil(limit.reset_after / 60_000);
}

function wait({ retired: { signal } }: Fleet, ms: number): Promise<void> {
  return sleep(ms, undefined, { signal });
}

function retire({ retired, connections }: Fleet): void {
  retired.abort();
  for (const connection of connections.values()) connection.close(1000);
}

export async function connectGateway(options: GatewayOptions): Promise<Required<Transport>> {
  const { router, token, apiUrl, readInfo } = options;
  const deliveries = new Deliveries(WEBHOOK_LAG_MS);
  const clock = new DiscordClock(apiUrl);
  const bucketFreeAt = new Map<number, number>();
  const failure = Promise.withResolvers<never>();

  async function answer(payload: unknown): Promise<void> {
    const reply = await router(payload);
    try {
      await sendCallback(apiUrl, payload, reply);
    } finally {
      deliveries.addLater(apiUrl, payload, reply);
    }
  }

  function onInteraction(payload: unknown, isReplayed: boolean): void {
    if (!isReplayed) clock.noteLive(payload);
    if (isReplayed && clock.isTooOld(payload)) {
      log.warn("Dropped an interaction that became too old to answer while the bot was offline.");
    } else deliveries.add(answer(payload));
  }

  function turnToIdentify(fleet: Fleet, shardId: number): Promise<void> {
    const bucket = shardId % fleet.info.session_start_limit.max_concurrency;
    const now = performance.now();
    const turn = Math.max(now, bucketFreeAt.get(bucket) ?? 0);
    bucketFreeAt.set(bucket, turn + IDENTIFY_GAP_MS);
    return wait(fleet, turn - now);
  }

  /** What Discord asks for now, once it has sessions to spare. */
  async function infoForNewSession(fleet: Fleet): Promise<GatewayInfo> {
    while (true) {
      // The gateway may be up while the REST API is down. The pauses alone then set the pace.
      const info = await readInfo().catch(() => fleet.info);
      fleet.retired.signal.throwIfAborted();
      if (hasSessions(info)) return info;
      log.error(`${USED_UP} It will reconnect in {minutes} min.`, {
        minutes: minutesToReset(info),
      });
      await wait(fleet, Math.max(info.session_start_limit.reset_after, IDENTIFY_GAP_MS));
    }
  }

  /** Resolves only if the fleet has become too small, to what Discord asks for instead. */
  async function keepConnected(fleet: Fleet, shardId: number): Promise<GatewayInfo> {
    const { url, shards: totalShards } = fleet.info;
    const reconnects = new Backoff(500, 30_000);
    const identifies = new Backoff(1_000, SLOWEST_IDENTIFY_MS * totalShards);
    let last: Ending | undefined;
    let session: Session | undefined;
    let failedResumes = 0;
    let unreached = 0;
    while (true) {
      // A try that never reached Discord spent no session, so an outage keeps the shorter pauses.
      const isNewSession = !session && unreached === 0;
      const pause = (isNewSession ? identifies : reconnects).pause(performance.now());
      // Jitter, so that shards that lost Discord together do not return together.
      await wait(fleet, pause * (1 + Math.random() / 4));
      if (isNewSession && last) {
        const info = await infoForNewSession(fleet);
        if (last.code === SHARDING_REQUIRED && info.shards > totalShards) return info;
      }
      await (session ? clock.read() : turnToIdentify(fleet, shardId));
      fleet.retired.signal.throwIfAborted();

      const connection = new Connection({ token, url, shardId, totalShards, onInteraction });
      fleet.connections.set(shardId, connection);
      const isDetour = (unreached + 1) % DETOUR_EVERY === 0;
      last = await connection.run(session && isDetour ? { ...session, url } : session);
      fleet.retired.signal.throwIfAborted();
      const { code, wasOpen, wasReady } = last;
      if (code in FATAL) throw new SetupError(`Gateway close code ${code}: ${FATAL[code]}`);

      log.warn("Shard {shardId} is offline (code {code}) and will reconnect.", { shardId, code });
      unreached = wasOpen ? 0 : unreached + 1;
      if (!wasOpen) continue;
      failedResumes = wasReady ? 0 : failedResumes + 1;
      const isOver = SESSION_OVER.includes(code) || failedResumes >= MAX_FAILED_RESUMES;
      session = isOver ? undefined : last.session;
    }
  }

  function launch(info: GatewayInfo): Fleet {
    const fleet: Fleet = { info, retired: new AbortController(), connections: new Map() };
    const shards = Array.from({ length: info.shards }, (_, id) => keepConnected(fleet, id));
    Promise.race(shards).then((larger) => {
      fleet.retired.signal.throwIfAborted();
      log.info("Discord asks for {shards} shards now.", { shards: larger.shards });
      retire(fleet);
      current = launch(larger);
    }).catch((error) => {
      if (!fleet.retired.signal.aborted) failure.reject(error);
    });
    return fleet;
  }

  const info = await readInfo();
  if (!hasSessions(info)) {
    throw new SetupError(`${USED_UP} Start it again in ${minutesToReset(info)} min.`);
  }
  let current = launch(info);

  return {
    failed: failure.promise,
    close() {
      retire(current);
      return deliveries.finish();
    },
  };
}
