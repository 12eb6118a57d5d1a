/** A Discord-like page that drives the real router, for playing without a token. */
import type { RESTPutAPIApplicationCommandsJSONBody } from "discord-api-types/v10";
import type { Download } from "../discord/download.ts";
import type { EditInChannel, PostToChannel, Router } from "../discord/reply.ts";
import type { DrawTile, TileIds } from "../render/tile_set.ts";
import type { Activities } from "./activities.ts";
import { createApp } from "./app.ts";
import { Channel } from "./channel.ts";
import { Files } from "./files.ts";
import { TILE_IDS } from "./tiles.ts";

export interface PlaygroundOptions {
  router: Router;
  commands: RESTPutAPIApplicationCommandsJSONBody;
  /** From `openChannel`, if the router is to reach into it. */
  channel?: Channel;
  /** Without it, an application emoji shows as its name. */
  drawTile?: DrawTile;
  /** The real-time client's server, and the stand-in for Discord that it asks. */
  realTime?: {
    web: {
      owns(path: string): boolean;
      fetch(request: Request): Response | Promise<Response>;
      close(): void;
    };
    activities: Activities;
  };
  hostname: string;
  /** 0 takes any free port. */
  port: number;
}

export interface Playground {
  url: string;
  close(): Promise<void>;
}

/** What the playground gives the bot in place of Discord's REST API. */
export interface PlaygroundServices {
  download: Download;
  postToChannel: PostToChannel;
  editInChannel: EditInChannel;
  tileIds(): TileIds;
}

/** The channel comes first, because the bot is built on its services and the page on the bot. */
export function openChannel(): { channel: Channel; services: PlaygroundServices } {
  const channel = new Channel(new Files());
  return {
    channel,
    services: {
      tileIds: () => TILE_IDS,
      download: (url) => channel.files.download(url),
      postToChannel: (...post) => Promise.resolve(channel.postAsBot(...post)),
      editInChannel: (_channelId, messageId, message) =>
        Promise.resolve(channel.editAsBot(messageId, message)),
    },
  };
}

export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { channel = openChannel().channel, hostname, port } = options;
  const closing = new AbortController();
  const app = await createApp(options, channel, closing.signal);
  const server = Deno.serve({ hostname, port, onListen() {} }, app.fetch);
  return {
    url: `http://${browsable(hostname)}:${server.addr.port}`,
    async close() {
      // A shutdown waits for open responses, and an event stream never ends by itself.
      closing.abort();
      options.realTime?.web.close();
      await server.shutdown();
    },
  };
}

function browsable(hostname: string): string {
  if (hostname === "0.0.0.0" || hostname === "::") return "localhost";
  return hostname.includes(":") ? `[${hostname}]` : hostname;
}
