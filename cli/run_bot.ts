/** The life of a running bot: store, router, transport, and the way down again. */
import { getLogger } from "@logtape/logtape";
import { setTimeout as sleep } from "node:timers/promises";
import type { Router } from "../bot/discord/reply.ts";
import type { Transport } from "../bot/discord/transport.ts";
import { createRouter } from "../commands/mod.ts";
import type { Config } from "./config.ts";
import { openStore } from "./open_store.ts";

const log = getLogger(["sokoban"]);

/** How long answers under way get to finish. */
const GRACE_MS = 4_000;

/** Runs until SIGINT or SIGTERM, or until the transport fails. */
export async function runBot(
  config: Config,
  connect: (router: Router) => Promise<Transport>,
): Promise<void> {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log.error("Unexpected failure: {error}", { error: event.reason });
  });
  const store = await openStore(config.SOKOBAN_STORE);
  try {
    const router = await createRouter({ store, defaultTheme: config.SOKOBAN_THEME });
    const stop = Promise.withResolvers<undefined>();
    for (const signal of ["SIGINT", "SIGTERM"] as const) {
      Deno.addSignalListener(signal, () => stop.resolve(undefined));
    }
    const transport = await Promise.race([connect(router), stop.promise]);
    if (!transport) return;
    try {
      await Promise.race([stop.promise, transport.failed ?? stop.promise]);
      log.info("Stopping.");
    } finally {
      await Promise.race([transport.close(), sleep(GRACE_MS)]);
    }
  } finally {
    await store.close();
  }
}
