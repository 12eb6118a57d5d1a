/** Joins the real-time client to the playground, which stands in for Discord. */
import { Activities } from "../bot/playground/activities.ts";
import type { Channel } from "../bot/playground/channel.ts";
import type { PlaygroundOptions } from "../bot/playground/mod.ts";
import { CHANNELS, GUILD_ID, PLAYERS } from "../bot/playground/world.ts";
import { createWeb, loadAssets, type WebOptions } from "../web/mod.ts";

export function playgroundWeb(
  channel: Channel,
  options: Omit<WebOptions, "assets">,
): PlaygroundOptions["realTime"] {
  const activities = new Activities(channel);
  const [{ id, name }] = PLAYERS;
  const actor = { id, name, guildId: GUILD_ID, channelIds: [CHANNELS[0].id], moderator: false };
  // Read when they are first asked for, which keeps the playground quick to start.
  let loading: ReturnType<typeof loadAssets> | undefined;
  const web = createWeb({
    ...options,
    assets: () => loading ??= loadAssets(),
    activity: activities,
    anybody: { actor, locale: "en-US" },
  });
  return { web, activities };
}
