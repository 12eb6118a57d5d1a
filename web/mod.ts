/** The real-time front end: the page at `/play`, its files, and the API that it calls. */
import { Hono } from "hono";
import type { ActivityApi } from "../bot/discord/activity_api.ts";
import { rateLimit } from "../bot/discord/rate_limit.ts";
import type { Guest } from "../game/mod.ts";
import { activityEndpoints } from "./activity.ts";
import { createApi, guarded } from "./api.ts";
import { type Assets, serveAsset } from "./assets.ts";
import { DISCORD_CLIENTS, ownPagesOnly, pageHeaders } from "./guards.ts";
import { authenticator, loginEndpoints } from "./login.ts";
import type { Route, WebServices } from "./route.ts";
import { ROUTES } from "./routes.ts";
import { WatchSockets } from "./watch.ts";

export { loadAssets } from "./assets.ts";
export { type Authenticate, authenticator } from "./login.ts";

const FOR_EVER = "public, max-age=31536000, immutable";

export interface WebOptions extends WebServices {
  /** See `loadAssets`. */
  assets(): Assets | Promise<Assets>;
  /** Where players reach the server, if that may not be the address that it sees. */
  publicUrl?: string;
  /** Lets the page log in as an Activity, and lets Discord frame it. */
  activity?: ActivityApi;
  /** For the playground, which frames the page itself: who a visitor with no link is. */
  anybody?: Guest;
  /** Calls a second allowed to one player. Absent or 0, there is no limit. */
  ratePerPlayer?: number;
  /** The clock of the rate limits, in milliseconds. */
  now?: () => number;
  routes?: Record<string, Route>;
}

export interface Web {
  fetch(request: Request): Response | Promise<Response>;
  /** Whether a path is the client's, on a server that has pages and an API of its own. */
  owns(path: string): boolean;
  /** Ends the open sockets, for which a server that stops would otherwise wait. */
  close(): void;
}

export function createWeb(options: WebOptions): Web {
  const { game, assets, publicUrl, activity, anybody } = options;
  const { routes = ROUTES, ratePerPlayer = 0, now = () => performance.now() } = options;
  const endpoints = {
    ...guarded(routes, options, rateLimit(ratePerPlayer, now)),
    ...loginEndpoints(game, anybody),
    ...activity && activityEndpoints(game, activity, now),
  };
  const origins = [
    publicUrl && new URL(publicUrl).origin,
    activity && `https://${activity.applicationId}.discordsays.com`,
  ];
  const app = new Hono();
  const sockets = new WatchSockets(options, authenticator(options.game));

  app.use("/api/*", ownPagesOnly(origins.flatMap((origin) => origin ?? [])));
  app.get("/api/watch", (c) => sockets.accept(c.req.raw));
  // Before the page's headers, which would outweigh many of these files.
  app.get("/static/*", async (c) => {
    const file = (await assets()).files.get(c.req.path);
    return file ? serveAsset(c.req.raw, file, FOR_EVER) : c.notFound();
  });
  app.use(pageHeaders(anybody ? ["'self'"] : activity ? DISCORD_CLIENTS : []));
  app.route("/api", createApi(endpoints));

  // Discord opens an Activity at the root.
  app.on("GET", ["/play", "/"], async (c) => {
    const { page, activityPage } = await assets();
    return serveAsset(c.req.raw, c.req.query("frame_id") ? activityPage : page, "no-cache");
  });
  app.get("/play/", (c) => c.redirect("../play"));
  app.notFound((c) => c.text("Not found. The game is at /play.\n", 404));

  const calls = new Set([...Object.keys(endpoints), "watch"].map((name) => `/api/${name}`));
  return {
    fetch: (request) => app.fetch(request),
    owns: (path) => calls.has(path) || /^\/(play\/?$|static\/)/.test(path),
    close: () => sockets.close(),
  };
}
