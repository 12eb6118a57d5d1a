import { serveHttp } from "../bot/discord/http.ts";
import { SetupError } from "../bot/setup_error.ts";
import type { Config } from "./config.ts";
import { listen, originOf, whereToPlay } from "./listen.ts";
import { runBot } from "./run_bot.ts";

export async function serve(config: Config): Promise<void> {
  const { DISCORD_PUBLIC_KEY: publicKey, DISCORD_API_URL: apiUrl } = config;
  if (!publicKey || !/^[0-9a-f]{64}$/i.test(publicKey)) {
    throw new SetupError(
      `DISCORD_PUBLIC_KEY is not ${publicKey ? "64 hexadecimal digits" : "set"}. Copy it from ` +
        "your app's General Information page at https://discord.com/developers/applications.",
    );
  }
  const address = { hostname: config.SOKOBAN_HOST ?? "0.0.0.0", port: config.PORT };
  await runBot(config, async ({ router, isHealthy, web }) => {
    const server = await listen(
      address,
      () => serveHttp({ router, publicKey, apiUrl, isHealthy, otherwise: web?.fetch, ...address }),
    );
    console.log(
      `Taking interactions at ${originOf({ ...address, port: server.port })}/interactions`,
    );
    if (web) console.log(whereToPlay(config, originOf({ ...address, port: server.port })));
    return server;
  }, { publicKey });
}
