/** The door that every call passes: who is asking, how often, and with what. */
import { getLogger } from "@logtape/logtape";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { rateLimit } from "../bot/discord/rate_limit.ts";
import { JobError } from "../bot/jobs/mod.ts";
import type { Result } from "../game/mod.ts";
import { authenticator, freshRequest, loginOf } from "./login.ts";
import { refusalOf, type Route, type WebServices } from "./route.ts";

const log = getLogger(["sokoban", "web"]);

export const MAX_BODY_BYTES = 256 * 1024;

const STATUS = {
  bad_request: 400,
  signed_out: 401,
  too_fast: 429,
  failed: 500,
  busy: 503,
} as const;

export interface ApiOptions extends WebServices {
  routes: Record<string, Route>;
  /** Calls a second allowed to one player. Absent or 0, there is no limit. */
  ratePerPlayer?: number;
}

function fail(c: Context, code: keyof typeof STATUS, status: 404 | 413 | void): Response {
  return c.json({ ok: false, problem: { code } }, status || STATUS[code]);
}

function answer(c: Context, result: Result<object>): Response {
  return c.json(result.ok ? result : { ok: false, problem: refusalOf(result.problem) });
}

async function inputOf<T>(c: Context, schema: z.ZodType<T>): Promise<z.ZodSafeParseResult<T>> {
  return schema.safeParse(await c.req.json().catch(() => undefined));
}

function sessionOf(c: Context): string {
  return c.req.header("authorization")?.replace(/^Bearer /, "") ?? "";
}

export function createApi({ game, jobs, routes, ratePerPlayer = 0 }: ApiOptions): Hono {
  const authenticate = authenticator(game);
  const mayCall = rateLimit(ratePerPlayer, () => performance.now());
  const api = new Hono();

  api.use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => fail(c, "bad_request", 413) }));
  api.onError((error, c) => {
    if (error instanceof JobError) return fail(c, "busy");
    log.error("A call to {path} failed: {error}", { path: c.req.path, error });
    return fail(c, "failed");
  });

  api.post("/login-link", async (c) => {
    const input = await inputOf(c, z.object({ link: z.string() }));
    if (!input.success) return fail(c, "bad_request");
    const used = await game.useLink(input.data.link, freshRequest());
    return used.ok ? c.json({ ok: true, ...loginOf(used) }) : fail(c, "signed_out");
  });

  api.post("/login-again", async (c) => {
    const session = sessionOf(c);
    const guest = await game.findSession(session);
    if (!guest.ok) return fail(c, "signed_out");
    return c.json({ ok: true, ...loginOf({ ...guest, session }) });
  });

  api.post("/:name", async (c) => {
    const name = c.req.param("name");
    if (!Object.hasOwn(routes, name)) return fail(c, "bad_request", 404);
    const visitor = await authenticate(sessionOf(c));
    if (!visitor) return fail(c, "signed_out");
    if (!mayCall(visitor.actor.id)) return fail(c, "too_fast");
    const input = await inputOf(c, routes[name].input);
    if (!input.success) return fail(c, "bad_request");
    const call = { game, jobs, ...visitor, request: freshRequest() };
    return answer(c, await routes[name].run(call, input.data));
  });
  return api;
}
