/** The real-time front end: the page at `/play`, its files, and the API that it calls. */
import { Hono } from "hono";
import { type ApiOptions, createApi } from "./api.ts";
import { type Assets, serveAsset } from "./assets.ts";
import { ownPagesOnly, pageHeaders } from "./guards.ts";
import { authenticator } from "./login.ts";
import { ROUTES } from "./routes.ts";
import { WatchSockets } from "./watch.ts";

export { loadAssets } from "./assets.ts";
export { type Authenticate, authenticator } from "./login.ts";

const FOR_EVER = "public, max-age=31536000, immutable";

export interface WebOptions extends Omit<ApiOptions, "routes"> {
  /** Where players reach the server, if that may not be the address that it sees. */
  publicUrl?: string;
  routes?: ApiOptions["routes"];
  /** See `loadAssets`. */
  assets(): Assets | Promise<Assets>;
}

export interface Web {
  fetch(request: Request): Response | Promise<Response>;
  /** Ends the open sockets, for which a server that stops would otherwise wait. */
  close(): void;
}

export function createWeb(options: WebOptions): Web {
  const { publicUrl, assets, routes = ROUTES } = options;
  const app = new Hono();
  const sockets = new WatchSockets(options, authenticator(options.game));

  app.use("/api/*", ownPagesOnly(publicUrl ? [new URL(publicUrl).origin] : []));
  app.get("/api/watch", (c) => sockets.accept(c.req.raw));
  app.use(pageHeaders([]));
  app.route("/api", createApi({ ...options, routes }));

  // Discord opens an Activity at the root.
  app.on(
    "GET",
    ["/play", "/"],
    async (c) => serveAsset(c.req.raw, (await assets()).page, "no-cache"),
  );
  app.get("/static/*", async (c) => {
    const file = (await assets()).files.get(c.req.path);
    return file ? serveAsset(c.req.raw, file, FOR_EVER) : c.notFound();
  });
  app.notFound((c) => c.text("Not found. The game is at /play.\n", 404));
  return { fetch: (request) => app.fetch(request), close: () => sockets.close() };
}
