/** The life of a running bot: store, router, transport, and the way down again. */
import { getLogger } from "@logtape/logtape";
import { setTimeout as sleep } from "node:timers/promises";
import { downloadFrom } from "../bot/discord/download.ts";
import type { PostToChannel, Router } from "../bot/discord/reply.ts";
import type { Transport } from "../bot/discord/transport.ts";
import { within } from "../bot/within.ts";
import { type BotOptions, createBot } from "../commands/mod.ts";
import { type Library, loadLibrary } from "../levels/library.ts";
import type { Config } from "./config.ts";
import { openStore } from "./open_store.ts";

const log = getLogger(["sokoban"]);

/** How long answers under way get to finish. */
const GRACE_MS = 4_000;

const CHORES_EVERY_MS = 60_000;

async function libraryFor(hostFolder: string | undefined): Promise<Library> {
  const library = await loadLibrary();
  return hostFolder
    ? (await import("./host_packs.ts")).withHostPacks(library, hostFolder)
    : library;
}

async function posterFor(
  { DISCORD_TOKEN: token, DISCORD_API_URL: url }: Config,
): Promise<PostToChannel | undefined> {
  return token
    ? (await import("../bot/discord/bot_api.ts")).botApi(url, token).postToChannel
    : undefined;
}

/** Does the chores now and then every minute, one round at a time. */
function repeat(doChores: () => Promise<void>): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      await doChores();
      await sleep(CHORES_EVERY_MS, undefined, { signal }).catch(() => {});
    }
  })();
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}

/** Runs until SIGINT or SIGTERM, or until the transport fails. */
export async function runBot(
  config: Config,
  connect: (router: Router) => Promise<Transport>,
  overrides: Partial<BotOptions> = {},
): Promise<void> {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log.error("Unexpected failure: {error}", { error: event.reason });
  });
  const store = await openStore(config.SOKOBAN_STORE);
  try {
    const { router, doChores } = await createBot({
      store,
      defaultTheme: config.SOKOBAN_THEME,
      library: await libraryFor(config.SOKOBAN_PACKS),
      download: downloadFrom(config.DISCORD_API_URL),
      postToChannel: await posterFor(config),
      ...overrides,
    });
    const stop = Promise.withResolvers<undefined>();
    for (const signal of ["SIGINT", "SIGTERM"] as const) {
      Deno.addSignalListener(signal, () => stop.resolve(undefined));
    }
    const transport = await Promise.race([connect(router), stop.promise]);
    if (!transport) return;
    const chores = repeat(doChores);
    try {
      await Promise.race([stop.promise, transport.failed ?? stop.promise]);
      log.info("Stopping.");
    } finally {
      await within(GRACE_MS, Promise.all([transport.close(), chores.stop()]));
    }
  } finally {
    await store.close();
  }
}
