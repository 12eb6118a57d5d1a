/** Sets up the real-time client. A bot that does not offer it never loads this file. */
import { getLogger } from "@logtape/logtape";
import { type ActivityApi, activityApi } from "../bot/discord/activity_api.ts";
import { type BotApi, hasActivities } from "../bot/discord/bot_api.ts";
import type { Transport } from "../bot/discord/transport.ts";
import { healthResponse } from "../bot/store/health.ts";
import type { RealTime } from "../commands/command.ts";
import { createWeb, loadAssets, type Web } from "../web/mod.ts";
import type { WebServices } from "../web/route.ts";
import { startChoreLoop } from "./chore_loop.ts";
import type { Config } from "./config.ts";
import { listen, originOf, whereToPlay } from "./listen.ts";

const log = getLogger(["sokoban", "web"]);

const ASK_PORTAL_EVERY_MS = 10 * 60_000;

export function activityApiFor(config: Config, api: BotApi | undefined): ActivityApi | undefined {
  const { DISCORD_TOKEN: botToken, DISCORD_CLIENT_SECRET: clientSecret } = config;
  if (!api || !botToken || !clientSecret) return undefined;
  const { applicationId } = api;
  return activityApi(config.DISCORD_API_URL, { applicationId, botToken, clientSecret });
}

/** Discord fails a launch while Activities are off in the portal, so none is offered then. */
function followPortal(realTime: RealTime, api: BotApi): void {
  realTime.hasActivity = true;
  // It has nothing to finish, and ends with the process.
  startChoreLoop(async () => {
    realTime.hasActivity = await api.application().then(hasActivities, () => realTime.hasActivity);
  }, ASK_PORTAL_EVERY_MS);
}

/** Keeps `realTime.hasActivity` up to date from now on. */
export async function startWeb(
  config: Config,
  realTime: RealTime,
  services: WebServices,
  api: BotApi | undefined,
): Promise<Web> {
  const activity = activityApiFor(config, api);
  if (activity && api) followPortal(realTime, api);
  else if (config.DISCORD_CLIENT_SECRET) {
    log.warn("An Activity needs DISCORD_TOKEN too. Players are offered only the link.");
  }
  const assets = await loadAssets();
  return createWeb({
    ...services,
    assets: () => assets,
    publicUrl: realTime.url,
    activity,
    ratePerPlayer: config.SOKOBAN_RATE_LIMIT,
  });
}

/** For a bot on the gateway, which has no other server. */
export function serveWeb(
  config: Config,
  web: Web,
  isHealthy: () => Promise<boolean>,
): Promise<Transport> {
  const address = { hostname: config.SOKOBAN_HOST ?? "0.0.0.0", port: config.PORT };
  return listen(address, () => {
    const server = Deno.serve(
      { ...address, onListen() {} },
      (request) =>
        new URL(request.url).pathname === "/healthz"
          ? healthResponse(isHealthy)
          : web.fetch(request),
    );
    console.log(whereToPlay(config, originOf({ ...address, port: server.addr.port })));
    return Promise.resolve({ close: () => server.shutdown() });
  });
}
