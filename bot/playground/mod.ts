/** A Discord-like page that drives the real router, for playing without a token. */
import type { RESTPutAPIApplicationCommandsJSONBody } from "discord-api-types/v10";
import type { Router } from "../discord/reply.ts";
import { createApp } from "./app.ts";
import { Files } from "./files.ts";

export interface PlaygroundOptions {
  router: Router;
  commands: RESTPutAPIApplicationCommandsJSONBody;
  /** Where attachments are kept. The router downloads from the same place. */
  files?: Files;
  hostname: string;
  /** 0 takes any free port. */
  port: number;
}

export interface Playground {
  url: string;
  close(): Promise<void>;
}

export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { router, commands, files = new Files(), hostname, port } = options;
  const closing = new AbortController();
  const app = await createApp(router, commands, files, hostname, closing.signal);
  const server = Deno.serve({ hostname, port, onListen() {} }, app.fetch);
  return {
    url: `http://${browsable(hostname)}:${server.addr.port}`,
    async close() {
      // A shutdown waits for open responses, and an event stream never ends by itself.
      closing.abort();
      await server.shutdown();
    },
  };
}

function browsable(hostname: string): string {
  if (hostname === "0.0.0.0" || hostname === "::") return "localhost";
  return hostname.includes(":") ? `[${hostname}]` : hostname;
}
