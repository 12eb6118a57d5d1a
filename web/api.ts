/** The door that every call passes: who is asking, how often, and with what. */
import { getLogger } from "@logtape/logtape";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { JobError } from "../bot/jobs/mod.ts";
import { type Endpoint, type Endpoints, refuse } from "./endpoint.ts";
import { authenticator, freshRequest } from "./login.ts";
import type { Answer } from "./protocol.ts";
import { refusalOf, type Route, type WebServices } from "./route.ts";

const log = getLogger(["sokoban", "web"]);

export const MAX_BODY_BYTES = 512 * 1024;

/** Calls being worked on, whoever made them. More would only wait and take memory. */
export const MAX_IN_FLIGHT = 1000;

/** The game's own refusals are ordinary answers, with 200. */
const STATUS: Record<string, ContentfulStatusCode> = {
  bad_request: 400,
  signed_out: 401,
  refused: 403,
  not_in_instance: 403,
  too_fast: 429,
  failed: 500,
  busy: 503,
};

/** Opens routes only to those who have a session, and only as often as `mayCall` allows. */
export function guarded(
  routes: Record<string, Route>,
  { game, jobs, postCreation }: WebServices,
  mayCall: (playerId: string) => boolean,
): Endpoints {
  const authenticate = authenticator(game);
  const guard = (route: Route): Endpoint => async (input, session) => {
    const visitor = await authenticate(session);
    if (!visitor) return refuse("signed_out");
    if (!mayCall(visitor.actor.id)) return refuse("too_fast");
    const parsed = route.input.safeParse(input);
    if (!parsed.success) return refuse("bad_request");
    const result = await route.run(
      { game, jobs, postCreation, ...visitor, request: freshRequest() },
      parsed.data,
    );
    return result.ok ? result : { ok: false, problem: refusalOf(result.problem) };
  };
  return Object.fromEntries(Object.entries(routes).map(([name, route]) => [name, guard(route)]));
}

function send(c: Context, answer: Answer<object>): Response {
  return c.json(answer, answer.ok ? 200 : STATUS[answer.problem.code] ?? 200);
}

export function createApi(endpoints: Endpoints): Hono {
  const api = new Hono();
  let inFlight = 0;

  api.use(
    bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => c.json(refuse("bad_request"), 413) }),
  );
  api.onError((error, c) => {
    if (error instanceof JobError) return send(c, refuse("busy"));
    log.error("A call to {path} failed: {error}", { path: c.req.path, error });
    return send(c, refuse("failed"));
  });

  api.post("/:name", async (c) => {
    const name = c.req.param("name");
    if (!Object.hasOwn(endpoints, name)) return c.json(refuse("bad_request"), 404);
    // Read first, so that a slow sender takes nobody's place.
    const input: unknown = await c.req.json().catch(() => undefined);
    if (inFlight >= MAX_IN_FLIGHT) return send(c, refuse("busy"));
    const session = c.req.header("authorization")?.replace(/^Bearer /, "") ?? "";
    inFlight++;
    return send(c, await endpoints[name](input, session).finally(() => inFlight--));
  });
  return api;
}
