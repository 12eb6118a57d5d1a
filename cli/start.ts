import type { Router } from "../bot/discord/reply.ts";
import type { Transport } from "../bot/discord/transport.ts";
import { tileDrawer } from "../bot/jobs/mod.ts";
import type { Channel } from "../bot/playground/channel.ts";
import type { RealTime } from "../commands/command.ts";
import { commandDefinitions } from "../commands/mod.ts";
import type { Config } from "./config.ts";
import { examineEnvFile } from "./env_file.ts";
import { listen } from "./listen.ts";
import { type Parts, runBot } from "./run_bot.ts";

const HOW_TO_CONNECT = `To play in Discord instead:
  1. Create an app at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in ${Deno.cwd()}
  4. Start again, and open the invite link that is printed.`;

/** A host whose token is only misplaced must not be sent to reset it. */
const MEND_SETTINGS =
  "No DISCORD_TOKEN was read. To play in Discord, mend the settings as said above.";

async function openPlayground(
  config: Config,
  { router, game, jobs, postCreation }: Parts,
  channel: Channel,
  realTime: RealTime,
): Promise<Transport> {
  const { startPlayground } = await import("../bot/playground/mod.ts");
  const { playgroundWeb } = await import("./playground_web.ts");
  const address = { hostname: config.SOKOBAN_HOST ?? "127.0.0.1", port: config.PORT };
  const commands = commandDefinitions();
  const playground = await listen(
    address,
    () =>
      startPlayground({
        router,
        commands,
        channel,
        drawTile: tileDrawer(jobs.pictures),
        realTime: playgroundWeb(channel, {
          game,
          jobs,
          postCreation,
          ratePerPlayer: config.SOKOBAN_RATE_LIMIT,
        }),
        ...address,
      }),
  );
  realTime.url = config.SOKOBAN_PUBLIC_URL ?? playground.url;
  const advice = examineEnvFile().some(({ isFault }) => isFault) ? MEND_SETTINGS : HOW_TO_CONNECT;
  console.log(
    `Play in your browser: ${playground.url}\nOr in real time: ${playground.url}/play\n\n${advice}`,
  );
  return playground;
}

async function joinDiscord(config: Config, router: Router, token: string): Promise<Transport> {
  const { botApi } = await import("../bot/discord/bot_api.ts");
  const { connectGateway } = await import("../bot/discord/gateway.ts");
  const { keepRegistering } = await import("./keep_registering.ts");
  const apiUrl = config.DISCORD_API_URL;
  const api = botApi(apiUrl, token);
  const stopping = new AbortController();
  const { retries } = await keepRegistering(api, config.DISCORD_GUILD_ID, stopping.signal);
  console.log(`Invite the bot: ${api.inviteLink}`);
  const endpoint = await api.application().then(
    (app) => app.interactions_endpoint_url,
    () => undefined,
  );
  if (endpoint) {
    console.error(
      `Discord sends this app's interactions to ${endpoint}, so none will come over the gateway. ` +
        "Clear the Interactions Endpoint URL in the developer portal, or run serve instead.",
    );
  }
  const gateway = await connectGateway({ router, token, apiUrl, readInfo: api.gatewayInfo });
  return {
    failed: Promise.race([gateway.failed, retries.then(() => gateway.failed)]),
    close() {
      stopping.abort();
      return gateway.close();
    },
  };
}

/** The client's server comes first, so that no link is given out before it works. */
async function goOnline(config: Config, parts: Parts, token: string): Promise<Transport> {
  const { router, web, isHealthy } = parts;
  const server = web && await (await import("./real_time.ts")).serveWeb(config, web, isHealthy);
  const gateway = await joinDiscord(config, router, token);
  return {
    ...gateway,
    close: async () => void await Promise.all([gateway.close(), server?.close()]),
  };
}

export async function start(config: Config): Promise<void> {
  const token = config.DISCORD_TOKEN;
  if (token) return runBot(config, (parts) => goOnline(config, parts, token));
  const { openChannel } = await import("../bot/playground/mod.ts");
  const { channel, services } = openChannel();
  // Its address is known once the playground has a port.
  const realTime = { url: "", hasActivity: true };
  return runBot(config, (parts) => openPlayground(config, parts, channel, realTime), {
    overrides: { ...services, realTime },
  });
}
