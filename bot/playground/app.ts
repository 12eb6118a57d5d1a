/** The playground's routes. */
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { loadAssets } from "./assets.ts";
import type { Channel } from "./channel.ts";
import { deliver } from "./deliver.ts";
import { FILE_LIMIT } from "./files.ts";
import { ownPageOnly, pageHeaders } from "./guards.ts";
import type { PlaygroundOptions } from "./mod.ts";
import { listCommands } from "./page/command_line.ts";
import type { Setup } from "./page/protocol.ts";
import { buildInteraction } from "./payloads.ts";
import { BadRequest, playerSchema, requestSchema } from "./requests.ts";
import { tileServer } from "./tiles.ts";
import { APPLICATION_ID, CHANNELS, PLAYERS, ROLES } from "./world.ts";

function limit(maxSize: number): ReturnType<typeof bodyLimit> {
  const text = `That is over the limit of ${maxSize / 2 ** 20} MiB.`;
  return bodyLimit({ maxSize, onError: (c) => c.text(text, 413) });
}

function jsonOf(c: Context): Promise<unknown> {
  return c.req.json().catch(() => undefined);
}

export async function createApp(
  options: PlaygroundOptions,
  channel: Channel,
  closing: AbortSignal,
): Promise<Hono> {
  const { router, commands: definitions, hostname, drawTile, realTime } = options;
  const { assets, importMap } = await loadAssets();
  const commands = listCommands(definitions);
  const { files } = channel;
  const app = new Hono();

  const headers = pageHeaders(importMap);
  // The real-time client sets headers of its own.
  app.use((c, next) => realTime?.web.owns(c.req.path) ? next() : headers(c, next));
  app.use(ownPageOnly(hostname));
  app.onError((error, c) => {
    if (error instanceof BadRequest) return c.text(error.message, 400);
    if (error instanceof z.ZodError) return c.text(z.prettifyError(error), 400);
    return c.text(`The playground failed: ${error.message}`, 500);
  });

  app.get("/api/setup", (c) => {
    const setup: Setup = {
      applicationId: APPLICATION_ID,
      commands,
      players: PLAYERS,
      channels: CHANNELS,
      roles: ROLES,
    };
    return c.json(setup);
  });

  app.get("/api/events", (c) => {
    const player = playerSchema.parse(c.req.query("player"));
    return streamSSE(c, async (stream) => {
      const { promise: ended, resolve } = Promise.withResolvers<void>();
      const end = (): void => resolve();
      stream.onAbort(end);
      closing.addEventListener("abort", end);
      const unwatch = channel.watch(player, (event) => {
        stream.writeSSE({ data: JSON.stringify(event), retry: 500 });
      });
      if (!closing.aborted) await ended;
      unwatch();
      closing.removeEventListener("abort", end);
    });
  });

  app.post("/api/act", limit(2 ** 20), async (c) => {
    const request = requestSchema.parse(await jsonOf(c));
    const { action, player } = request;
    const source = "messageId" in action && action.messageId
      ? channel.find(action.messageId, player)
      : undefined;
    const origin = new URL(c.req.url).origin;
    const reply = await router(buildInteraction(request, { commands, files, source, origin }));
    return c.json(deliver(reply, request, channel, source, realTime?.activities));
  });

  app.delete("/api/messages/:id", (c) => {
    channel.dismiss(c.req.param("id"), playerSchema.parse(c.req.query("player")));
    return c.body(null, 204);
  });

  app.post("/api/files", limit(FILE_LIMIT), async (c) => {
    const { id } = files.add({
      name: z.string().min(1).max(255).parse(c.req.query("name")),
      contentType: c.req.header("content-type") ?? "application/octet-stream",
      bytes: new Uint8Array(await c.req.arrayBuffer()),
    });
    return c.text(id);
  });

  app.get("/files/:id/:name", (c) => files.serve(c.req.param("id")));

  if (drawTile) {
    const serveTile = tileServer(drawTile);
    app.get("/emoji/:id", (c) => serveTile(c.req.param("id")));
  }

  if (realTime) {
    const { activities, web } = realTime;
    const asker = requestSchema.pick({ player: true });
    app.post("/discord/authorize", limit(2 ** 20), async (c) => {
      const { player, locale } = asker.extend({ locale: z.string() }).parse(await jsonOf(c));
      return c.json({ code: activities.authorize(player, locale) });
    });
    app.post("/discord/share", limit(2 ** 20), async (c) => {
      const { player, url } = asker.extend({ url: z.string() }).parse(await jsonOf(c));
      await activities.share(player, url);
      return c.json(null);
    });
    app.use(async (c, next) => web.owns(c.req.path) ? await web.fetch(c.req.raw) : await next());
  }

  app.get("*", (c) => {
    const asset = assets.get(c.req.path);
    if (!asset) return c.notFound();
    return c.body(asset.text, 200, { "content-type": `${asset.type}; charset=utf-8` });
  });
  return app;
}
