/** The life of a running bot: store, router, transport, and the way down again. */
import { getLogger } from "@logtape/logtape";
import type { BotApi } from "../bot/discord/bot_api.ts";
import { downloadFrom } from "../bot/discord/download.ts";
import type { Router } from "../bot/discord/reply.ts";
import { TEND_EVERY_MS, TileKeeper } from "../bot/discord/tile_keeper.ts";
import type { Transport } from "../bot/discord/transport.ts";
import { LEAST_MEMORY_MB } from "../bot/jobs/memory_plan.ts";
import { type Jobs, startJobs, tileDrawer } from "../bot/jobs/mod.ts";
import { startLogging } from "../bot/log.ts";
import { healthOf } from "../bot/store/health.ts";
import { within } from "../bot/within.ts";
import { type Bot, type BotOptions, createBot } from "../commands/mod.ts";
import type { Sokoban } from "../game/mod.ts";
import { type Library, loadLibrary } from "../levels/library.ts";
import type { Web } from "../web/mod.ts";
import { startChoreLoop } from "./chore_loop.ts";
import type { Config } from "./config.ts";
import { listen, originOf } from "./listen.ts";
import { openStore } from "./open_store.ts";

const log = getLogger(["sokoban"]);

/** How long answers under way get to finish. */
const GRACE_MS = 4_000;

/** And the store after them, which keeps the whole under five seconds. */
const CLOSE_MS = 500;

/** How soon a race's message shows a join or a finish. */
const FOLLOW_EVERY_MS = 2_000;

async function libraryFor(hostFolder: string | undefined): Promise<Library> {
  const library = await loadLibrary();
  return hostFolder
    ? (await import("./host_packs.ts")).withHostPacks(library, hostFolder)
    : library;
}

function jobsFor(memoryMb: number): Jobs {
  if (memoryMb < LEAST_MEMORY_MB) {
    log.warn(
      "SOKOBAN_MEMORY_MB is {memoryMb}. The bot keeps as small as it can, but a large import and pictures together can take {least} MB.",
      { memoryMb, least: LEAST_MEMORY_MB },
    );
  }
  return startJobs(memoryMb);
}

async function apiFor(
  { DISCORD_TOKEN: token, DISCORD_API_URL: url }: Config,
): Promise<BotApi | undefined> {
  return token ? (await import("../bot/discord/bot_api.ts")).botApi(url, token) : undefined;
}

function serveMetrics(
  hostname: string,
  port: number,
  handler: Deno.ServeHandler,
): Promise<Deno.HttpServer> {
  const onListen = ({ port }: Deno.NetAddr): void =>
    console.log(`Metrics are at ${originOf({ hostname, port })}/metrics`);
  const names = { host: "SOKOBAN_METRICS_HOST", port: "SOKOBAN_METRICS_PORT" };
  return listen(
    { hostname, port },
    () => Promise.resolve(Deno.serve({ hostname, port, onListen }, handler)),
    names,
  );
}

/** What a transport is built on. */
export interface Parts {
  router: Router;
  isHealthy(): Promise<boolean>;
  game: Sokoban;
  jobs: Jobs;
  postCreation: Bot["postCreation"];
  /** The real-time client's server, if the host has turned it on. */
  web?: Web;
}

export interface RunOptions {
  /** Given if interactions come over HTTP, signed with this key. */
  publicKey?: string;
  /** Services that take the place of Discord's. */
  overrides?: Partial<BotOptions>;
}

/** Runs until it is signalled to stop, or until the transport fails. */
export async function runBot(
  config: Config,
  connect: (parts: Parts) => Promise<Transport>,
  { publicKey, overrides }: RunOptions = {},
): Promise<void> {
  startLogging(config.SOKOBAN_LOG_FORMAT, config.SOKOBAN_LOG_LEVEL);
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log.error("Unexpected failure: {error}", { error: event.reason });
  });
  const store = await openStore(config.SOKOBAN_STORE);
  try {
    const { SOKOBAN_METRICS_HOST: metricsHost, SOKOBAN_METRICS_PORT: metricsPort } = config;
    const metrics = metricsPort === undefined
      ? undefined
      : (await import("../bot/metrics.ts")).createMetrics();
    const api = await apiFor(config);
    const jobs = jobsFor(config.SOKOBAN_MEMORY_MB);
    // The workers for replays, because no press waits for them and they soon return their memory.
    const tiles = new TileKeeper({ store, api, publicKey, drawTile: tileDrawer(jobs.replays) });
    await tiles.read();
    // The playground brings its own.
    const url = overrides?.realTime ? undefined : config.SOKOBAN_PUBLIC_URL;
    const realTime = url === undefined ? undefined : { url, hasActivity: false };
    const { router, game, doChores, followRaces, depths, postCreation } = await createBot({
      store,
      defaultTheme: config.SOKOBAN_THEME,
      library: await libraryFor(config.SOKOBAN_PACKS),
      jobs,
      tileIds: () => tiles.ids,
      policies: { privacy: config.SOKOBAN_PRIVACY_URL, terms: config.SOKOBAN_TERMS_URL },
      realTime,
      download: downloadFrom(config.DISCORD_API_URL),
      postToChannel: api?.postToChannel,
      editInChannel: api?.editInChannel,
      ratePerPlayer: config.SOKOBAN_RATE_LIMIT,
      observer: metrics,
      ...overrides,
    });
    const services = { game, jobs, postCreation };
    const web = realTime &&
      await (await import("./real_time.ts")).startWeb(config, realTime, services, api);
    const isHealthy = healthOf(store);
    if (metrics && metricsPort !== undefined) {
      await serveMetrics(metricsHost, metricsPort, metrics.handler({ depths, isHealthy }));
    }
    const stop = Promise.withResolvers<undefined>();
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      Deno.addSignalListener(signal, () => stop.resolve(undefined));
    }
    const transport = await Promise.race([
      connect({ router, isHealthy, web, ...services }),
      stop.promise,
    ]);
    if (!transport) return;
    const chores = startChoreLoop(doChores);
    const following = startChoreLoop(followRaces, FOLLOW_EVERY_MS);
    const tending = api || publicKey
      ? startChoreLoop(() => tiles.tend(), TEND_EVERY_MS)
      : undefined;
    try {
      await Promise.race([stop.promise, transport.failed ?? stop.promise]);
      log.info("Stopping.");
    } finally {
      // An upload in progress is not waited for.
      tending?.stop();
      web?.close();
      await within(
        GRACE_MS,
        Promise.all([transport.close(), chores.stop(), following.stop(), tiles.stop()]),
      );
    }
  } finally {
    await within(CLOSE_MS, store.close());
  }
}
