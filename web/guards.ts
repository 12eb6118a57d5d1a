/** What keeps other web sites out of the client, and its page from reaching out. */
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** The web clients that show Activities. The desktop app is one of these too. */
export const DISCORD_CLIENTS = ["discord.com", "discordapp.com"]
  .flatMap((host) => ["", "ptb.", "canary."].map((channel) => `https://${channel}${host}`));

export function pageHeaders(framedBy: string[]): MiddlewareHandler {
  return secureHeaders({
    xFrameOptions: framedBy.length > 0 ? false : "DENY",
    // That is for whoever holds the certificate to decide.
    strictTransportSecurity: false,
    // With no referrer at all, a POST would not name its origin.
    referrerPolicy: "same-origin",
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      fontSrc: ["'self'"],
      connectSrc: ["'self'"],
      imgSrc: ["'self'", "data:", "blob:"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: framedBy.length > 0 ? framedBy : ["'none'"],
    },
  });
}

/** Browsers name the page's origin in every POST and WebSocket. `others` are those behind a proxy. */
export function ownPagesOnly(others: string[]): MiddlewareHandler {
  return async (c, next) => {
    const origin = c.req.header("origin");
    if (origin !== undefined && ![new URL(c.req.url).origin, ...others].includes(origin)) {
      return c.json({ ok: false, problem: { code: "other_site" } }, 403);
    }
    await next();
  };
}
