/** What keeps other web sites out of the playground, and the page from reaching out. */
import { createHash } from "node:crypto";
import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

export function pageHeaders(importMap: string): MiddlewareHandler {
  const hash = createHash("sha256").update(importMap).digest("base64");
  return secureHeaders({
    xFrameOptions: "DENY",
    strictTransportSecurity: false,
    referrerPolicy: "same-origin",
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", `'sha256-${hash}'`],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
    },
  });
}

export function ownPageOnly(hostname: string): MiddlewareHandler {
  return async (c, next) => {
    const url = new URL(c.req.url);
    // DNS rebinding needs a name that someone else controls, so a bare address is safe.
    const ownName = ["localhost", hostname.toLowerCase()].includes(url.hostname) ||
      isIP(url.hostname.replace(/^\[|\]$/g, "")) !== 0;
    if (!ownName) {
      return c.text("The playground answers only to localhost, an address or SOKOBAN_HOST.", 403);
    }
    const origin = c.req.header("origin") ?? url.origin;
    const site = c.req.header("sec-fetch-site") ?? "none";
    const followedLink = c.req.method === "GET" && ["/", "/play"].includes(url.pathname) &&
      c.req.header("sec-fetch-dest") === "document";
    if (origin !== url.origin || !(site === "same-origin" || site === "none" || followedLink)) {
      return c.text("Other web sites may not use the playground.", 403);
    }
    await next();
  };
}
