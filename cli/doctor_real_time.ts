/** What `sokoban doctor` checks of the real-time client. */
import { type Application, type BotApi, hasActivities } from "../bot/discord/bot_api.ts";
import { RestError } from "../bot/discord/rest.ts";
import { reasonOf, SetupError } from "../bot/setup_error.ts";
import { loadAssets } from "../web/mod.ts";
import type { Config } from "./config.ts";
import type { Finding } from "./doctor.ts";
import { activityApiFor } from "./real_time.ts";

const WAIT_MS = 5_000;

/** Asks the address for one of the client's own files, whose name no other site has. */
export async function checkPublicUrl(publicUrl: string, port: number): Promise<Finding> {
  const [path] = (await loadAssets()).files.keys();
  const fix = `Start this version of the bot, and have ${publicUrl} lead to port ${port}.`;
  let response: Response;
  try {
    const signal = AbortSignal.timeout(WAIT_MS);
    response = await fetch(publicUrl + path, { method: "HEAD", redirect: "manual", signal });
  } catch (error) {
    return { note: `${publicUrl} does not answer (${reasonOf(error)}). ${fix}` };
  }
  if (response.status >= 500) return { note: `${publicUrl} answers ${response.status}. ${fix}` };
  if (!response.ok || !response.headers.get("content-type")?.includes("javascript")) {
    throw new SetupError(`${publicUrl} answers, but not with the client's files. ${fix}`);
  }
  const { protocol, hostname } = new URL(publicUrl);
  if (protocol === "http:" && !["localhost", "127.0.0.1", "[::1]"].includes(hostname)) {
    throw new SetupError(
      `Players' sessions cross the network unencrypted. Use an https:// address.`,
    );
  }
  return `It is served at ${publicUrl}/play.`;
}

export async function checkActivity(
  config: Config,
  api: BotApi,
  app: Application,
): Promise<Finding> {
  const { SOKOBAN_PUBLIC_URL: publicUrl } = config;
  const activity = activityApiFor(config, api);
  if (!activity) {
    return { note: "Off, so players get only the link. It needs DISCORD_CLIENT_SECRET." };
  }
  if (!publicUrl) {
    throw new SetupError("DISCORD_CLIENT_SECRET does nothing without SOKOBAN_PUBLIC_URL.");
  }
  // Discord checks the secret before the code, so a made-up code tests it and grants nothing.
  await activity.identify("doctor").catch((error) => {
    throw error instanceof RestError ? new SetupError(`${error.message}. Try again.`) : error;
  });
  if (!hasActivities(app)) {
    throw new SetupError("Switch on Enable Activities, under Activities, Settings in the portal.");
  }
  const target = publicUrl.replace(/^https?:\/\//, "");
  return `On. Discord does not show its URL Mappings: check that / leads to ${target}.`;
}
